/* The driver in Falcon's terms. A call here succeeds or does not return.
 * A command is only queued: the CPU runs on until its next transfer. */

#ifndef TERCEL_CHIP_H
#define TERCEL_CHIP_H

#include "inner.h"
#include "session.h"

#if !FALCON_FPEMU || defined FALCON_FPNATIVE && FALCON_FPNATIVE
#error "The core matches the reference's emulated floating point: build with FALCON_FPEMU."
#endif

typedef uint32_t address;

static inline void require(tercel_result result)
{
    if (result != TERCEL_OK)
        tercel_session_fail(result);
}

/* The words of a polynomial. */
static inline address words_of(unsigned logn)
{
    return ((address)1 << logn) >> 1;
}

/* The four places for a polynomial that every supported core has, in a function with a `logn`. */
#define A (0 * words_of(logn))
#define B (1 * words_of(logn))
#define C (2 * words_of(logn))
#define D (3 * words_of(logn))

void tercel_chip_issue(enum tercel_operation operation, unsigned logn, address dst, address a,
                       address b, unsigned repeats);

/* dst = OPERATION(a) and dst = OPERATION(a, b), in a function with a `logn`. */
#define UNARY(dst, OPERATION, a) BINARY(dst, OPERATION, a, 0)
#define BINARY(dst, OPERATION, a, b)                                                               \
    tercel_chip_issue(TERCEL_OPERATION_##OPERATION, logn, dst, a, b, 0)

/* A polynomial in the reference's layout. With logn = 0 that is the real half of one word. */
void tercel_chip_put(address dst, const fpr *f, unsigned logn);
void tercel_chip_get(fpr *f, address a, unsigned logn);

/* The real halves alone. */
void tercel_chip_put_reals(address dst, const fpr *values, size_t words);
void tercel_chip_get_reals(fpr *values, address a, size_t words);

void tercel_chip_put_integers(address dst, const int16_t *f, unsigned logn);
void tercel_chip_get_integers(int16_t *f, address a, unsigned logn);

/* dst = FFT(integers). */
void tercel_chip_put_fft(address dst, const int16_t *integers, unsigned logn);

/* Of integers of 16 bits, which pass through `tmp`. */
bool tercel_chip_is_zero(address a, unsigned logn, int16_t *tmp);

/* dst = a / b, with dst apart from both. The reciprocal of |b|^2 is the CPU's only part in it. */
void tercel_chip_divide(address dst, address a, address b, unsigned logn);

/* Replaces each real half by its reciprocal, on the CPU. */
void tercel_chip_invert_reals(address a, size_t words);

#endif
