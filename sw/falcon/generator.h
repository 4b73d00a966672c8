/* Tells a seeded generator from one whose output anybody could work out. */

#ifndef TERCEL_GENERATOR_H
#define TERCEL_GENERATOR_H

#include "inner.h"
#include "tercel_falcon.h"

enum { SHAKE_LANES = 25, SHAKE_RATE_BYTES = 136, SIGNATURE_NONCE_BYTES = 40 };

/* The lanes past the rate are zero until the first permutation, and before that one only the flip
 * leaves the position at the rate's end. A signer's programs make the same test. */
static inline bool is_seeded(const shake256_context *rng)
{
    const inner_shake256_context *sc = (const inner_shake256_context *)rng;
    uint64_t capacity = 0;
    for (size_t j = SHAKE_RATE_BYTES / sizeof capacity; j < SHAKE_LANES; j++)
        capacity |= sc->st.A[j];
    return sc->dptr == SHAKE_RATE_BYTES || (sc->dptr < SHAKE_RATE_BYTES && capacity != 0);
}

/* A refused generator is not drawn from, since that would soon make it look seeded. */
#define IF_SEEDED(rng, call) (is_seeded(rng) ? (call) : FALCON_ERR_RANDOM)

/* Both leave things so that a caller who overlooks the result is refused again when it signs. */

static inline int refuse_seed(shake256_context *rng)
{
    inner_shake256_init((inner_shake256_context *)rng);
    return FALCON_ERR_RANDOM;
}

static inline int refuse_start(void *nonce, shake256_context *hash_data)
{
    memset(nonce, 0, SIGNATURE_NONCE_BYTES);
    inner_shake256_init((inner_shake256_context *)hash_data);
    return FALCON_ERR_RANDOM;
}

#endif
