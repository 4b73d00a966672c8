/* Falcon on Tercel's signer, by the driver and the glue of sw/. */
#include "coprocessor.h"
#include "engine.h"
#include "tercel_block.h"
#include "tercel_falcon.h"
#include "wipe.h"

static tercel_core *tercel;
static uint64_t scratch[(FALCON_TMPSIZE_KEYGEN(MAX_LOGN) + 7) / 8];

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

static int condition(const void *input, size_t size, uint8_t seed[SEED_SIZE])
{
    shake256_context hash;
    int status = tercel_falcon_init_prng_from_seed(&hash, input, size);
    if (status == 0) {
        shake256_extract(&hash, seed, SEED_SIZE);
    }
    return status;
}

static int keygen(const uint8_t seed[SEED_SIZE], unsigned logn, void *key)
{
    shake256_context rng;
    int status = tercel_falcon_init_prng_from_seed(&rng, seed, SEED_SIZE);
    return status != 0 ? status
                       : tercel_falcon_keygen_make(&rng, logn, key, FALCON_PRIVKEY_SIZE(logn), NULL,
                                                   0, scratch, FALCON_TMPSIZE_KEYGEN(logn));
}

static int status_of(tercel_result result)
{
    if (result == TERCEL_BAD_KEY || result == TERCEL_BAD_DEGREE) {
        return FALCON_ERR_FORMAT;
    }
    return result == TERCEL_OK ? 0 : TERCEL_FALCON_ERR_HARDWARE;
}

static int make_public(const void *key, size_t key_size, void *public_key, size_t *public_size)
{
    return status_of(
        tercel_load_key(tercel, key, key_size, public_key, FALCON_PUBKEY_SIZE(MAX_LOGN), public_size));
}

static int begin_sealed(const void *key, size_t key_size, const uint8_t seed[SEED_SIZE], int format)
{
    tercel_result result = tercel_add_entropy(tercel, seed, SEED_SIZE);
    if (result == TERCEL_OK) {
        result = tercel_load_key(tercel, key, key_size, NULL, 0, NULL);
    }
    if (result == TERCEL_OK) {
        result = tercel_begin_sign(tercel, format == FALCON_SIG_PADDED ? TERCEL_PADDED
                                                                     : TERCEL_COMPRESSED);
    }
    return status_of(result);
}

static int absorb_sealed(const void *bytes, size_t size)
{
    return status_of(tercel_absorb(tercel, bytes, size));
}

static int finish_sealed(void *signature, size_t *signature_size)
{
    return status_of(tercel_finish_sign(tercel, signature, *signature_size, signature_size));
}

static int forget(void)
{
    /* Key generation, which alone uses more, wipes it. */
    wipe(scratch, TERCEL_FALCON_SIGNER_TMPSIZE(MAX_LOGN));
    return tercel_falcon_forget_key();
}

const engine *engine_start(void)
{
    static const engine accelerated = {
        .absorb = tercel_falcon_shake256_inject,
        .draw_nonce = draw_nonce,
        .sign = sign,
        .verify = verify,
        .condition = condition,
        .keygen = keygen,
        .make_public = make_public,
        .begin_sealed = begin_sealed,
        .absorb_sealed = absorb_sealed,
        .finish_sealed = finish_sealed,
        .forget = forget,
        .uses_tercel = true,
    };
    tercel = coprocessor_start();
    bool suits = tercel != NULL && tercel->signer && tercel_falcon_attach(tercel) == TERCEL_OK;
    return suits ? &accelerated : NULL;
}
