#include "mlkem_transfers.h"

#include "mlkem_pairs.h"
#include "mlkem_window.h"

enum { HALVES = 2 * POLYNOMIAL_WORDS, LANES = 25 };
enum { IS_BIG_ENDIAN = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ };

static inline uint32_t nth_of(uint32_t pair, unsigned n)
{
    return n == IS_BIG_ENDIAN ? pair & UINT16_MAX : pair >> 16;
}

static inline __attribute__((always_inline)) void
write_corrected(uint32_t address, const int16_t *coefficients, uint32_t (*correct)(uint32_t))
{
    const coefficient_pair *pairs = (const void *)coefficients;
    stream s;
    if (!begin_stream(&s, address, HALVES))
        return;
#pragma GCC unroll 2
    for (size_t j = 0; j < POLYNOMIAL_WORDS / 2; j++) {
        uint32_t real = correct(pairs[j]), imaginary = correct(pairs[j + POLYNOMIAL_WORDS / 2]);
        put_residue(&s, nth_of(real, 0));
        put_residue(&s, nth_of(imaginary, 0));
        put_residue(&s, nth_of(real, 1));
        put_residue(&s, nth_of(imaginary, 1));
    }
    end_stream(&s);
}

void tercel_mlkem_write_signed_polynomial(uint32_t address, const int16_t *coefficients)
{
    write_corrected(address, coefficients, plus_q_if_negative);
}

void tercel_mlkem_write_12_bit_polynomial(uint32_t address, const int16_t *coefficients)
{
    write_corrected(address, coefficients, minus_q_if_large);
}

void tercel_mlkem_read_polynomial(int16_t *coefficients, uint32_t address)
{
    stream s;
    if (!begin_stream(&s, address, HALVES)) {
        memset(coefficients, 0, HALVES * sizeof *coefficients);
        return;
    }
#pragma GCC unroll 4
    for (size_t j = 0; j < POLYNOMIAL_WORDS; j++) {
        uint32_t real = stream_get_low(&s), imaginary = stream_get_low(&s);
        coefficients[j] = (int16_t)real;
        coefficients[j + POLYNOMIAL_WORDS] = (int16_t)imaginary;
    }
    end_stream(&s);
}

static inline void put_zeros(stream *s, size_t halves)
{
    for (; halves > 0; halves--)
        stream_put(s, 0);
}

/* The rest of a message, and FIPS 202's padding up to `padded` bytes. */
static inline void put_padded(stream *s, const uint8_t *rest, size_t length, size_t padded,
                              uint8_t suffix)
{
    size_t whole = length - length % HALF_BYTES;
    stream_put_bytes(s, rest, whole);
    uint64_t half = suffix;
    while (length > whole)
        half = half << 8 | rest[--length];
    if (padded - whole > HALF_BYTES) {
        stream_put(s, half);
        put_zeros(s, (padded - whole) / HALF_BYTES - 2);
        half = 0;
    }
    stream_put(s, half | (uint64_t)1 << 63);
}

size_t tercel_mlkem_write_padded(const uint8_t *message, size_t length, size_t rate, uint8_t suffix)
{
    size_t others = length < rate ? 0 : length - length % rate;
    stream s;
    if (!begin_stream(&s, AT_CONTEXT, LANES + 1 + others / HALF_BYTES))
        return others;
    if (others == 0)
        put_padded(&s, message, length, rate, suffix);
    else
        stream_put_bytes(&s, message, rate);
    put_zeros(&s, LANES - rate / HALF_BYTES);
    stream_put(&s, CORE_RATE);
    if (others != 0)
        put_padded(&s, message + rate, length - rate, others, suffix);
    end_stream(&s);
    return others;
}

void tercel_mlkem_read_bytes(uint8_t *bytes, uint32_t address, size_t length)
{
    stream s;
    if (!begin_stream(&s, address, length / HALF_BYTES)) {
        memset(bytes, 0, length);
        return;
    }
    stream_get_bytes(&s, bytes, length);
    end_stream(&s);
}
