/* The baseline: the reference alone, with its emulated floating point. */
#include "engine.h"
#include "wipe.h"

static uint64_t scratch[(FALCON_TMPSIZE_SIGNDYN(MAX_LOGN) + 7) / 8];

static struct {
    uint8_t key[FALCON_PRIVKEY_SIZE(MAX_LOGN)], nonce[NONCE_SIZE];
    size_t key_size;
    int format;
    shake256_context rng, hash;
} sealed;

static int absorb(shake256_context *hash, const void *bytes, size_t size)
{
    shake256_inject(hash, bytes, size);
    return 0;
}

static int draw_nonce(shake256_context *rng, const void *seed, size_t seed_size, void *nonce)
{
    shake256_context unused;
    shake256_init_prng_from_seed(rng, seed, seed_size);
    return falcon_sign_start(rng, nonce, &unused);
}

static int sign(shake256_context *rng, void *signature, size_t *signature_size, int format,
                const void *key, size_t key_size, shake256_context *hash, const void *nonce)
{
    return falcon_sign_dyn_finish(rng, signature, signature_size, format, key, key_size, hash,
                                  nonce, scratch, sizeof scratch);
}

static int verify(const void *signature, size_t signature_size, const void *key, size_t key_size,
                  shake256_context *hash, const void *message, size_t message_size)
{
    (void)message;
    (void)message_size;
    return falcon_verify_finish(signature, signature_size, 0, key, key_size, hash, scratch,
                                sizeof scratch);
}

static int condition(const void *input, size_t size, uint8_t seed[SEED_SIZE])
{
    shake256_context hash;
    shake256_init_prng_from_seed(&hash, input, size);
    shake256_extract(&hash, seed, SEED_SIZE);
    return 0;
}

static int keygen(const uint8_t seed[SEED_SIZE], unsigned logn, void *key)
{
    shake256_context rng;
    shake256_init_prng_from_seed(&rng, seed, SEED_SIZE);
    return falcon_keygen_make(&rng, logn, key, FALCON_PRIVKEY_SIZE(logn), NULL, 0, scratch,
                              sizeof scratch);
}

static int make_public(const void *key, size_t key_size, void *public_key, size_t *public_size)
{
    int status = falcon_make_public(public_key, FALCON_PUBKEY_SIZE(MAX_LOGN), key, key_size, scratch,
                                    sizeof scratch);
    *public_size = status == 0 ? FALCON_PUBKEY_SIZE(*(uint8_t *)public_key) : 0;
    return status;
}

static int begin_sealed(const void *key, size_t key_size, const uint8_t seed[SEED_SIZE], int format)
{
    memcpy(sealed.key, key, key_size);
    sealed.key_size = key_size;
    sealed.format = format;
    shake256_init_prng_from_seed(&sealed.rng, seed, SEED_SIZE);
    return falcon_sign_start(&sealed.rng, sealed.nonce, &sealed.hash);
}

static int absorb_sealed(const void *bytes, size_t size)
{
    return absorb(&sealed.hash, bytes, size);
}

static int finish_sealed(void *signature, size_t *signature_size)
{
    return sign(&sealed.rng, signature, signature_size, sealed.format, sealed.key, sealed.key_size,
                &sealed.hash, sealed.nonce);
}

static int forget(void)
{
    wipe(&sealed, sizeof sealed);
    wipe(scratch, sizeof scratch);
    return 0;
}

const engine *engine_start(void)
{
    static const engine software = {
        .absorb = absorb,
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
        .uses_tercel = false,
    };
    return &software;
}
