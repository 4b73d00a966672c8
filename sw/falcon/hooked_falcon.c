/* The reference's falcon.c, with its heaviest calls sent to versions that keep their operands on
 * the core, and a check of the generator before each call that uses one. Link the reference's own
 * falcon.c instead to offload call by call. */

#ifdef FALCON_PREFIX
#error "The names below assume the reference's default prefix."
#endif

#include "bytes.h"
#include "generator.h"
#include "resident.h"
#include "session.h"

#define falcon_inner_complete_private tercel_resident_complete_private
#define falcon_inner_keygen tercel_resident_keygen
#define falcon_inner_sign_dyn tercel_resident_sign

/* These two come as a pair, and the public key need not come back from the core between them. */
#define falcon_inner_to_ntt_monty(h, logn) ((void)0)
#define falcon_inner_verify_raw tercel_resident_verify

static __typeof__(shake256_init_prng_from_seed) unchecked_init_prng_from_seed;
static __typeof__(shake256_extract) unchecked_extract;
static __typeof__(falcon_keygen_make) unchecked_keygen_make;
static __typeof__(falcon_sign_start) unchecked_sign_start;
static __typeof__(falcon_sign_dyn) unchecked_sign_dyn;
static __typeof__(falcon_sign_dyn_finish) unchecked_sign_dyn_finish;
static __typeof__(falcon_sign_tree) unchecked_sign_tree;
static __typeof__(falcon_sign_tree_finish) unchecked_sign_tree_finish;
static __typeof__(falcon_verify) verify_polynomials;

#define shake256_init_prng_from_seed unchecked_init_prng_from_seed
#define shake256_extract unchecked_extract
#define falcon_keygen_make unchecked_keygen_make
#define falcon_sign_start unchecked_sign_start
#define falcon_sign_dyn unchecked_sign_dyn
#define falcon_sign_dyn_finish unchecked_sign_dyn_finish
#define falcon_sign_tree unchecked_sign_tree
#define falcon_sign_tree_finish unchecked_sign_tree_finish
#define falcon_verify verify_polynomials

#include "falcon.c"

#undef shake256_init_prng_from_seed
#undef shake256_extract
#undef falcon_keygen_make
#undef falcon_sign_start
#undef falcon_sign_dyn
#undef falcon_sign_dyn_finish
#undef falcon_sign_tree
#undef falcon_sign_tree_finish
#undef falcon_verify

/* It has no result, so the refusal shows at the generator's first use. */
void shake256_init_prng_from_seed(shake256_context *sc, const void *seed, size_t seed_len)
{
    if (seed_len < TERCEL_FALCON_MIN_SEED_BYTES)
        refuse_seed(sc);
    else
        unchecked_init_prng_from_seed(sc, seed, seed_len);
}

/* Nor has this one, and it must not pass zeros off as random bytes. */
void shake256_extract(shake256_context *sc, void *out, size_t len)
{
    if (!is_seeded(sc))
        tercel_session_abandon(FALCON_ERR_RANDOM);
    unchecked_extract(sc, out, len);
}

int falcon_keygen_make(shake256_context *rng, unsigned logn, void *privkey, size_t privkey_len,
                       void *pubkey, size_t pubkey_len, void *tmp, size_t tmp_len)
{
    return IF_SEEDED(rng, unchecked_keygen_make(rng, logn, privkey, privkey_len, pubkey, pubkey_len,
                                                tmp, tmp_len));
}

int falcon_sign_start(shake256_context *rng, void *nonce, shake256_context *hash_data)
{
    return is_seeded(rng) ? unchecked_sign_start(rng, nonce, hash_data)
                          : refuse_start(nonce, hash_data);
}

int falcon_sign_dyn(shake256_context *rng, void *sig, size_t *sig_len, int sig_type,
                    const void *privkey, size_t privkey_len, const void *data, size_t data_len,
                    void *tmp, size_t tmp_len)
{
    return IF_SEEDED(rng, unchecked_sign_dyn(rng, sig, sig_len, sig_type, privkey, privkey_len,
                                             data, data_len, tmp, tmp_len));
}

int falcon_sign_dyn_finish(shake256_context *rng, void *sig, size_t *sig_len, int sig_type,
                           const void *privkey, size_t privkey_len, shake256_context *hash_data,
                           const void *nonce, void *tmp, size_t tmp_len)
{
    return IF_SEEDED(rng, unchecked_sign_dyn_finish(rng, sig, sig_len, sig_type, privkey,
                                                    privkey_len, hash_data, nonce, tmp, tmp_len));
}

int falcon_sign_tree(shake256_context *rng, void *sig, size_t *sig_len, int sig_type,
                     const void *expanded_key, const void *data, size_t data_len, void *tmp,
                     size_t tmp_len)
{
    return IF_SEEDED(rng, unchecked_sign_tree(rng, sig, sig_len, sig_type, expanded_key, data,
                                              data_len, tmp, tmp_len));
}

int falcon_sign_tree_finish(shake256_context *rng, void *sig, size_t *sig_len, int sig_type,
                            const void *expanded_key, shake256_context *hash_data,
                            const void *nonce, void *tmp, size_t tmp_len)
{
    return IF_SEEDED(rng, unchecked_sign_tree_finish(rng, sig, sig_len, sig_type, expanded_key,
                                                     hash_data, nonce, tmp, tmp_len));
}

int falcon_verify(const void *sig, size_t sig_len, int sig_type, const void *pubkey,
                  size_t pubkey_len, const void *data, size_t data_len, void *tmp, size_t tmp_len)
{
    if (tercel_bytes_suit(sig, sig_len, sig_type, pubkey, pubkey_len, tmp_len))
        return tercel_bytes_verify(sig, sig_len, pubkey, pubkey_len, data, data_len);
    return verify_polynomials(sig, sig_len, sig_type, pubkey, pubkey_len, data, data_len, tmp,
                              tmp_len);
}
