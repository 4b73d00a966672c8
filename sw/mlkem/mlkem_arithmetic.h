/* mlkem-native's arithmetic backend, on the core.
 *
 * A result that only another hook will read stays on the core. That rests on the order of calls in
 * indcpa.c:
 *
 *   - The matrix is only multiplied.
 *   - The second factor of a product comes straight from a transform. Only key generation reads
 *     transforms otherwise.
 *   - A product goes straight to the inverse transform or to `tomont`. They would undo its
 *     Montgomery factor, so none of the three has one here.
 *   - The core's results are reduced, so whatever is left to `reduce` lies in -q..2q - 1. */

#ifndef TERCEL_MLKEM_ARITHMETIC_H
#define TERCEL_MLKEM_ARITHMETIC_H

#define MLK_USE_NATIVE_REJ_UNIFORM
#define MLK_USE_NATIVE_NTT
#define MLK_USE_NATIVE_INTT
#define MLK_USE_NATIVE_POLY_REDUCE
#define MLK_USE_NATIVE_POLY_TOMONT
#define MLK_USE_NATIVE_POLY_MULCACHE_COMPUTE
#define MLK_USE_NATIVE_POLYVEC_BASEMUL_ACC_MONTGOMERY_CACHED

#include "mlkem_matrix.h"
#include "mlkem_pairs.h"
#include "mlkem_residents.h"
#include "mlkem_transfers.h"
#include "native/api.h"

static bool transforms_return;

static void begin_arithmetic(bool is_keygen)
{
    vacate_all();
    transforms_return = is_keygen;
}

static MLK_INLINE int mlk_rej_uniform_native(int16_t *r, unsigned len, const uint8_t *buf,
                                             unsigned buflen)
{
    (void)buf, (void)buflen;
    tercel_mlkem_sample_polynomial(admit(r, FACTOR)->address);
    return (int)len;
}

static MLK_INLINE int mlk_ntt_native(int16_t p[MLKEM_N])
{
    /* Decapsulation's second vector may have the address that its first had. */
    resident *earlier = find(p, TRANSFORM);
    uint32_t at = (earlier ? earlier : admit(p, TRANSFORM))->address;
    tercel_mlkem_write_signed_polynomial(at, p);
    tercel_mlkem_compute(TERCEL_OPERATION_NTT, at, at, 0);
    if (transforms_return)
        tercel_mlkem_read_polynomial(p, at);
    return MLK_NATIVE_FUNC_SUCCESS;
}

static MLK_INLINE int mlk_poly_mulcache_compute_native(int16_t cache[MLKEM_N / 2],
                                                       const int16_t p[MLKEM_N])
{
    (void)cache, (void)p;
    return MLK_NATIVE_FUNC_SUCCESS;
}

#define BASEMUL_OF(k)                                                                              \
    MLK_CONCAT(MLK_CONCAT(mlk_polyvec_basemul_acc_montgomery_cached_k, k), _native)

static MLK_INLINE int BASEMUL_OF(MLKEM_K)(int16_t r[MLKEM_N], const int16_t a[MLKEM_K * MLKEM_N],
                                          const int16_t b[MLKEM_K * MLKEM_N],
                                          const int16_t b_cache[MLKEM_K * (MLKEM_N / 2)])
{
    (void)b_cache;
    resident *factors[MLKEM_K];
    for (unsigned i = 0; i < MLKEM_K; i++, a += MLKEM_N) {
        factors[i] = find(a, FACTOR);
        if (!factors[i]) { /* It is a key's, not the matrix's. */
            factors[i] = admit(a, FACTOR);
            tercel_mlkem_write_12_bit_polynomial(factors[i]->address, a);
        }
    }
    uint32_t sum = factors[0]->address;
    for (unsigned i = 0; i < MLKEM_K; i++, b += MLKEM_N) {
        uint32_t at = factors[i]->address;
        tercel_mlkem_compute(TERCEL_OPERATION_MULQ, at, at, expect(b, TRANSFORM)->address);
        if (i > 0)
            tercel_mlkem_compute(TERCEL_OPERATION_ADDQ, sum, sum, at);
        assign(factors[i], NULL, VACANT);
    }
    assign(factors[0], r, PRODUCT);
    return MLK_NATIVE_FUNC_SUCCESS;
}

static uint32_t take_product(const int16_t *p)
{
    resident *product = expect(p, PRODUCT);
    assign(product, NULL, VACANT);
    return product->address;
}

static MLK_INLINE int mlk_poly_tomont_native(int16_t p[MLKEM_N])
{
    tercel_mlkem_read_polynomial(p, take_product(p));
    return MLK_NATIVE_FUNC_SUCCESS;
}

static MLK_INLINE int mlk_intt_native(int16_t p[MLKEM_N])
{
    uint32_t at = take_product(p);
    tercel_mlkem_compute(TERCEL_OPERATION_INTT, at, at, 0);
    tercel_mlkem_read_polynomial(p, at);
    return MLK_NATIVE_FUNC_SUCCESS;
}

static MLK_INLINE int mlk_poly_reduce_native(int16_t p[MLKEM_N])
{
    coefficient_pair *pairs = (void *)p;
#pragma GCC unroll 4
    for (unsigned j = 0; j < MLKEM_N / 2; j++)
        pairs[j] = minus_q_if_large(plus_q_if_negative(pairs[j]));
    return MLK_NATIVE_FUNC_SUCCESS;
}

#endif
