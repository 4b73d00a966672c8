/* Falcon through a Tercel core, with the unmodified reference implementation.
 *
 * Link every C file of this folder in place of the reference's fft.c, vrfy.c and falcon.c. After
 * tercel_falcon_attach, the whole of the reference's interface runs on the core.
 *
 * The reference has no way to report a failure of the hardware, and nothing here falls back on
 * software. Under the functions below, a failure abandons the call and becomes its result. Under a
 * direct call to the reference, it calls abort().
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

/* TERCEL_UNSUPPORTED unless the core has the ring operations, 32 KiB and Falcon's modulus. Each
 * call below may use all of its memory. */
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

#ifdef __cplusplus
}
#endif

#endif
