/* Fast Fourier sampling on the core: the reference's do_sign_dyn and ffSampling_fft_dyntree, with
 * the same roundings of the same values. The CPU keeps reciprocals, square roots and the sampler.
 *
 * A node of the tree turns a target (t0, t1) and a Gram matrix (g00, g01, g11) into (z0, z1):
 *
 *     mu = g01 / g00            d11 = g11 - mu conj(g01)
 *     z1 = merge(child(split(d11), split(t1)))
 *     z0 = merge(child(split(g00), split(t0 + (t1 - z1) conj(mu))))
 *
 * Below the root g11 = g00, so a node has four operands: its frame. With a polynomial's size as the
 * unit, a node sees the memory like this:
 *
 *     0     1     2     3     4     5     6     7
 *     A     B     C     D     g00   t0    g01   t1     on entry
 *     scratch     child's     g00   z0    mu    z1     on return
 *                 frame
 *
 * So a child's whole picture is its parent's A to D, and a tree of degree 512 fits 2,048 words.
 * The root needs only A to D, since it keeps its frame in the CPU's memory. */

#include "chip.h"
#include "resident.h"

#define G00 (4 * words_of(logn))
#define T0 (5 * words_of(logn))
#define G01 (6 * words_of(logn))
#define T1 (7 * words_of(logn))

typedef struct {
    tercel_sampler sampler;
    fpr inverse_sigma;
} leaf_context;

static void sample_node(const leaf_context *leaves, unsigned logn);

/* A = merge(child(split(g), split(t))), where t follows g in memory. */
static void descend(const leaf_context *leaves, address g, unsigned logn)
{
    address half = words_of(logn - 1);
    tercel_chip_issue(TERCEL_OPERATION_SPLIT, logn, C, g, D, 1);
    sample_node(leaves, logn - 1);
    BINARY(A, MERGE, C + half, D + half);
}

/* What the sampler gets for a leaf of the tree. */
static fpr inverse_deviation(const leaf_context *leaves, fpr leaf)
{
    fpr result = fpr_mul(fpr_sqrt(leaf), leaves->inverse_sigma);
    /* Every valid key keeps it in [1/2, 1). Far outside, the sampler would never return. */
    if (result >> 52 != fpr_onehalf >> 52)
        tercel_session_fail(TERCEL_WRONG_RESULT);
    return result;
}

/* Samples around both halves of the word t. */
static void sample_leaf(const leaf_context *leaves, address dst, address t, fpr inverse_deviation)
{
    const unsigned logn = 1;
    const tercel_sampler *sampler = &leaves->sampler;
    fpr centres[2];
    int16_t samples[2];
    tercel_chip_get(centres, t, logn);
    samples[0] = (int16_t)sampler->sample(sampler->context, centres[0], inverse_deviation);
    samples[1] = (int16_t)sampler->sample(sampler->context, centres[1], inverse_deviation);
    tercel_chip_put_integers(dst, samples, logn);
    UNARY(dst, TOFLOAT, dst);
}

/* At degree 2, split and merge only move halves, so the CPU takes them from where they are. */
static void sample_lowest_node(const leaf_context *leaves)
{
    const unsigned logn = 1;
    fpr g00, d11;
    tercel_chip_get_reals(&g00, G00, 1);
    tercel_chip_divide(B, G01, G00, logn);
    BINARY(G01, MULADJ, B, G01);
    BINARY(G01, SUB, G00, G01);
    fpr for_z0 = inverse_deviation(leaves, g00); /* While the core works. */

    tercel_chip_get_reals(&d11, G01, 1);
    UNARY(A, COPY, T1);
    sample_leaf(leaves, T1, A, inverse_deviation(leaves, d11));
    BINARY(A, SUB, A, T1);
    BINARY(A, MULADJ, A, B);
    BINARY(T0, ADD, T0, A);
    sample_leaf(leaves, T0, T0, for_z0);
}

static void sample_node(const leaf_context *leaves, unsigned logn)
{
    if (logn == 1) {
        sample_lowest_node(leaves);
        return;
    }
    /* d11 and t1 go to A and B, to be split as one, and mu takes the place of g01. */
    tercel_chip_divide(B, G01, G00, logn);
    BINARY(A, MULADJ, B, G01);
    UNARY(G01, COPY, B);
    UNARY(B, COPY, T1);
    BINARY(A, SUB, G00, A);
    descend(leaves, A, logn);

    BINARY(B, SUB, T1, A);
    UNARY(T1, COPY, A);
    BINARY(B, MULADJ, B, G01);
    BINARY(T0, ADD, T0, B);
    descend(leaves, G00, logn);
    UNARY(T0, COPY, A);
}

/* The root. The basis is [[b00, b01], [b10, b11]] = [[g, -f], [G, -F]]. Transforming a row's entry
 * again costs less than fetching it and sending it back, so none is kept. */

typedef struct {
    leaf_context leaves;
    const tercel_private_key *key;
    const uint16_t *hm;
    int16_t *integers;
    fpr *g00, *g11, *mu, *t1, *z1;
} root;

typedef enum { B00, B01, B10, B11 } basis_entry;

static void put_basis(const root *r, address dst, basis_entry entry, unsigned logn)
{
    const int8_t *const entries[] = {r->key->g, r->key->f, r->key->G, r->key->F};
    const int8_t *source = entries[entry];
    int16_t *integers = r->integers;
    for (size_t j = 0; j < (size_t)1 << logn; j++)
        integers[j] = source[j];
    tercel_chip_put_fft(dst, integers, logn);
    /* After the transform, as in the reference: before it, zeros would get another sign. */
    if (entry == B01 || entry == B11)
        UNARY(dst, NEG, dst);
}

/* dst = FFT(hm) D scale, which uses up D. */
static void put_target(const root *r, address dst, fpr scale, unsigned logn)
{
    tercel_chip_put_fft(dst, (const int16_t *)r->hm, logn);
    BINARY(dst, MUL, dst, D);
    tercel_chip_put_reals(D, &scale, 1);
    BINARY(dst, MULCONST, dst, D);
}

/* Saves g00 and g11, and leaves A = g01, C = g00, D = b01. */
static void make_gram_matrix(const root *r, unsigned logn)
{
    put_basis(r, A, B10, logn);
    put_basis(r, B, B11, logn);
    UNARY(C, MULSELFADJ, A);
    UNARY(D, MULSELFADJ, B);
    BINARY(C, ADD, C, D);
    tercel_chip_get(r->g11, C, logn);

    put_basis(r, C, B00, logn);
    put_basis(r, D, B01, logn);
    BINARY(A, MULADJ, C, A);
    BINARY(B, MULADJ, D, B);
    BINARY(A, ADD, B, A);
    UNARY(C, MULSELFADJ, C);
    UNARY(B, MULSELFADJ, D);
    BINARY(C, ADD, C, B);
    tercel_chip_get(r->g00, C, logn);
}

/* Saves z1, and leaves A = z0. */
static void sample_root(const root *r, unsigned logn)
{
    make_gram_matrix(r, logn);
    tercel_chip_divide(B, A, C, logn);
    BINARY(A, MULADJ, B, A);
    tercel_chip_get(r->mu, B, logn);
    tercel_chip_put(C, r->g11, logn);
    BINARY(A, SUB, C, A);
    put_target(r, B, fpr_neg(fpr_inverse_of_q), logn);
    tercel_chip_get(r->t1, B, logn);
    descend(&r->leaves, A, logn);

    tercel_chip_get(r->z1, A, logn);
    tercel_chip_put(B, r->t1, logn);
    tercel_chip_put(C, r->mu, logn);
    BINARY(B, SUB, B, A);
    BINARY(B, MULADJ, B, C);
    put_basis(r, D, B11, logn);
    put_target(r, C, fpr_inverse_of_q, logn);
    BINARY(B, ADD, C, B);
    tercel_chip_put(A, r->g00, logn);
    descend(&r->leaves, A, logn);
}

/* One half of the lattice point, z0 upper + z1 lower, from A = z0 and B = z1. */
static void get_point(const root *r, int16_t *point, basis_entry upper, basis_entry lower,
                      unsigned logn)
{
    put_basis(r, C, upper, logn);
    BINARY(C, MUL, A, C);
    put_basis(r, D, lower, logn);
    BINARY(D, MUL, B, D);
    BINARY(C, ADD, C, D);
    UNARY(C, IFFT, C);
    UNARY(C, TOINT, C);
    tercel_chip_get_integers(point, C, logn);
}

void tercel_resident_sample(int16_t *s1, int16_t *s2, tercel_sampler sampler,
                            const tercel_private_key *key, const uint16_t *hm, unsigned logn,
                            fpr *tmp)
{
    size_t n = (size_t)1 << logn;
    const root r = {.leaves = {sampler, fpr_inv_sigma[logn]},
                    .key = key,
                    .hm = hm,
                    .g00 = tmp,
                    .g11 = tmp + n,
                    .mu = tmp + 2 * n,
                    .t1 = tmp + 3 * n,
                    .z1 = tmp + 4 * n,
                    .integers = (int16_t *)(tmp + 5 * n)};
    sample_root(&r, logn);
    tercel_chip_put(B, r.z1, logn);
    get_point(&r, s1, B00, B10, logn);
    get_point(&r, s2, B01, B11, logn);
    for (size_t j = 0; j < n; j++) {
        s1[j] = (int16_t)(hm[j] - s1[j]);
        s2[j] = (int16_t)-s2[j];
    }
}
