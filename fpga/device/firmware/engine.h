/* What does Falcon's work: engine_tercel.c, or engine_software.c for the baseline. */
#ifndef ENGINE_H
#define ENGINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "falcon.h"

enum { MAX_LOGN = 10, NONCE_SIZE = 40, SEED_SIZE = 48 };

/* Each function returns 0, or an error code as the reference's do. */
typedef struct {
    /* shake256_inject. */
    int (*absorb)(shake256_context *hash, const void *bytes, size_t size);
    /* shake256_init_prng_from_seed and falcon_sign_start. */
    int (*draw_nonce)(shake256_context *rng, const void *seed, size_t seed_size, void *nonce);
    /* falcon_sign_dyn_finish. */
    int (*sign)(shake256_context *rng, void *signature, size_t *signature_size, int format,
                const void *key, size_t key_size, shake256_context *hash, const void *nonce);
    /* falcon_verify_finish, in any format. `message` is what was hashed, or NULL if it is gone. */
    int (*verify)(const void *signature, size_t signature_size, const void *key, size_t key_size,
                  shake256_context *hash, const void *message, size_t message_size);
    /* The first bytes of SHAKE256. */
    int (*condition)(const void *input, size_t size, uint8_t seed[SEED_SIZE]);
    /* falcon_keygen_make and falcon_make_public. */
    int (*keygen)(const uint8_t seed[SEED_SIZE], unsigned logn, void *key);
    int (*make_public)(const void *key, size_t key_size, void *public_key, size_t *public_size);
    /* A signature whose key and seed stay inside the engine until `forget`. */
    int (*begin_sealed)(const void *key, size_t key_size, const uint8_t seed[SEED_SIZE], int format);
    int (*absorb_sealed)(const void *bytes, size_t size);
    int (*finish_sealed)(void *signature, size_t *signature_size);
    /* Wipes all that the others leave behind, but for the stack. */
    int (*forget)(void);
    bool uses_tercel;
} engine;

/* NULL if the hardware is not there. */
const engine *engine_start(void);

#endif
