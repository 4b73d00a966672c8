/* Whole steps of Falcon whose operands stay on the core. Each has the arguments, the result and the
 * need for `tmp` of the reference function that it names. */

#ifndef TERCEL_RESIDENT_H
#define TERCEL_RESIDENT_H

#include "inner.h"

typedef struct {
    const int8_t *f, *g, *F, *G;
} tercel_private_key;

/* The reference's sampler has this form. */
typedef struct {
    int (*sample)(void *context, fpr centre, fpr inverse_deviation);
    void *context;
} tercel_sampler;

__typeof__(Zf(keygen)) tercel_resident_keygen;

/* sign_dyn. */
void tercel_resident_sign(int16_t *sig, inner_shake256_context *rng, const int8_t *f,
                          const int8_t *g, const int8_t *F, const int8_t *G, const uint16_t *hm,
                          unsigned logn, uint8_t *tmp);

/* do_sign_dyn up to the test of the norm, for logn >= 2: a vector (s1, s2) near the target hm. */
void tercel_resident_sample(int16_t *s1, int16_t *s2, tercel_sampler sampler,
                            const tercel_private_key *key, const uint16_t *hm, unsigned logn,
                            fpr *tmp);

/* complete_private. Unlike the reference's, it also refuses a key whose fG - gF is not q. */
int tercel_resident_complete_private(int8_t *G, const int8_t *f, const int8_t *g, const int8_t *F,
                                     unsigned logn, uint8_t *tmp);

/* to_ntt_monty and verify_raw: `h` is the public key as decoded. */
int tercel_resident_verify(const uint16_t *hm, const int16_t *s2, const uint16_t *h, unsigned logn,
                           uint8_t *tmp);

/* Whether s1 + s2 g/f = hm mod q, for a short vector. `tmp` holds 2^logn values. */
int tercel_resident_solves(const int16_t *s1, const int16_t *s2, const tercel_private_key *key,
                           const uint16_t *hm, unsigned logn, int16_t *tmp);

#endif
