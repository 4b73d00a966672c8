/* Each operation as a call of the reference's own function. */

#include "reference.h"

/* The reference keeps its functions mod q static. */
#include <vrfy.c>

const signature signatures[OPERATION_COUNT] = {
    [FFT] = {"fft", 1, 1, BINARY64, BINARY64},
    [IFFT] = {"ifft", 1, 1, BINARY64, BINARY64},
    [NTT] = {"ntt", 1, 1, RESIDUE, RESIDUE},
    [INTT] = {"intt", 1, 1, RESIDUE, RESIDUE},
    [ADD] = {"add", 2, 1, BINARY64, BINARY64},
    [SUB] = {"sub", 2, 1, BINARY64, BINARY64},
    [NEG] = {"neg", 1, 1, BINARY64, BINARY64},
    [ADJ] = {"adj", 1, 1, BINARY64, BINARY64},
    [MUL] = {"mul", 2, 1, BINARY64, BINARY64},
    [MULADJ] = {"muladj", 2, 1, BINARY64, BINARY64},
    [MULSELFADJ] = {"mulselfadj", 1, 1, BINARY64, BINARY64},
    [MULCONST] = {"mulconst", 2, 1, BINARY64, BINARY64},
    [MULAUTOADJ] = {"mulautoadj", 2, 1, BINARY64, BINARY64},
    [SPLIT] = {"split", 1, 2, BINARY64, BINARY64},
    [MERGE] = {"merge", 2, 1, BINARY64, BINARY64},
    [LDL] = {"ldl", 3, 2, BINARY64, BINARY64},
    [ADDQ] = {"addq", 2, 1, RESIDUE, RESIDUE},
    [SUBQ] = {"subq", 2, 1, RESIDUE, RESIDUE},
    [MULQ] = {"mulq", 2, 1, RESIDUE, RESIDUE},
    [TOFLOAT] = {"tofloat", 1, 1, INTEGER, BINARY64},
    [TOINT] = {"toint", 1, 1, BINARY64, INTEGER},
};

size_t input_length(operation op, unsigned logn, size_t index)
{
    if (op == MULCONST && index == 1) {
        return 1;
    }
    return (size_t)1 << (op == MERGE ? logn - 1 : logn);
}

size_t output_length(operation op, unsigned logn)
{
    return (size_t)1 << (op == SPLIT ? logn - 1 : logn);
}

static void run_modular(operation op, unsigned logn, uint64_t *result, const operands *inputs)
{
    size_t n = (size_t)1 << logn;
    uint16_t a[MAX_N], b[MAX_N];

    for (size_t i = 0; i < MAX_N; i++) {
        a[i] = (uint16_t)inputs->values[0][i];
        b[i] = (uint16_t)inputs->values[1][i];
    }
    if (op == NTT) {
        mq_NTT(a, logn);
    } else if (op == INTT) {
        mq_iNTT(a, logn);
    } else if (op == SUBQ) {
        mq_poly_sub(a, b, logn);
    } else if (op == MULQ) {
        mq_poly_tomonty(b, logn);
        mq_poly_montymul_ntt(a, b, logn);
    }
    for (size_t i = 0; i < n; i++) {
        result[i] = op == ADDQ ? mq_add(a[i], b[i]) : a[i];
    }
}

operands run_reference(operation op, unsigned logn, const operands *inputs)
{
    /* Most of the reference's functions replace their first operand. */
    operands outputs = *inputs;
    fpr *result = outputs.values[0], *second = outputs.values[1];
    const fpr *a = inputs->values[0], *b = inputs->values[1];

    switch (op) {
    case FFT: Zf(FFT)(result, logn); break;
    case IFFT: Zf(iFFT)(result, logn); break;
    case ADD: Zf(poly_add)(result, b, logn); break;
    case SUB: Zf(poly_sub)(result, b, logn); break;
    case NEG: Zf(poly_neg)(result, logn); break;
    case ADJ: Zf(poly_adj_fft)(result, logn); break;
    case MUL: Zf(poly_mul_fft)(result, b, logn); break;
    case MULADJ: Zf(poly_muladj_fft)(result, b, logn); break;
    case MULSELFADJ: Zf(poly_mulselfadj_fft)(result, logn); break;
    case MULCONST: Zf(poly_mulconst)(result, b[0], logn); break;
    case MULAUTOADJ: Zf(poly_mul_autoadj_fft)(result, b, logn); break;
    case SPLIT: Zf(poly_split_fft)(result, second, a, logn); break;
    case MERGE: Zf(poly_merge_fft)(result, a, b, logn); break;
    case LDL:
        memcpy(result, b, sizeof outputs.values[0]);
        memcpy(second, inputs->values[2], sizeof outputs.values[1]);
        Zf(poly_LDL_fft)(a, result, second, logn);
        break;
    case TOFLOAT:
    case TOINT:
        for (size_t i = 0; i < output_length(op, logn); i++) {
            result[i] = op == TOFLOAT ? fpr_of((int64_t)a[i]) : (uint64_t)fpr_rint(a[i]);
        }
        break;
    default: run_modular(op, logn, result, inputs);
    }
    return outputs;
}
