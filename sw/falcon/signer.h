/* Falcon's steps as a signer's programs. Each takes the place of the reference function that it
 * names, in signer_hooks.c. The point stays on the core, from hashing to signing or verifying. */

#ifndef TERCEL_SIGNER_H
#define TERCEL_SIGNER_H

#include "falcon.h"
#include "inner.h"
#include "tercel.h"

/* i_shake256_inject, i_shake256_extract, hash_to_point_vartime and hash_to_point_ct. */
void tercel_signer_inject(inner_shake256_context *sc, const uint8_t *in, size_t len);
void tercel_signer_extract(inner_shake256_context *sc, uint8_t *out, size_t len);
void tercel_signer_hash_to_point(const inner_shake256_context *sc, unsigned logn);
void tercel_signer_hash_to_point_ct(inner_shake256_context *sc, uint16_t *hm, unsigned logn,
                                    uint8_t *tmp);

/* Both begin with complete_private. Here and below, `tmp` holds 2^logn values of 16 bits. */
void tercel_signer_sign_dyn(int16_t *sig, inner_shake256_context *rng, const int8_t *f,
                            const int8_t *g, const int8_t *F, unsigned logn, uint8_t *tmp);
void tercel_signer_expand_privkey(const int8_t *f, const int8_t *g, const int8_t *F, unsigned logn,
                                  uint8_t *tmp);

void tercel_signer_sign_tree(int16_t *sig, inner_shake256_context *rng, unsigned logn,
                             uint8_t *tmp);

/* to_ntt_monty and verify_raw: `h` is the public key as decoded. */
int tercel_signer_verify(const int16_t *s2, const uint16_t *h, unsigned logn);

/* Unlike the steps, these return the driver's result. */
tercel_result tercel_signer_run(enum tercel_operation operation, unsigned logn, uint32_t dst,
                                uint32_t a, uint32_t b);
/* A signing command. Whatever the result, `rng` is then past every seed that it drew. */
tercel_result tercel_signer_run_seeded(enum tercel_operation operation, unsigned logn,
                                       inner_shake256_context *rng);
tercel_result tercel_signer_write_context(uint32_t dst, const inner_shake256_context *sc);
tercel_result tercel_signer_read_context(inner_shake256_context *sc, uint32_t a);
/* Overwrites the contexts, the sampler's seed, and the first `seed_len` bytes that were hashed. */
tercel_result tercel_signer_clear_seed(size_t seed_len);

/* The reference's interface on these steps. */
__typeof__(shake256_inject) tercel_hooked_inject;
__typeof__(shake256_init_prng_from_seed) tercel_hooked_init_prng_from_seed;
__typeof__(falcon_sign_start) tercel_hooked_sign_start;
__typeof__(falcon_sign_dyn_finish) tercel_hooked_sign_dyn_finish;
__typeof__(falcon_expand_privkey) tercel_hooked_expand_privkey;
__typeof__(falcon_sign_tree_finish) tercel_hooked_sign_tree_finish;
__typeof__(falcon_verify_finish) tercel_hooked_verify_finish;
__typeof__(falcon_verify) tercel_hooked_verify;

#endif
