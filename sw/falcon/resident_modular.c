/* The steps of Falcon that work mod q. No branch or address depends on a valid private key. */

#include "chip.h"
#include "resident.h"

/* x^(q - 2) is 1/x. */
enum { INVERSE_EXPONENT = FALCON_Q - 2, INVERSE_EXPONENT_TOP_BIT = 1 << 13 };

/* -q < x < q, to 0..q-1. */
static inline int16_t residue(int32_t x)
{
    return (int16_t)(x + (FALCON_Q & -(int32_t)((uint32_t)x >> 31)));
}

/* 0..q-1, to -q/2..q/2. */
static inline int16_t centred(int32_t x)
{
    return (int16_t)(x - (FALCON_Q & -(int32_t)((uint32_t)(FALCON_Q / 2 - x) >> 31)));
}

static void put_ntt(address dst, const int16_t *residues, unsigned logn)
{
    tercel_chip_put_integers(dst, residues, logn);
    UNARY(dst, NTT, dst);
}

static void put_ntt_of_key(address dst, const int8_t *f, unsigned logn, int16_t *tmp)
{
    for (size_t j = 0; j < (size_t)1 << logn; j++)
        tmp[j] = residue(f[j]);
    put_ntt(dst, tmp, logn);
}

static void put_ntt_of_short(address dst, const int16_t *s, unsigned logn, int16_t *tmp)
{
    for (size_t j = 0; j < (size_t)1 << logn; j++)
        tmp[j] = residue(s[j]);
    put_ntt(dst, tmp, logn);
}

int tercel_resident_verify(const uint16_t *hm, const int16_t *s2, const uint16_t *h, unsigned logn,
                           uint8_t *tmp)
{
    int16_t *s1 = (int16_t *)tmp;
    put_ntt(A, (const int16_t *)h, logn);
    put_ntt_of_short(B, s2, logn, s1);
    BINARY(A, MULQ, A, B);
    UNARY(A, INTT, A);
    tercel_chip_get_integers(s1, A, logn);
    /* Subtracting here is quicker than sending hm. */
    for (size_t j = 0; j < (size_t)1 << logn; j++)
        s1[j] = centred(residue(hm[j] - s1[j]));
    return Zf(is_short)(s1, s2, logn);
}

/* Multiplied through by f, the equation is (hm - s1) f = s2 g. */
int tercel_resident_solves(const int16_t *s1, const int16_t *s2, const tercel_private_key *key,
                           const uint16_t *hm, unsigned logn, int16_t *tmp)
{
    for (size_t j = 0; j < (size_t)1 << logn; j++)
        tmp[j] = residue(hm[j] - residue(s1[j]));
    put_ntt(A, tmp, logn);
    put_ntt_of_key(B, key->f, logn, tmp);
    put_ntt_of_short(C, s2, logn, tmp);
    put_ntt_of_key(D, key->g, logn, tmp);
    BINARY(A, MULQ, A, B);
    BINARY(C, MULQ, C, D);
    BINARY(A, SUBQ, A, C);
    return tercel_chip_is_zero(A, logn, tmp);
}

/* The constant term of fG - gF, which is q in a valid key. A key whose end was filled with zeros
 * has F = G = 0: that is right mod q, and the reference would try to sign with it for ever. */
static int32_t determinant(const int8_t *f, const int8_t *g, const int8_t *F, const int8_t *G,
                           size_t n)
{
    int32_t sum = f[0] * G[0] - g[0] * F[0];
    for (size_t j = 1; j < n; j++)
        sum -= f[j] * G[n - j] - g[j] * F[n - j];
    return sum;
}

/* G = gF/f mod q. */
int tercel_resident_complete_private(int8_t *G, const int8_t *f, const int8_t *g, const int8_t *F,
                                     unsigned logn, uint8_t *tmp)
{
    size_t n = (size_t)1 << logn;
    int16_t *values = (int16_t *)tmp;
    uint32_t bad = 0; /* In its top bit. */

    put_ntt_of_key(A, g, logn, values);
    put_ntt_of_key(B, F, logn, values);
    put_ntt_of_key(C, f, logn, values);
    tercel_chip_get_integers(values, C, logn);

    UNARY(D, COPY, C);
    for (unsigned bit = INVERSE_EXPONENT_TOP_BIT >> 1; bit != 0; bit >>= 1) {
        BINARY(D, MULQ, D, D);
        if (INVERSE_EXPONENT & bit)
            BINARY(D, MULQ, D, C);
    }
    BINARY(A, MULQ, A, B);
    BINARY(A, MULQ, A, D);
    UNARY(A, INTT, A);
    for (size_t j = 0; j < n; j++)
        bad |= (uint32_t)(values[j] - 1); /* f has no inverse. */

    tercel_chip_get_integers(values, A, logn);
    for (size_t j = 0; j < n; j++) {
        int32_t coefficient = centred(values[j]);
        bad |= (uint32_t)(INT8_MAX - coefficient) | (uint32_t)(INT8_MAX + coefficient);
        G[j] = (int8_t)coefficient;
    }
    return !(bad >> 31) && determinant(f, g, F, G, n) == FALCON_Q;
}
