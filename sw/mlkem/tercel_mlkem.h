/* ML-KEM (FIPS 203): the unmodified mlkem-native, with its transforms, products and Keccak on a
 * `signer`. docs/falcon.md says how to build it. One call at a time, even with several cores.
 *
 * A call overwrites words 512 to 4,095 of the core at most, and ends a message under way there.
 * Before it returns, it clears what it used of those words and flushes the core's registers. A
 * Falcon key, sealed or expanded, stays. It also wipes the stack that it used: the three parameter
 * sets need a little over 16, 23 and 30 KiB, and no heap. The keys, the seeds and the secrets in
 * your buffers are yours to wipe.
 *
 * With any result but TERCEL_OK, the outputs are all zeros:
 *
 *   TERCEL_BAD_KEY      The key fails the check of FIPS 203, 7.2 or 7.3.
 *   TERCEL_NO_RING      The core lacks ML-KEM's ring, and was not touched.
 *   TERCEL_UNSUPPORTED  The same for the hashing commands.
 *   any other           The core failed, and was zeroized, which does end a Falcon key. If it no
 *                       longer answers, reset it. The failure of a command that you had left
 *                       running is only reported. */

#ifndef TERCEL_MLKEM_H
#define TERCEL_MLKEM_H

#include "tercel.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Define it alike for every file that includes this one. */
#ifndef TERCEL_MLKEM_PARAMETER_SET
#define TERCEL_MLKEM_PARAMETER_SET 512
#endif
#if TERCEL_MLKEM_PARAMETER_SET != 512 && TERCEL_MLKEM_PARAMETER_SET != 768 &&                      \
    TERCEL_MLKEM_PARAMETER_SET != 1024
#error "TERCEL_MLKEM_PARAMETER_SET must be 512, 768 or 1024."
#endif

/* How much stack a call wipes. It leaves 1 KiB for a bus callback: raise it for a deeper one. */
#ifndef TERCEL_MLKEM_STACK_BYTES
#define TERCEL_MLKEM_STACK_BYTES (2048 + 7168 * TERCEL_MLKEM_K)
#endif

enum {
    TERCEL_MLKEM_K = TERCEL_MLKEM_PARAMETER_SET / 256,
    TERCEL_MLKEM_PUBLIC_KEY_BYTES = 384 * TERCEL_MLKEM_K + 32,
    TERCEL_MLKEM_PRIVATE_KEY_BYTES = 768 * TERCEL_MLKEM_K + 96,
    TERCEL_MLKEM_CIPHERTEXT_BYTES = TERCEL_MLKEM_K == 4 ? 1568 : 320 * TERCEL_MLKEM_K + 128,
    TERCEL_MLKEM_SECRET_BYTES = 32,
    TERCEL_MLKEM_KEYGEN_SEED_BYTES = 64,
    TERCEL_MLKEM_ENCAPSULATE_SEED_BYTES = 32
};

/* Each seed must be secret, fresh random bytes. This one is the standard's d, and then z. */
tercel_result tercel_mlkem_keygen(tercel_core *core,
                                  uint8_t public_key[TERCEL_MLKEM_PUBLIC_KEY_BYTES],
                                  uint8_t private_key[TERCEL_MLKEM_PRIVATE_KEY_BYTES],
                                  const uint8_t seed[TERCEL_MLKEM_KEYGEN_SEED_BYTES]);

/* The seed is the standard's m. */
tercel_result tercel_mlkem_encapsulate(tercel_core *core,
                                       uint8_t ciphertext[TERCEL_MLKEM_CIPHERTEXT_BYTES],
                                       uint8_t secret[TERCEL_MLKEM_SECRET_BYTES],
                                       const uint8_t public_key[TERCEL_MLKEM_PUBLIC_KEY_BYTES],
                                       const uint8_t seed[TERCEL_MLKEM_ENCAPSULATE_SEED_BYTES]);

/* A wrong ciphertext is no error: it gives an unrelated secret, in the same time. */
tercel_result tercel_mlkem_decapsulate(tercel_core *core, uint8_t secret[TERCEL_MLKEM_SECRET_BYTES],
                                       const uint8_t ciphertext[TERCEL_MLKEM_CIPHERTEXT_BYTES],
                                       const uint8_t private_key[TERCEL_MLKEM_PRIVATE_KEY_BYTES]);

#ifdef __cplusplus
}
#endif

#endif
