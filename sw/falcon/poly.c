/* The link-time replacement for the reference's fft.c. Each function sends its operands to the
 * core, and fetches a result that has the same bits as the reference's. */

#include "chip.h"

static void apply_unary(enum tercel_operation operation, fpr *a, unsigned logn)
{
    tercel_chip_put(A, a, logn);
    tercel_chip_issue(operation, logn, A, A, 0, 0);
    tercel_chip_get(a, A, logn);
}

/* The second operand is in B already. */
static void apply_binary(enum tercel_operation operation, fpr *a, unsigned logn)
{
    tercel_chip_put(A, a, logn);
    tercel_chip_issue(operation, logn, A, A, B, 0);
    tercel_chip_get(a, A, logn);
}

void Zf(FFT)(fpr *f, unsigned logn)
{
    apply_unary(TERCEL_OPERATION_FFT, f, logn);
}

void Zf(iFFT)(fpr *f, unsigned logn)
{
    apply_unary(TERCEL_OPERATION_IFFT, f, logn);
}

void Zf(poly_neg)(fpr *a, unsigned logn)
{
    apply_unary(TERCEL_OPERATION_NEG, a, logn);
}

void Zf(poly_adj_fft)(fpr *a, unsigned logn)
{
    apply_unary(TERCEL_OPERATION_ADJ, a, logn);
}

void Zf(poly_mulselfadj_fft)(fpr *a, unsigned logn)
{
    apply_unary(TERCEL_OPERATION_MULSELFADJ, a, logn);
}

void Zf(poly_add)(fpr *restrict a, const fpr *restrict b, unsigned logn)
{
    tercel_chip_put(B, b, logn);
    apply_binary(TERCEL_OPERATION_ADD, a, logn);
}

void Zf(poly_sub)(fpr *restrict a, const fpr *restrict b, unsigned logn)
{
    tercel_chip_put(B, b, logn);
    apply_binary(TERCEL_OPERATION_SUB, a, logn);
}

void Zf(poly_mul_fft)(fpr *restrict a, const fpr *restrict b, unsigned logn)
{
    tercel_chip_put(B, b, logn);
    apply_binary(TERCEL_OPERATION_MUL, a, logn);
}

void Zf(poly_muladj_fft)(fpr *restrict a, const fpr *restrict b, unsigned logn)
{
    tercel_chip_put(B, b, logn);
    apply_binary(TERCEL_OPERATION_MULADJ, a, logn);
}

void Zf(poly_mulconst)(fpr *a, fpr x, unsigned logn)
{
    tercel_chip_put_reals(B, &x, 1);
    apply_binary(TERCEL_OPERATION_MULCONST, a, logn);
}

/* Here and below, a self-adjoint polynomial is real, and the reference stores only that half. */
void Zf(poly_mul_autoadj_fft)(fpr *restrict a, const fpr *restrict b, unsigned logn)
{
    tercel_chip_put_reals(B, b, words_of(logn));
    apply_binary(TERCEL_OPERATION_MULAUTOADJ, a, logn);
}

void Zf(poly_div_autoadj_fft)(fpr *restrict a, const fpr *restrict b, unsigned logn)
{
    tercel_chip_put_reals(B, b, words_of(logn));
    if (tercel_session_core->signer) {
        apply_binary(TERCEL_OPERATION_DIVAUTOADJ, a, logn);
        return;
    }
    tercel_chip_invert_reals(B, words_of(logn));
    apply_binary(TERCEL_OPERATION_MULAUTOADJ, a, logn);
}

void Zf(poly_div_fft)(fpr *restrict a, const fpr *restrict b, unsigned logn)
{
    tercel_chip_put(A, a, logn);
    tercel_chip_put(B, b, logn);
    if (tercel_session_core->signer)
        BINARY(C, DIV, A, B);
    else
        tercel_chip_divide(C, A, B, logn);
    tercel_chip_get(a, C, logn);
}

void Zf(poly_invnorm2_fft)(fpr *restrict d, const fpr *restrict a, const fpr *restrict b,
                           unsigned logn)
{
    tercel_chip_put(A, a, logn);
    tercel_chip_put(B, b, logn);
    if (tercel_session_core->signer) {
        BINARY(A, INVNORM2, A, B);
        tercel_chip_get_reals(d, A, words_of(logn));
        return;
    }
    UNARY(A, MULSELFADJ, A);
    UNARY(B, MULSELFADJ, B);
    BINARY(A, ADD, A, B);
    tercel_chip_get_reals(d, A, words_of(logn));
    for (size_t j = 0; j < words_of(logn); j++)
        d[j] = fpr_inv(d[j]);
}

void Zf(poly_add_muladj_fft)(fpr *restrict d, const fpr *restrict F, const fpr *restrict G,
                             const fpr *restrict f, const fpr *restrict g, unsigned logn)
{
    tercel_chip_put(A, F, logn);
    tercel_chip_put(B, G, logn);
    tercel_chip_put(C, f, logn);
    tercel_chip_put(D, g, logn);
    BINARY(A, MULADJ, A, C);
    BINARY(B, MULADJ, B, D);
    BINARY(A, ADD, A, B);
    tercel_chip_get(d, A, logn);
}

/* The results may take the place of the operands. */
static void decompose(fpr *d11, fpr *l10, const fpr *g00, const fpr *g01, const fpr *g11,
                      unsigned logn)
{
    tercel_chip_put(A, g00, logn);
    tercel_chip_put(B, g01, logn);
    tercel_chip_put(C, g11, logn);
    if (tercel_session_core->signer) {
        BINARY(C, LDL, A, B);
    } else {
        tercel_chip_divide(D, B, A, logn);
        BINARY(B, MULADJ, D, B);
        UNARY(D, ADJ, D);
        BINARY(C, SUB, C, B);
    }
    tercel_chip_get(d11, C, logn);
    tercel_chip_get(l10, tercel_session_core->signer ? B : D, logn);
}

void Zf(poly_LDL_fft)(const fpr *restrict g00, fpr *restrict g01, fpr *restrict g11, unsigned logn)
{
    decompose(g11, g01, g00, g01, g11, logn);
}

void Zf(poly_LDLmv_fft)(fpr *restrict d11, fpr *restrict l10, const fpr *restrict g00,
                        const fpr *restrict g01, const fpr *restrict g11, unsigned logn)
{
    decompose(d11, l10, g00, g01, g11, logn);
}

void Zf(poly_split_fft)(fpr *restrict f0, fpr *restrict f1, const fpr *restrict f, unsigned logn)
{
    tercel_chip_put(A, f, logn);
    BINARY(B, SPLIT, A, C);
    tercel_chip_get(f0, B, logn - 1);
    tercel_chip_get(f1, C, logn - 1);
}

void Zf(poly_merge_fft)(fpr *restrict f, const fpr *restrict f0, const fpr *restrict f1,
                        unsigned logn)
{
    tercel_chip_put(B, f0, logn - 1);
    tercel_chip_put(C, f1, logn - 1);
    BINARY(A, MERGE, B, C);
    tercel_chip_get(f, A, logn);
}
