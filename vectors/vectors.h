/* The program that makes reference.jsonl.gz. Every result comes from the Falcon reference code. */

#ifndef VECTORS_H
#define VECTORS_H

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

/* reference.c */
extern const signature signatures[OPERATION_COUNT];
size_t input_length(operation op, unsigned logn, size_t index);
size_t output_length(operation op, unsigned logn);
operands run_reference(operation op, unsigned logn, const operands *inputs);

/* main.c: prints one line, and returns its outputs. */
operands write_vector(operation op, unsigned logn, const char *kind, const operands *inputs);

/* synthetic.c */
uint64_t random_below(uint64_t bound);
void write_synthetic_vectors(void);

/* capture.c: samples the reference's own calls between the two, and then writes them. */
void start_capture(void);
void write_captured_vectors(const char *kind);

/* falcon_runs.c */
void write_falcon_vectors(void);

#endif
