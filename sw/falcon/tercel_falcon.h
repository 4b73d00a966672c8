/* Falcon through a Tercel core, with the unmodified reference implementation.
 *
 * Link every C file of this folder in place of the reference's fft.c, vrfy.c and falcon.c. After
 * tercel_falcon_attach, the whole of the reference's interface runs on the core.
 *
 * The reference has no way to report a failure of the hardware, and nothing here falls back on
 * software. Under the functions below, a failure abandons the call and becomes its result. Under a
 * direct call to the reference, it calls abort().
 *
 * On a core that tercel_block.h has sealed, hashing and verifying work. The calls below that make
 * or use a private key, and tercel_falcon_call, fail with the cause TERCEL_SEALED and change
 * nothing. tercel_falcon_forget_key ends the seal.
 *
 * There is one attached core, and one caller at a time. */

#ifndef TERCEL_FALCON_H
#define TERCEL_FALCON_H

#include "falcon.h"
#include "tercel.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Beside the reference's FALCON_ERR_* codes. */
#define TERCEL_FALCON_ERR_HARDWARE (-16)

/* A shorter seed is refused, and leaves the generator unseeded. Making a key and signing, here or
 * by the reference's names, give FALCON_ERR_RANDOM and leave `rng` as it was if it is unseeded: all
 * zeros, or given under 136 bytes and not flipped. shake256_extract has no result, so there it
 * counts as a failure, as above. */
#define TERCEL_FALCON_MIN_SEED_BYTES 32

/* TERCEL_UNSUPPORTED unless the core has the ring operations, 32 KiB and Falcon's modulus. Each
 * call below may use all of its memory. With TERCEL_FALCON_SIGNER_ONLY defined as 1, the library is
 * far smaller, and the core must be a signer. */
tercel_result tercel_falcon_attach(tercel_core *core);

/* The cause of the latest TERCEL_FALCON_ERR_HARDWARE. */
tercel_result tercel_falcon_failure(void);

/* Returns job(argument), which may call anything in the reference but nothing in this header.
 * Afterwards, failed or not, it wipes the core, `tmp` and the stack that the job used. */
int tercel_falcon_call(int (*job)(void *argument), void *argument, void *tmp, size_t tmp_len);

/* The reference's functions of these names. The two that handle a private key wipe as above. */
int tercel_falcon_keygen_make(shake256_context *rng, unsigned logn, void *privkey,
                              size_t privkey_len, void *pubkey, size_t pubkey_len, void *tmp,
                              size_t tmp_len);
int tercel_falcon_sign_dyn_finish(shake256_context *rng, void *sig, size_t *sig_len, int sig_type,
                                  const void *privkey, size_t privkey_len,
                                  shake256_context *hash_data, const void *nonce, void *tmp,
                                  size_t tmp_len);
int tercel_falcon_verify_finish(const void *sig, size_t sig_len, int sig_type, const void *pubkey,
                                size_t pubkey_len, shake256_context *hash_data, void *tmp,
                                size_t tmp_len);

/* On a signer this is the quickest way, and so is falcon_verify: at degrees 512 and 1024 the core
 * also decodes, unless the format is FALCON_SIG_CT. */
int tercel_falcon_verify(const void *sig, size_t sig_len, int sig_type, const void *pubkey,
                         size_t pubkey_len, const void *data, size_t data_len, void *tmp,
                         size_t tmp_len);

/* On a signer, the last three hash to a point, sign and verify on the core, and this much `tmp` is
 * enough for them and for the calls below. Only FALCON_SIG_CT's point is hashed on the CPU, since
 * the core's way takes a time that depends on the message.
 *
 * Even a call that fails leaves `rng` past every seed that the core may have drawn from it. */
#define TERCEL_FALCON_SIGNER_TMPSIZE(logn) ((8u << (logn)) + 7)

/* The rest need a signer. On another core they fail, with the cause TERCEL_UNSUPPORTED. */

/* shake256_inject, shake256_init_prng_from_seed and falcon_sign_start, on the core. The contexts
 * stay the reference's own, so these calls and the reference's may be mixed. The two that handle a
 * seed clear it from the core and from the stack. A context is of no use after a failure. */
int tercel_falcon_shake256_inject(shake256_context *sc, const void *data, size_t len);
int tercel_falcon_init_prng_from_seed(shake256_context *rng, const void *seed, size_t seed_len);
int tercel_falcon_sign_start(shake256_context *rng, void *nonce, shake256_context *hash_data);

/* falcon_expand_privkey and falcon_sign_tree_finish, with the expanded key in the core's memory.
 * Both wipe `tmp` and the stack. Without a sound key of degree 2^logn there, signing gives
 * FALCON_ERR_FORMAT.
 *
 * The core holds one key. It is zeroized by tercel_falcon_forget_key, by every other call that
 * wipes the core, by a failed expansion, and when a call with a seed fails with FALCON_ERR_FORMAT
 * or TERCEL_FALCON_ERR_HARDWARE. */
int tercel_falcon_expand_privkey(const void *privkey, size_t privkey_len, void *tmp,
                                 size_t tmp_len);
int tercel_falcon_sign_tree_finish(shake256_context *rng, void *sig, size_t *sig_len, int sig_type,
                                   unsigned logn, shake256_context *hash_data, const void *nonce,
                                   void *tmp, size_t tmp_len);

/* Zeroizes the core, of whatever kind. */
int tercel_falcon_forget_key(void);

#ifdef __cplusplus
}
#endif

#endif
