/* The link-time replacement for the NTT in the reference's vrfy.c. */

#include "ntt.h"

#include "chip.h"

static void transform(enum tercel_operation operation, uint16_t *a, unsigned logn)
{
    tercel_chip_put_integers(A, (const int16_t *)a, logn);
    tercel_chip_issue(operation, logn, A, A, 0, 0);
    tercel_chip_get_integers((int16_t *)a, A, logn);
}

void mq_NTT(uint16_t *a, unsigned logn)
{
    transform(TERCEL_OPERATION_NTT, a, logn);
}

void mq_iNTT(uint16_t *a, unsigned logn)
{
    transform(TERCEL_OPERATION_INTT, a, logn);
}
