/* The operations, their operands, and the reference's results for them. */

#ifndef VECTORS_REFERENCE_H
#define VECTORS_REFERENCE_H

#include <stddef.h>
#include <stdint.h>

#define MODULUS 12289
#define MAX_LOGN 10
#define MAX_N (1 << MAX_LOGN)
#define MAX_OPERANDS 3

/* Up to this size an operation gets every kind of input. Above it, the file would grow too big. */
#define SMALL_LOGN 4

typedef enum {
    FFT, IFFT, NTT, INTT, ADD, SUB, NEG, ADJ, MUL, MULADJ, MULSELFADJ, MULCONST, MULAUTOADJ,
    SPLIT, MERGE, LDL, ADDQ, SUBQ, MULQ, TOFLOAT, TOINT, OPERATION_COUNT
} operation;

typedef enum { BINARY64, RESIDUE, INTEGER } value_type;

typedef struct {
    const char *name;
    size_t inputs, outputs;
    value_type input_type, output_type;
} signature;

/* An operation's inputs or outputs: binary64 as bit patterns, integers in two's complement. */
typedef struct {
    uint64_t values[MAX_OPERANDS][MAX_N];
} operands;

extern const signature signatures[OPERATION_COUNT];
size_t input_length(operation op, unsigned logn, size_t index);
size_t output_length(operation op, unsigned logn);
operands run_reference(operation op, unsigned logn, const operands *inputs);

#endif
