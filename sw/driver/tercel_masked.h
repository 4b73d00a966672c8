/* The NTT of a secret that the core never sees, against power analysis of the first order.
 *
 * The secret is split into two shares, whose sum it is mod q, and each of which alone is uniformly
 * random. The NTT is linear, so the core transforms one share at a time, and is wiped of each before
 * the next. docs/verification.md says what was measured. That leaves out this code's own processor,
 * which handles both shares, and in tercel_mask and tercel_unmask the secret itself.
 *
 * No branch or address here depends on a coefficient. */

#ifndef TERCEL_MASKED_H
#define TERCEL_MASKED_H

#include "tercel.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A ring or a size that does not exist gives TERCEL_BAD_ARGUMENT from every call. */
typedef struct {
    enum tercel_ring ring;
    unsigned logn;       /* 1 to 10 in Falcon's ring, and TERCEL_ML_LOGN in the others. */
    uint32_t *shares[2]; /* Two arrays of yours, each for 2^logn residues. */
} tercel_masked;

/* Splits coefficients in -q..q - 1, and gives TERCEL_OUT_OF_RANGE for any other. Each takes one
 * number of `random`, whose 64 bits must all be secret and uniform, and serve only once. */
tercel_result tercel_mask(const tercel_masked *masked, const int32_t *secret,
                          const uint64_t *random);

/* Adds the shares, which gives residues in 0..q - 1. */
tercel_result tercel_unmask(const tercel_masked *masked, int32_t *values);

/* Transform both shares in place, and wait. They use the core's words from `address`, a multiple of
 * the polynomial's size, and leave zeros there. Those words must not hold a share beforehand.
 *
 * A core without subq gives TERCEL_UNSUPPORTED. After a failure that the core reports, such as
 * TERCEL_OUT_OF_RANGE for a share of q or more, the shares mean nothing. */
tercel_result tercel_masked_ntt(tercel_core *core, uint32_t address, const tercel_masked *masked);
tercel_result tercel_masked_intt(tercel_core *core, uint32_t address, const tercel_masked *masked);

#ifdef __cplusplus
}
#endif

#endif
