#include "chip.h"

/* Reciprocals in one trip to the CPU. */
enum { INVERSION_BATCH = 32 };

void tercel_chip_issue(enum tercel_operation operation, unsigned logn, address dst, address a,
                       address b, unsigned repeats)
{
    tercel_command command = {operation, logn, dst, a, b, repeats, TERCEL_RING_FALCON};
    require(tercel_submit(tercel_session_core, &command));
}

void tercel_chip_put(address dst, const fpr *f, unsigned logn)
{
    if (logn == 0)
        tercel_chip_put_reals(dst, f, 1);
    else
        require(tercel_write(tercel_session_core, dst, f, f + words_of(logn), words_of(logn)));
}

void tercel_chip_get(fpr *f, address a, unsigned logn)
{
    if (logn == 0)
        tercel_chip_get_reals(f, a, 1);
    else
        require(tercel_read(tercel_session_core, a, f, f + words_of(logn), words_of(logn)));
}

void tercel_chip_put_reals(address dst, const fpr *values, size_t words)
{
    require(tercel_write(tercel_session_core, dst, values, NULL, words));
}

void tercel_chip_get_reals(fpr *values, address a, size_t words)
{
    require(tercel_read(tercel_session_core, a, values, NULL, words));
}

void tercel_chip_put_integers(address dst, const int16_t *f, unsigned logn)
{
    require(tercel_write_integers(tercel_session_core, dst, f, logn));
}

void tercel_chip_get_integers(int16_t *f, address a, unsigned logn)
{
    require(tercel_read_integers(tercel_session_core, a, f, logn));
}

void tercel_chip_put_fft(address dst, const int16_t *integers, unsigned logn)
{
    tercel_chip_put_integers(dst, integers, logn);
    UNARY(dst, TOFLOAT, dst);
    UNARY(dst, FFT, dst);
}

bool tercel_chip_is_zero(address a, unsigned logn, int16_t *tmp)
{
    int16_t any = 0;
    tercel_chip_get_integers(tmp, a, logn);
    for (size_t j = 0; j < (size_t)1 << logn; j++)
        any |= tmp[j];
    return any == 0;
}

void tercel_chip_invert_reals(address a, size_t words)
{
    fpr batch[INVERSION_BATCH];
    size_t length = words < INVERSION_BATCH ? words : INVERSION_BATCH;
    for (address next = a; next < a + words; next += length) {
        tercel_chip_get_reals(batch, next, length);
        for (size_t j = 0; j < length; j++)
            batch[j] = fpr_inv(batch[j]);
        tercel_chip_put_reals(next, batch, length);
    }
}

/* The reference multiplies a by conj(b) * m. Conjugating b * m instead gives the same bits, zeros
 * included, and muladj does that on the way. */
void tercel_chip_divide(address dst, address a, address b, unsigned logn)
{
    UNARY(dst, MULSELFADJ, b);
    tercel_chip_invert_reals(dst, words_of(logn));
    BINARY(dst, MULAUTOADJ, b, dst);
    BINARY(dst, MULADJ, a, dst);
}
