/* The calls of tercel_mlkem.h, and all of mlkem-native, which is private to this file. */

#define MLK_CONFIG_FILE "mlkem_config.h"

#include "compress.c"
#include "indcpa.c"
#include "kem.c"
#include "poly.c"
#include "poly_k.c"
#include "sampling.c"
#include "verify.c"

/* mlkem-native clears its buffers, but not what the compiler spills. */
static __attribute__((noinline)) void wipe_stack(void)
{
    uint32_t dead[TERCEL_MLKEM_STACK_BYTES / sizeof(uint32_t)];
    mlk_zeroize(dead, sizeof dead);
}

static tercel_result begin(tercel_core *core, bool is_keygen)
{
    begin_arithmetic(is_keygen);
    return tercel_mlkem_begin(core);
}

/* A failure of the core comes first, since it can make a good key look bad. */
static tercel_result end(int status)
{
    tercel_result failure = tercel_mlkem_end();
    wipe_stack();
    return failure == TERCEL_OK && status != 0 ? TERCEL_BAD_KEY : failure;
}

static void withhold_unless_ok(tercel_result result, uint8_t *output, size_t length)
{
    if (result != TERCEL_OK)
        mlk_zeroize(output, length);
}

tercel_result tercel_mlkem_keygen(tercel_core *core,
                                  uint8_t public_key[TERCEL_MLKEM_PUBLIC_KEY_BYTES],
                                  uint8_t private_key[TERCEL_MLKEM_PRIVATE_KEY_BYTES],
                                  const uint8_t seed[TERCEL_MLKEM_KEYGEN_SEED_BYTES])
{
    tercel_result result = begin(core, true);
    if (result == TERCEL_OK)
        result = end(mlk_kem_keypair_derand(public_key, private_key, seed, NULL));
    withhold_unless_ok(result, public_key, TERCEL_MLKEM_PUBLIC_KEY_BYTES);
    withhold_unless_ok(result, private_key, TERCEL_MLKEM_PRIVATE_KEY_BYTES);
    return result;
}

tercel_result tercel_mlkem_encapsulate(tercel_core *core,
                                       uint8_t ciphertext[TERCEL_MLKEM_CIPHERTEXT_BYTES],
                                       uint8_t secret[TERCEL_MLKEM_SECRET_BYTES],
                                       const uint8_t public_key[TERCEL_MLKEM_PUBLIC_KEY_BYTES],
                                       const uint8_t seed[TERCEL_MLKEM_ENCAPSULATE_SEED_BYTES])
{
    tercel_result result = begin(core, false);
    if (result == TERCEL_OK)
        result = end(mlk_kem_enc_derand(ciphertext, secret, public_key, seed, NULL));
    withhold_unless_ok(result, ciphertext, TERCEL_MLKEM_CIPHERTEXT_BYTES);
    withhold_unless_ok(result, secret, TERCEL_MLKEM_SECRET_BYTES);
    return result;
}

tercel_result tercel_mlkem_decapsulate(tercel_core *core, uint8_t secret[TERCEL_MLKEM_SECRET_BYTES],
                                       const uint8_t ciphertext[TERCEL_MLKEM_CIPHERTEXT_BYTES],
                                       const uint8_t private_key[TERCEL_MLKEM_PRIVATE_KEY_BYTES])
{
    tercel_result result = begin(core, false);
    if (result == TERCEL_OK)
        result = end(mlk_kem_dec(secret, ciphertext, private_key, NULL));
    withhold_unless_ok(result, secret, TERCEL_MLKEM_SECRET_BYTES);
    return result;
}
