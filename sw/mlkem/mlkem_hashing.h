/* mlkem-native's FIPS 202, on the core.
 *
 * The core knows only SHAKE256, but its context is the bare Keccak state. So the CPU pads, and
 * writes the first block as that state. That is all the input that SHAKE128 and SHA3-512 get in
 * ML-KEM, and the two functions with longer inputs have the core's own rate. */

#ifndef TERCEL_MLKEM_HASHING_H
#define TERCEL_MLKEM_HASHING_H

#include "mlkem_matrix.h"
#include "mlkem_session.h"
#include "mlkem_transfers.h"

enum { SHA3_512_RATE = 72, SHA3_SUFFIX = 0x06, SHAKE_SUFFIX = 0x1F };

/* The state itself is on the core. mlkem-native has only one at a time. */
typedef char mlk_shake128ctx;

static void hash_on_core(uint8_t *output, size_t output_length, const uint8_t *input, size_t length,
                         size_t rate, uint8_t suffix)
{
    size_t others = tercel_mlkem_write_padded(input, length, rate, suffix);
    if (others > 0)
        tercel_mlkem_absorb(others);
    tercel_mlkem_squeeze(output_length);
    tercel_mlkem_read_bytes(output, AT_BYTES, output_length);
}

static inline void mlk_sha3_256(uint8_t *output, const uint8_t *input, size_t length)
{
    hash_on_core(output, 256 / 8, input, length, CORE_RATE, SHA3_SUFFIX);
}

static inline void mlk_sha3_512(uint8_t *output, const uint8_t *input, size_t length)
{
    hash_on_core(output, 512 / 8, input, length, SHA3_512_RATE, SHA3_SUFFIX);
}

static inline void mlk_shake256(uint8_t *output, size_t output_length, const uint8_t *input,
                                size_t length)
{
    hash_on_core(output, output_length, input, length, CORE_RATE, SHAKE_SUFFIX);
}

static inline void mlk_shake128_init(mlk_shake128ctx *state)
{
    (void)state;
}

static inline void mlk_shake128_absorb_once(mlk_shake128ctx *state, const uint8_t *input,
                                            size_t length)
{
    (void)state;
    (void)tercel_mlkem_write_padded(input, length, SHAKE128_RATE, SHAKE_SUFFIX);
}

/* Only mlk_rej_uniform_native would read the output, and it takes its blocks from the core. */
static inline void mlk_shake128_squeezeblocks(uint8_t *output, size_t blocks,
                                              mlk_shake128ctx *state)
{
    (void)output, (void)blocks, (void)state;
}

static inline void mlk_shake128_release(mlk_shake128ctx *state)
{
    (void)state;
}

#endif
