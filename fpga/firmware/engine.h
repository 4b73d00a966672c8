/* What computes the signatures: engine_tercel.c, or engine_software.c for the baseline. */
#ifndef ENGINE_H
#define ENGINE_H

#include <stdbool.h>
#include <stddef.h>

#include "falcon.h"

/* The reference's falcon_sign_dyn_finish and falcon_verify_finish, or functions like them. */
typedef struct {
    int (*sign)(shake256_context *rng, void *signature, size_t *signature_size, int type,
                const void *key, size_t key_size, shake256_context *hash, const void *nonce,
                void *scratch, size_t scratch_size);
    int (*verify)(const void *signature, size_t signature_size, int type, const void *key,
                  size_t key_size, shake256_context *hash, void *scratch, size_t scratch_size);
    bool uses_tercel;
} engine;

/* NULL if the hardware is not there. */
const engine *engine_start(void);

#endif
