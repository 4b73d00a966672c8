/* Multiplies two polynomials mod (x^512 + 1, 12289) on Tercel, and checks the product. */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "tercel.h"

enum { LOGN = 9, N = 1 << LOGN, Q = 12289 };

/* Addresses in the core's memory, where a polynomial takes N / 2 words. */
enum { A = 0, B = N / 2 };

static void check(tercel_result result)
{
    if (result != TERCEL_OK) {
        fprintf(stderr, "Tercel: %s\n", tercel_result_text(result));
        exit(EXIT_FAILURE);
    }
}

static void multiply_on_tercel(tercel_core *core, int16_t *product, const int16_t *a,
                               const int16_t *b)
{
    static const tercel_command steps[] = {
        {TERCEL_OPERATION_NTT, LOGN, .dst = A, .a = A},
        {TERCEL_OPERATION_NTT, LOGN, .dst = B, .a = B},
        {TERCEL_OPERATION_MULQ, LOGN, .dst = A, .a = A, .b = B},
        {TERCEL_OPERATION_INTT, LOGN, .dst = A, .a = A},
    };
    check(tercel_write_integers(core, A, a, LOGN));
    check(tercel_write_integers(core, B, b, LOGN));
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        check(tercel_submit(core, &steps[i]));
    /* The CPU is free until this call, which waits and reports a fault in any of the steps. */
    check(tercel_read_integers(core, A, product, LOGN));
}

static void transform(tercel_core *core, enum tercel_operation operation, int16_t *out,
                      const int16_t *in)
{
    const tercel_command command = {operation, LOGN, .dst = A, .a = A};
    check(tercel_write_integers(core, A, in, LOGN));
    check(tercel_submit(core, &command));
    check(tercel_read_integers(core, A, out, LOGN));
}

/* `compact` has no MULQ, so there the CPU takes the step between the transforms. */
static void multiply_by_transforms(tercel_core *core, int16_t *product, const int16_t *a,
                                   const int16_t *b)
{
    static int16_t factor[N];
    transform(core, TERCEL_OPERATION_NTT, product, a);
    transform(core, TERCEL_OPERATION_NTT, factor, b);
    for (int i = 0; i < N; i++)
        product[i] = (int16_t)((int32_t)product[i] * factor[i] % Q);
    transform(core, TERCEL_OPERATION_INTT, product, product);
}

static void multiply_on_the_cpu(int16_t *product, const int16_t *a, const int16_t *b)
{
    for (int k = 0; k < N; k++) {
        int32_t sum = 0;
        for (int i = 0; i < N; i++) /* x^N is -1. */
            sum = (sum + (int32_t)a[i] * (i <= k ? b[k - i] : Q - b[N + k - i])) % Q;
        product[k] = (int16_t)sum;
    }
}

int main(void)
{
    static int16_t a[N], b[N], product[N], expected[N];
    for (int i = 0; i < N; i++) {
        a[i] = (int16_t)(rand() % Q);
        b[i] = (int16_t)(rand() % Q);
    }

    tercel_core core;
    check(tercel_init(&core, board_tercel_bus()));
    if (core.ring_operations)
        multiply_on_tercel(&core, product, a, b);
    else if (!core.verifies)
        multiply_by_transforms(&core, product, a, b);
    else
        check(TERCEL_UNSUPPORTED); /* It has only the commands on bytes. */
    uint32_t cycles = tercel_cycles(&core);
    check(tercel_zeroize(&core)); /* Leave no operand for the core's next user. */

    multiply_on_the_cpu(expected, a, b);
    check(memcmp(product, expected, sizeof product) == 0 ? TERCEL_OK : TERCEL_WRONG_RESULT);
    printf("The last run of commands took %" PRIu32 " cycles.\n", cycles);
    printf("PASS: all %d coefficients are right\n", N);
    return EXIT_SUCCESS;
}
