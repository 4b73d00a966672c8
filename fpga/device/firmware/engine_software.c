/* The baseline: the reference alone, with its emulated floating point. */
#include "engine.h"
#include "wipe.h"

static uint64_t scratch[(FALCON_TMPSIZE_SIGNDYN(MAX_LOGN) + 7) / 8];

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

static int forget(void)
{
    wipe(scratch, sizeof scratch);
    return 0;
}

const engine *engine_start(void)
{
    static const engine software = {absorb, draw_nonce, sign, verify, forget, false};
    return &software;
}
