/* Seals a key in Tercel, signs a message with it, and verifies the signature. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "sample.h" /* From `tercel export`. */
#include "tercel_block.h"

enum { LOGN = 9 };

static void require(bool holds, const char *complaint)
{
    if (!holds) {
        fprintf(stderr, "FAIL: %s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

static void check(tercel_result result)
{
    require(result == TERCEL_OK, tercel_result_text(result));
}

/* On your chip, read its true random generator here. */
static void add_entropy(tercel_core *core)
{
    uint8_t entropy[TERCEL_ENTROPY_BYTES];
    FILE *source = fopen("/dev/urandom", "rb");
    require(source && setvbuf(source, NULL, _IONBF, 0) == 0 &&
                fread(entropy, sizeof entropy, 1, source) == 1,
            "cannot read /dev/urandom");
    fclose(source);
    check(tercel_add_entropy(core, entropy, sizeof entropy));
    for (size_t j = 0; j < sizeof entropy; j++)
        ((volatile uint8_t *)entropy)[j] = 0;
}

int main(void)
{
    static uint8_t public_key[TERCEL_PUBLIC_KEY_BYTES(LOGN)];
    static uint8_t signature[TERCEL_MAX_SIGNATURE_BYTES(LOGN)];
    size_t public_length, length;
    tercel_core core;

    check(tercel_init(&core, board_tercel_bus()));
    add_entropy(&core);
    check(tercel_load_key(&core, sample_private_key, sizeof sample_private_key, public_key,
                          sizeof public_key, &public_length));
    require(memcmp(public_key, sample_public_key, sizeof public_key) == 0,
            "the public key is not the sample's");

    check(tercel_sign(&core, TERCEL_COMPRESSED, sample_message, sizeof sample_message, signature,
                      sizeof signature, &length));
    printf("Signing took %lu cycles.\n", (unsigned long)tercel_cycles(&core));
    check(tercel_zeroize(&core)); /* This ends the key. Verifying needs none. */

    tercel_verdict verdict = tercel_verify(&core, signature, length, sample_message,
                                           sizeof sample_message, public_key, public_length);
    require(verdict.valid == TERCEL_VALID, tercel_result_text(verdict.error));

    verdict = tercel_verify(&core, signature, length, sample_message, sizeof sample_message - 1,
                            public_key, public_length);
    require(verdict.error == TERCEL_INVALID_SIGNATURE, "a shortened message was not invalid");

    /* One that was made elsewhere, which a core that only agrees with itself would refuse. */
    verdict = tercel_verify(&core, sample_signature, sizeof sample_signature, sample_message,
                            sizeof sample_message, public_key, public_length);
    require(verdict.valid == TERCEL_VALID, tercel_result_text(verdict.error));

    printf("PASS: signed the message in %lu bytes, and verified it\n", (unsigned long)length);
    return EXIT_SUCCESS;
}
