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

static void put_fft_of_key(address dst, const int8_t *f, unsigned logn, int16_t *tmp)
{
    for (size_t j = 0; j < (size_t)1 << logn; j++)
        tmp[j] = f[j];
    tercel_chip_put_fft(dst, tmp, logn);
}

/* Coefficient k of fG - gF, on the CPU. */
static int32_t determinant_at(const tercel_private_key *key, size_t k, size_t n)
{
    int32_t sum = 0;
    for (size_t j = 0; j < n; j++) {
        size_t other = (k - j) & (n - 1);
        int32_t term = key->f[j] * key->G[other] - key->g[j] * key->F[other];
        sum += j <= k ? term : -term;
    }
    return sum;
}

/* Whether fG - gF, a multiple of q, is q itself. With another multiple, such as the 0 of a key
 * whose end was filled with zeros, the reference signs badly or tries for ever. The quotient has at
 * most 11 bits, so the FFT's error is much less than 1/2. */
static bool determinant_is_q(const tercel_private_key *key, unsigned logn, int16_t *tmp)
{
    size_t n = (size_t)1 << logn;
    put_fft_of_key(A, key->f, logn, tmp);
    put_fft_of_key(B, key->G, logn, tmp);
    put_fft_of_key(C, key->g, logn, tmp);
    put_fft_of_key(D, key->F, logn, tmp);
    BINARY(A, MUL, A, B);
    BINARY(C, MUL, C, D);
    BINARY(A, SUB, A, C);
    tercel_chip_put_reals(B, &fpr_inverse_of_q, 1);
    BINARY(A, MULCONST, A, B);
    UNARY(A, IFFT, A);
    UNARY(A, TOINT, A);
    tercel_chip_get_integers(tmp, A, logn);
    for (size_t k = 0; k < n; k++) {
        if (tmp[k] == (k == 0))
            continue;
        /* The key takes the blame only if the CPU agrees. */
        if (determinant_at(key, k, n) == (k == 0) * FALCON_Q)
            tercel_session_fail(TERCEL_WRONG_RESULT);
        return false;
    }
    return true;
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
    return !(bad >> 31) && determinant_is_q(&(tercel_private_key){f, g, F, G}, logn, values);
}
