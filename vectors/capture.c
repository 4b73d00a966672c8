/* Samples the operands that the reference passes to its own fft.c, through the linker's --wrap. */

#include <inner.h>

#include "capture.h"
#include "random.h"
#include "write.h"

#define CAPTURED_LOGN 6

static int capturing;
static struct {
    uint64_t calls;
    operands sample;
} seen[OPERATION_COUNT][CAPTURED_LOGN + 1];

void start_capture(void)
{
    memset(seen, 0, sizeof seen);
    capturing = 1;
}

void write_captured_vectors(const char *kind)
{
    capturing = 0;
    for (operation op = 0; op < OPERATION_COUNT; op++) {
        for (unsigned logn = 1; logn <= CAPTURED_LOGN; logn++) {
            if (seen[op][logn].calls) {
                write_vector(op, logn, kind, &seen[op][logn].sample);
            }
        }
    }
}

static void record(operation op, unsigned logn, const fpr *a, const fpr *b, const fpr *c)
{
    const fpr *given[MAX_OPERANDS] = {a, b, c};

    /* Keeping call k with chance 1/k gives every call the same chance in the end. */
    if (!capturing || logn > CAPTURED_LOGN || random_below(++seen[op][logn].calls) != 0) {
        return;
    }
    for (size_t i = 0; i < signatures[op].inputs; i++) {
        /* The reference stores no imaginary parts for a self-adjoint polynomial. */
        size_t length = input_length(op, logn, i) >> (op == MULAUTOADJ && i == 1);
        memcpy(seen[op][logn].sample.values[i], given[i], length * sizeof(fpr));
    }
}

/* rules.mk reads the names of the functions to wrap from the lines below. */
#define WRAP(name, op, parameters, arguments, first, second, third) \
    void __real_falcon_inner_##name parameters;                     \
    void __wrap_falcon_inner_##name parameters                      \
    {                                                               \
        record(op, logn, first, second, third);                     \
        __real_falcon_inner_##name arguments;                       \
    }
#define WRAP_UNARY(name, op) WRAP(name, op, (fpr *a, unsigned logn), (a, logn), a, NULL, NULL)
#define WRAP_BINARY(name, op) \
    WRAP(name, op, (fpr *a, const fpr *b, unsigned logn), (a, b, logn), a, b, NULL)

WRAP_UNARY(FFT, FFT)
WRAP_UNARY(iFFT, IFFT)
WRAP_UNARY(poly_neg, NEG)
WRAP_UNARY(poly_adj_fft, ADJ)
WRAP_UNARY(poly_mulselfadj_fft, MULSELFADJ)
WRAP_BINARY(poly_add, ADD)
WRAP_BINARY(poly_sub, SUB)
WRAP_BINARY(poly_mul_fft, MUL)
WRAP_BINARY(poly_muladj_fft, MULADJ)
WRAP_BINARY(poly_mul_autoadj_fft, MULAUTOADJ)
WRAP(poly_mulconst, MULCONST, (fpr *a, fpr x, unsigned logn), (a, x, logn), a, &x, NULL)
WRAP(poly_split_fft, SPLIT, (fpr *f0, fpr *f1, const fpr *f, unsigned logn),
     (f0, f1, f, logn), f, NULL, NULL)
WRAP(poly_merge_fft, MERGE, (fpr *f, const fpr *f0, const fpr *f1, unsigned logn),
     (f, f0, f1, logn), f0, f1, NULL)
WRAP(poly_LDL_fft, LDL, (const fpr *g00, fpr *g01, fpr *g11, unsigned logn),
     (g00, g01, g11, logn), g00, g01, g11)
