/* Two coefficients in one 32-bit word, brought into 0..q - 1 without a branch. */

#ifndef TERCEL_MLKEM_PAIRS_H
#define TERCEL_MLKEM_PAIRS_H

#include "tercel.h"

/* mlkem-native aligns its polynomials. */
typedef uint32_t __attribute__((may_alias)) coefficient_pair;

#define BOTH(value) (UINT32_C(0x10001) * (value))

/* q where a coefficient's top bit is set, and 0 where not. */
static inline uint32_t q_where_set(uint32_t pair)
{
    uint32_t q = TERCEL_ML_KEM_Q;
    __asm__("" : "+r"(q)); /* Or the compiler would make five instructions of the product. */
    return (pair >> 15 & BOTH(1)) * q;
}

/* For coefficients of -q or more. */
static inline uint32_t plus_q_if_negative(uint32_t pair)
{
    return ((pair & BOTH(0x7FFF)) + q_where_set(pair)) & BOTH(0x7FFF);
}

/* For coefficients in 0..2q - 1. */
static inline uint32_t minus_q_if_large(uint32_t pair)
{
    return pair - q_where_set(pair + BOTH(0x8000 - TERCEL_ML_KEM_Q));
}

#endif
