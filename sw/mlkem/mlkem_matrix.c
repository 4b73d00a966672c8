#include "mlkem_matrix.h"

#include "mlkem_window.h"

enum { DRAW_BITS = 12, GROUP_HALVES = 3, GROUP_DRAWS = 16, BLOCK_HALVES = SHAKE128_RATE / 8 };
enum { POLYNOMIAL_BYTES = POLYNOMIAL_WORDS * WORD_BYTES };

/* Five blocks fall short for one polynomial in 2^261 (FIPS 203, appendix B). Without a limit, a
 * window that reads as all ones would keep the sampling going for ever. */
enum { MOST_BLOCKS = 8 };

static inline uint32_t nth_draw(const uint64_t group[GROUP_HALVES], unsigned n)
{
    unsigned half = n * DRAW_BITS / 64, shift = n * DRAW_BITS % 64;
    uint64_t bits = group[half] >> shift;
    if (shift + DRAW_BITS > 64)
        bits |= group[half + 1] << (64 - shift);
    return bits & ((1u << DRAW_BITS) - 1);
}

void tercel_mlkem_sample_polynomial(uint32_t address)
{
    /* Offsets in the window. The real halves fill first, and then the imaginary ones. */
    uint32_t next = address * WORD_BYTES, end = next + POLYNOMIAL_BYTES;
    for (unsigned block = 0; block < MOST_BLOCKS; block++) {
        tercel_mlkem_squeeze(CORE_RATE); /* One permutation. */
        stream s;
        const tercel_bus *open = begin_stream(&s, AT_CONTEXT, BLOCK_HALVES);
        if (!open)
            return;
        const tercel_bus bus = *open;
        for (unsigned done = 0; done < BLOCK_HALVES; done += GROUP_HALVES) {
            uint64_t group[GROUP_HALVES];
#pragma GCC unroll 3
            for (unsigned i = 0; i < GROUP_HALVES; i++)
                group[i] = stream_get(&s);
#pragma GCC unroll 16
            for (unsigned n = 0; n < GROUP_DRAWS; n++) {
                uint32_t draw = nth_draw(group, n);
                if (__builtin_expect(draw >= TERCEL_ML_KEM_Q, false))
                    continue;
                put_residue_at(&bus, next, draw);
                next += WORD_BYTES;
                if (__builtin_expect(next != end, true))
                    continue;
                if (end % WORD_BYTES != 0) {
                    end_stream(&s);
                    return;
                }
                end += HALF_BYTES;
                next = end - POLYNOMIAL_BYTES;
            }
        }
        end_stream(&s);
    }
    tercel_mlkem_fail(TERCEL_WRONG_RESULT);
}
