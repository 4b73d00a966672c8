/* Falcon on bytes: `signer` and `signer512` sign and verify, and `verifier` verifies.
 * Keys and signatures are in the reference's formats, but no Falcon library is needed.
 *
 * Each call waits for the core. A core that lacks the command gives TERCEL_UNSUPPORTED, and is
 * sent nothing. On a failure, an output's length is 0 and its buffer is untouched. */

#ifndef TERCEL_BLOCK_H
#define TERCEL_BLOCK_H

#include "tercel.h"
#include "tercel_signer_map.h"

#ifdef __cplusplus
extern "C" {
#endif

/* logn is 9 for Falcon-512, and 10 for Falcon-1024. */
#define TERCEL_PRIVATE_KEY_BYTES(logn) ((logn) == 9 ? 1281u : 2305u)
#define TERCEL_PUBLIC_KEY_BYTES(logn) ((logn) == 9 ? 897u : 1793u)
#define TERCEL_PADDED_SIGNATURE_BYTES(logn) ((logn) == 9 ? 666u : 1280u)
#define TERCEL_MAX_SIGNATURE_BYTES(logn) ((logn) == 9 ? 752u : 1462u)
#define TERCEL_ENTROPY_BYTES TERCEL_SIGNER_ENTROPY_BYTES
#define TERCEL_VALID TERCEL_SIGNER_VALID

typedef enum { TERCEL_COMPRESSED = 0, TERCEL_PADDED = 1 } tercel_format;

/* Accept a signature only if `valid == TERCEL_VALID`. This is a struct so that neither
 * `if (tercel_verify(...))` nor a comparison with TERCEL_OK compiles. */
typedef struct {
    uint32_t valid;      /* TERCEL_VALID, as read from the core, or else 0. */
    tercel_result error; /* Why it is 0. TERCEL_OK only for a valid signature. */
} tercel_verdict;

/* Signing needs these two first, in either order. Each seals the core until tercel_zeroize or a
 * reset, even if the core refuses its bytes. Each then wipes the stack that it used, and after
 * TERCEL_TIMEOUT or TERCEL_WRONG_RESULT tries to zeroize the core. Wipe your own copy. */

/* Secret bytes from a true random source: TERCEL_ENTROPY_BYTES in all, and more at any time. */
tercel_result tercel_add_entropy(tercel_core *core, const void *entropy, size_t length);

/* Also gives the public key, unless `public_key` is NULL; then `public_length` may be too.
 * A second key gives TERCEL_SEALED. */
tercel_result tercel_load_key(tercel_core *core, const void *private_key, size_t private_length,
                              void *public_key, size_t capacity, size_t *public_length);

/* A whole message. Verifying takes the compressed, the padded and the fixed-length format. */
tercel_result tercel_sign(tercel_core *core, tercel_format format, const void *message,
                          size_t message_length, void *signature, size_t capacity,
                          size_t *signature_length);
tercel_verdict tercel_verify(tercel_core *core, const void *signature, size_t signature_length,
                             const void *message, size_t message_length, const void *public_key,
                             size_t public_length);

/* A message in pieces of any size: begin, absorb each piece, and finish. The first failure ends the
 * message and is also the result of the later steps, so it is enough to check the last.
 *
 * A core has one message at a time. It also ends with a new beginning, tercel_load_key,
 * tercel_init, tercel_zeroize, or an operation from 32 to 46. On `signer`, leave words 3584 to 4095
 * alone meanwhile: they hold the signature to verify. */
tercel_result tercel_begin_sign(tercel_core *core, tercel_format format);
tercel_result tercel_begin_verify(tercel_core *core, const void *signature, size_t length);
tercel_result tercel_absorb(tercel_core *core, const void *piece, size_t length);
tercel_result tercel_finish_sign(tercel_core *core, void *signature, size_t capacity,
                                 size_t *length);
tercel_verdict tercel_finish_verify(tercel_core *core, const void *public_key, size_t length);

#ifdef __cplusplus
}
#endif

#endif
