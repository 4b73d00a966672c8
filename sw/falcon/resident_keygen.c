/* The reference's keygen.c under another name. Beyond fft.c's work, the core turns its big integers
 * into binary64, and a signer runs its generator. */

#include "generator.h"
#include "chip.h"
#include "resident.h"
#include "signer.h"

enum { WORD_BITS = 31, EXPONENT_BIAS = 1023, FRACTION_BITS = 52, MOST_COEFFICIENTS = 1024 };

/* poly_big_to_fp: the sum over each integer's words, from the lowest, with the same roundings. */
static void big_to_fp(fpr *d, const uint32_t *f, size_t flen, size_t fstride, unsigned logn)
{
    size_t n = (size_t)1 << logn;
    /* A negative integer is negated word by word. Bit u: all its words so far were 0. */
    uint32_t carries[MOST_COEFFICIENTS / 32];

    memset(carries, 0xFF, (n + 31) / 32 * sizeof *carries);
    if (flen == 0) {
        memset(d, 0, n * sizeof *d);
        return;
    }
    for (size_t v = 0; v < flen; v++) {
        for (size_t u = 0; u < n; u++) {
            uint32_t word = f[u * fstride + v], sign = -(f[u * fstride + flen - 1] >> 30);
            uint32_t size = (word ^ sign >> 1) + (carries[u / 32] >> u % 32 & sign & 1);
            carries[u / 32] &= ~((-word >> 31) << u % 32);
            d[u] = (fpr)(int64_t)(int32_t)(((size & INT32_MAX) ^ sign) - sign);
        }
        address row = v == 0 ? A : B;
        fpr weight = (fpr)(EXPONENT_BIAS + WORD_BITS * v) << FRACTION_BITS;
        tercel_chip_put(row, d, logn);
        tercel_chip_put_reals(C, &weight, 1);
        UNARY(row, TOFLOAT, row);
        if (v > 0) {
            BINARY(B, MULCONST, B, C);
            BINARY(A, ADD, A, B);
        }
    }
    tercel_chip_get(d, A, logn);
}

/* The context makes the trip only when it needs a permutation. */
static void extract(inner_shake256_context *sc, uint8_t *out, size_t len)
{
    if (tercel_session_core->signer && sc->dptr + len > SHAKE_RATE_BYTES)
        tercel_signer_extract(sc, out, len);
    else
        inner_shake256_extract(sc, out, len);
}

#undef A
#undef B
#undef C
#undef D
#define falcon_inner_keygen tercel_resident_keygen
#define falcon_inner_i_shake256_extract extract

/* poly_big_to_fp is static, so its calls and its definition must get different names. Only the
 * definition's first argument begins with `fpr`, and that puts another name in second place. */
#define poly_big_to_fp(first, ...) SECOND(DEFINITION_IF_##first, big_to_fp, )(first, __VA_ARGS__)
#define DEFINITION_IF_fpr , __attribute__((unused)) big_to_fp_in_software,
#define SECOND(...) SECOND_OF(__VA_ARGS__)
#define SECOND_OF(first, second, ...) second

#include "keygen.c"
