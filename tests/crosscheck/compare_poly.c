/* The 19 functions of fft.c. The reference runs first, on copies of whatever it writes. */

#include "compare.h"
#include "fft.c"

static fpr first[MAX_DEGREE], second[MAX_DEGREE];

#define WHOLE (sizeof(fpr) << logn)
#define HALF (WHOLE / 2)
#define UNWRAP(...) __VA_ARGS__

/* A function that writes `bytes` at its first argument, and only reads the others. */
#define ONE_RESULT(name, bytes, parameters, arguments)                                             \
    void offloaded_##name(fpr *result, UNWRAP parameters);                                         \
    void falcon_inner_##name(fpr *result, UNWRAP parameters)                                       \
    {                                                                                              \
        memcpy(first, result, bytes);                                                              \
        reference_##name(first, UNWRAP arguments);                                                 \
        offloaded_##name(result, UNWRAP arguments);                                                \
        compare(#name, result, first, bytes);                                                      \
    }

#define TWO_RESULTS(name, bytes, parameters, call)                                                 \
    void offloaded_##name parameters;                                                              \
    void falcon_inner_##name parameters                                                            \
    {                                                                                              \
        memcpy(first, x, bytes);                                                                   \
        memcpy(second, y, bytes);                                                                  \
        {                                                                                          \
            fpr *x = first, *y = second;                                                           \
            reference_##name call;                                                                 \
        }                                                                                          \
        offloaded_##name call;                                                                     \
        compare(#name, x, first, bytes);                                                           \
        compare(#name, y, second, bytes);                                                          \
    }

#define UNARY(name) ONE_RESULT(name, WHOLE, (unsigned logn), (logn))
#define BINARY(name) ONE_RESULT(name, WHOLE, (const fpr *b, unsigned logn), (b, logn))

/* clang-format off */
UNARY(FFT)
UNARY(iFFT)
UNARY(poly_neg)
UNARY(poly_adj_fft)
UNARY(poly_mulselfadj_fft)
BINARY(poly_add)
BINARY(poly_sub)
BINARY(poly_mul_fft)
BINARY(poly_muladj_fft)
BINARY(poly_div_fft)
BINARY(poly_mul_autoadj_fft)
BINARY(poly_div_autoadj_fft)
ONE_RESULT(poly_mulconst, WHOLE, (fpr x, unsigned logn), (x, logn))
ONE_RESULT(poly_invnorm2_fft, HALF, (const fpr *a, const fpr *b, unsigned logn), (a, b, logn))
ONE_RESULT(poly_merge_fft, WHOLE, (const fpr *a, const fpr *b, unsigned logn), (a, b, logn))
ONE_RESULT(poly_add_muladj_fft, WHOLE,
           (const fpr *F, const fpr *G, const fpr *f, const fpr *g, unsigned logn),
           (F, G, f, g, logn))
TWO_RESULTS(poly_split_fft, HALF, (fpr *x, fpr *y, const fpr *f, unsigned logn), (x, y, f, logn))
TWO_RESULTS(poly_LDL_fft, WHOLE, (const fpr *g00, fpr *x, fpr *y, unsigned logn), (g00, x, y, logn))
TWO_RESULTS(poly_LDLmv_fft, WHOLE,
            (fpr *x, fpr *y, const fpr *g00, const fpr *g01, const fpr *g11, unsigned logn),
            (x, y, g00, g01, g11, logn))
