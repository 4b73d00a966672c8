/* Falcon on Tercel's signer, by the driver and the glue of sw/. */
#include "coprocessor.h"
#include "engine.h"
#include "tercel_falcon.h"
#include "wipe.h"

static uint64_t scratch[(TERCEL_FALCON_SIGNER_TMPSIZE(MAX_LOGN) + 7) / 8];

static int draw_nonce(shake256_context *rng, const void *seed, size_t seed_size, void *nonce)
{
    shake256_context unused;
    int status = tercel_falcon_init_prng_from_seed(rng, seed, seed_size);
    return status != 0 ? status : tercel_falcon_sign_start(rng, nonce, &unused);
}

static int sign(shake256_context *rng, void *signature, size_t *signature_size, int format,
                const void *key, size_t key_size, shake256_context *hash, const void *nonce)
{
    /* The original release lacks the const, though it only reads. */
    int logn = falcon_get_logn((void *)key, key_size);
    if (logn < 0) {
        return logn;
    }
    /* The glue takes the time to wipe all the scratch memory that it is given. */
    return tercel_falcon_sign_dyn_finish(rng, signature, signature_size, format, key, key_size,
                                         hash, nonce, scratch, TERCEL_FALCON_SIGNER_TMPSIZE(logn));
}

static int verify(const void *signature, size_t signature_size, const void *key, size_t key_size,
                  shake256_context *hash, const void *message, size_t message_size)
{
    if (message != NULL) {
        return tercel_falcon_verify(signature, signature_size, 0, key, key_size, message,
                                    message_size, scratch, sizeof scratch);
    }
    return tercel_falcon_verify_finish(signature, signature_size, 0, key, key_size, hash, scratch,
                                       sizeof scratch);
}

static int forget(void)
{
    wipe(scratch, sizeof scratch);
    return tercel_falcon_forget_key();
}

const engine *engine_start(void)
{
    static const engine accelerated = {
        tercel_falcon_shake256_inject, draw_nonce, sign, verify, forget, true};
    tercel_core *core = coprocessor_start();
    bool suits = core != NULL && core->signer && tercel_falcon_attach(core) == TERCEL_OK;
    return suits ? &accelerated : NULL;
}
