/* The reference's falcon.c once more, under other names, for a signer. It still checks, decodes and
 * encodes, and so gives the same error codes. All else is one of the steps of signer.h. */

#ifdef FALCON_PREFIX
#error "The names below assume the reference's default prefix."
#endif

#include "signer.h"

#define falcon_inner_i_shake256_inject tercel_signer_inject
#define falcon_inner_i_shake256_extract tercel_signer_extract
#define falcon_inner_hash_to_point_vartime(sc, hm, logn) tercel_signer_hash_to_point(sc, logn)
#define falcon_inner_hash_to_point_ct tercel_signer_hash_to_point_ct

/* Signing uses up f, g, F and G on the core, and a padded signature that does not fit is made
 * again. So the key is sent and completed for each signature. */
#define falcon_inner_complete_private(G, f, g, F, logn, tmp) 1
#define falcon_inner_sign_dyn(sig, rng, f, g, F, G, hm, logn, tmp)                                 \
    tercel_signer_sign_dyn(sig, rng, f, g, F, logn, tmp)
#define falcon_inner_expand_privkey(key, f, g, F, G, logn, tmp)                                    \
    ((void)key, tercel_signer_expand_privkey(f, g, F, logn, tmp))
#define falcon_inner_sign_tree(sig, rng, key, hm, logn, tmp)                                       \
    ((void)key, tercel_signer_sign_tree(sig, rng, logn, tmp))

#define falcon_inner_to_ntt_monty(h, logn) ((void)0)
#define falcon_inner_verify_raw(hm, s2, h, logn, tmp) tercel_signer_verify(s2, h, logn)

#define shake256_init tercel_hooked_init
#define shake256_inject tercel_hooked_inject
#define shake256_flip tercel_hooked_flip
#define shake256_extract tercel_hooked_extract
#define shake256_init_prng_from_seed tercel_hooked_init_prng_from_seed
#define shake256_init_prng_from_system tercel_hooked_init_prng_from_system
#define falcon_keygen_make tercel_hooked_keygen_make
#define falcon_make_public tercel_hooked_make_public
#define falcon_get_logn tercel_hooked_get_logn
#define falcon_sign_start tercel_hooked_sign_start
#define falcon_sign_dyn_finish tercel_hooked_sign_dyn_finish
#define falcon_expand_privkey tercel_hooked_expand_privkey
#define falcon_sign_tree_finish tercel_hooked_sign_tree_finish
#define falcon_sign_dyn tercel_hooked_sign_dyn
#define falcon_sign_tree tercel_hooked_sign_tree
#define falcon_verify_start tercel_hooked_verify_start
#define falcon_verify_finish tercel_hooked_verify_finish
#define falcon_verify tercel_hooked_verify

#include "falcon.c"
