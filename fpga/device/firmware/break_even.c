/* A firmware for the benchmark alone. A frame with an operation's code and one byte of logn gets
 * three cycle counts: in software, on Tercel with the operands in place, and with transfers too. */

#include "board.h"
#include "chip.h"
#include "coprocessor.h"
#include "frame.h"
#include "tercel_falcon.h"
#include "vrfy.c" /* for its static functions */

enum { MAX_LOGN = 10, MAX_N = 1 << MAX_LOGN, COUNT_SIZE = 4 };

typedef union {
    fpr floats[MAX_N];
    uint16_t residues[MAX_N];
    int16_t integers[MAX_N];
} polynomial;

typedef enum { UNUSED, FLOATS, HALF_AS_MANY_FLOATS, REALS, CONSTANT, INTEGERS } form;

typedef struct {
    form dst, a, b; /* Split writes its b. */
} forms;

/* `dst` starts as a copy of `a`, since the reference works in place where it can. */
typedef struct {
    polynomial dst, a, b;
} operands;

static operands soft, hard;

static forms forms_of(enum tercel_operation operation)
{
    switch (operation) {
    case TERCEL_OPERATION_FFT:
    case TERCEL_OPERATION_IFFT:
    case TERCEL_OPERATION_COPY:
    case TERCEL_OPERATION_NEG:
    case TERCEL_OPERATION_ADJ:
    case TERCEL_OPERATION_MULSELFADJ: return (forms){FLOATS, FLOATS, UNUSED};
    case TERCEL_OPERATION_MULCONST: return (forms){FLOATS, FLOATS, CONSTANT};
    case TERCEL_OPERATION_MULAUTOADJ: return (forms){FLOATS, FLOATS, REALS};
    case TERCEL_OPERATION_SPLIT: return (forms){HALF_AS_MANY_FLOATS, FLOATS, HALF_AS_MANY_FLOATS};
    case TERCEL_OPERATION_MERGE: return (forms){FLOATS, HALF_AS_MANY_FLOATS, HALF_AS_MANY_FLOATS};
    case TERCEL_OPERATION_NTT:
    case TERCEL_OPERATION_INTT: return (forms){INTEGERS, INTEGERS, UNUSED};
    case TERCEL_OPERATION_ADDQ:
    case TERCEL_OPERATION_SUBQ:
    case TERCEL_OPERATION_MULQ: return (forms){INTEGERS, INTEGERS, INTEGERS};
    case TERCEL_OPERATION_TOFLOAT: return (forms){FLOATS, INTEGERS, UNUSED};
    case TERCEL_OPERATION_TOINT: return (forms){INTEGERS, FLOATS, UNUSED};
    default: return (forms){FLOATS, FLOATS, FLOATS};
    }
}

static void run_in_software(enum tercel_operation operation, unsigned logn)
{
    size_t n = (size_t)1 << logn;
    fpr *dst = soft.dst.floats, *a = soft.a.floats, *b = soft.b.floats;
    uint16_t *dstq = soft.dst.residues, *bq = soft.b.residues;

    switch (operation) {
    case TERCEL_OPERATION_FFT: Zf(FFT)(dst, logn); break;
    case TERCEL_OPERATION_IFFT: Zf(iFFT)(dst, logn); break;
    case TERCEL_OPERATION_NTT: mq_NTT(dstq, logn); break;
    case TERCEL_OPERATION_INTT: mq_iNTT(dstq, logn); break;
    case TERCEL_OPERATION_COPY: memcpy(dst, a, n * sizeof *a); break;
    case TERCEL_OPERATION_ADD: Zf(poly_add)(dst, b, logn); break;
    case TERCEL_OPERATION_SUB: Zf(poly_sub)(dst, b, logn); break;
    case TERCEL_OPERATION_NEG: Zf(poly_neg)(dst, logn); break;
    case TERCEL_OPERATION_ADJ: Zf(poly_adj_fft)(dst, logn); break;
    case TERCEL_OPERATION_MUL: Zf(poly_mul_fft)(dst, b, logn); break;
    case TERCEL_OPERATION_MULADJ: Zf(poly_muladj_fft)(dst, b, logn); break;
    case TERCEL_OPERATION_MULSELFADJ: Zf(poly_mulselfadj_fft)(dst, logn); break;
    case TERCEL_OPERATION_MULCONST: Zf(poly_mulconst)(dst, b[0], logn); break;
    case TERCEL_OPERATION_MULAUTOADJ: Zf(poly_mul_autoadj_fft)(dst, b, logn); break;
    case TERCEL_OPERATION_SPLIT: Zf(poly_split_fft)(dst, b, a, logn); break;
    case TERCEL_OPERATION_MERGE: Zf(poly_merge_fft)(dst, a, b, logn); break;
    case TERCEL_OPERATION_SUBQ: mq_poly_sub(dstq, bq, logn); break;
    case TERCEL_OPERATION_MULQ:
        mq_poly_tomonty(dstq, logn);
        mq_poly_montymul_ntt(dstq, bq, logn);
        break;
    case TERCEL_OPERATION_ADDQ:
        for (size_t j = 0; j < n; j++) {
            dstq[j] = (uint16_t)mq_add(dstq[j], bq[j]);
        }
        break;
    case TERCEL_OPERATION_TOFLOAT:
        for (size_t j = 0; j < n; j++) {
            dst[j] = fpr_of(soft.a.integers[j]);
        }
        break;
    case TERCEL_OPERATION_TOINT:
        for (size_t j = 0; j < n; j++) {
            soft.dst.integers[j] = (int16_t)fpr_rint(a[j]);
        }
        break;
    default: break;
    }
}

static void fill(polynomial *p, form kind, unsigned logn, uint32_t seed)
{
    for (size_t j = 0; j < (size_t)1 << logn; j++) {
        seed = seed * 1664525 + 1013904223;
        if (kind == INTEGERS) {
            p->residues[j] = (uint16_t)(seed % Q);
        } else {
            p->floats[j] = fpr_scaled((int32_t)seed, -20);
        }
    }
}

static void put(address to, const polynomial *p, form kind, unsigned logn)
{
    if (kind == INTEGERS) {
        tercel_chip_put_integers(to, p->integers, logn);
    } else if (kind == REALS || kind == CONSTANT) {
        tercel_chip_put_reals(to, p->floats, kind == REALS ? words_of(logn) : 1);
    } else if (kind != UNUSED) {
        tercel_chip_put(to, p->floats, logn - (kind == HALF_AS_MANY_FLOATS));
    }
}

static void get(polynomial *p, address from, form kind, unsigned logn)
{
    if (kind == INTEGERS) {
        tercel_chip_get_integers(p->integers, from, logn);
    } else {
        tercel_chip_get(p->floats, from, logn - (kind == HALF_AS_MANY_FLOATS));
    }
}

static void run_with_transfers(enum tercel_operation operation, forms kinds, unsigned logn)
{
    bool writes_b = operation == TERCEL_OPERATION_SPLIT;
    put(A, &hard.a, kinds.a, logn);
    put(B, &hard.b, writes_b ? UNUSED : kinds.b, logn);
    tercel_chip_issue(operation, logn, C, A, B, 0);
    get(&hard.dst, C, kinds.dst, logn);
    if (writes_b) {
        get(&hard.b, B, kinds.b, logn);
    }
}

static void run_in_place(enum tercel_operation operation, unsigned logn)
{
    tercel_chip_issue(operation, logn, C, A, B, 0);
    tercel_wait(tercel_session_core);
}

/* Times the second of two runs, when the caches are warm. */
#define TIME(count, preparation, work)                                                             \
    for (int run = 0; run < 2; run++) {                                                            \
        preparation;                                                                               \
        board_start_stopwatch();                                                                   \
        work;                                                                                      \
        store_number(count, COUNT_SIZE, board_stopwatch_cycles());                                 \
    }

/* False unless both ways give the same bits. */
static bool measure(enum tercel_operation operation, unsigned logn, uint8_t counts[][COUNT_SIZE])
{
    forms kinds = forms_of(operation);
    size_t bytes = sizeof(fpr) << logn;
    fill(&soft.a, kinds.a, logn, 1);
    fill(&soft.b, kinds.b, logn, 2);
    memcpy(&hard.a, &soft.a, bytes);
    memcpy(&hard.b, &soft.b, bytes);
    memcpy(&hard.dst, &soft.a, bytes);

    TIME(counts[0], memcpy(&soft.dst, &soft.a, bytes), run_in_software(operation, logn));
    TIME(counts[2], , run_with_transfers(operation, kinds, logn));
    TIME(counts[1], , run_in_place(operation, logn));
    return memcmp(&soft.dst, &hard.dst, bytes) == 0 && memcmp(&soft.b, &hard.b, bytes) == 0;
}

int main(void)
{
    board_init();
    tercel_core *core = coprocessor_start();
    bool attached = core != NULL && tercel_falcon_attach(core) == TERCEL_OK;
    for (;;) {
        frame request = frame_await();
        uint8_t counts[3][COUNT_SIZE] = {{0}};
        unsigned logn = request.payload[0];
        bool good = attached && logn >= 1 && logn <= MAX_LOGN &&
                    measure((enum tercel_operation)request.code, logn, counts);
        board_set_busy(false);
        frame_send(good ? REPLY_OK : REPLY_FAULT, request.tag, counts[0], sizeof counts);
    }
}
