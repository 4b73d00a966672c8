/* The NTT, and the steps mod q that stay on the core. */

#define mq_NTT software_ntt
#define mq_iNTT software_intt
#include "vrfy.c"
#undef mq_NTT
#undef mq_iNTT

#include "compare.h"
#include "ntt.h"
#include "resident.h"

__typeof__(mq_NTT) offloaded_mq_NTT, offloaded_mq_iNTT;
__typeof__(tercel_resident_verify) offloaded_tercel_resident_verify;
__typeof__(tercel_resident_complete_private) offloaded_tercel_resident_complete_private;

static uint16_t expected[MAX_DEGREE], scratch[2 * MAX_DEGREE];

void mq_NTT(uint16_t *a, unsigned logn)
{
    memcpy(expected, a, sizeof *a << logn);
    software_ntt(expected, logn);
    offloaded_mq_NTT(a, logn);
    compare("mq_NTT", a, expected, sizeof *a << logn);
}

void mq_iNTT(uint16_t *a, unsigned logn)
{
    memcpy(expected, a, sizeof *a << logn);
    software_intt(expected, logn);
    offloaded_mq_iNTT(a, logn);
    compare("mq_iNTT", a, expected, sizeof *a << logn);
}

int tercel_resident_verify(const uint16_t *hm, const int16_t *s2, const uint16_t *h, unsigned logn,
                           uint8_t *tmp)
{
    memcpy(scratch, h, sizeof *h << logn);
    reference_to_ntt_monty(scratch, logn);
    int expected_verdict = reference_verify_raw(hm, s2, scratch, logn, (uint8_t *)expected);
    int verdict = offloaded_tercel_resident_verify(hm, s2, h, logn, tmp);

    /* The reference leaves -s1 behind, and the glue s1. */
    for (size_t j = 0; j < (size_t)1 << logn; j++)
        expected[j] = (uint16_t)-expected[j];
    compare("verify_raw", tmp, expected, sizeof *expected << logn);
    compare("verify_raw", &verdict, &expected_verdict, sizeof verdict);
    return verdict;
}

/* The glue refuses more keys than the reference, so only a success has something to match. */
int tercel_resident_complete_private(int8_t *G, const int8_t *f, const int8_t *g, const int8_t *F,
                                     unsigned logn, uint8_t *tmp)
{
    int verdict = offloaded_tercel_resident_complete_private(G, f, g, F, logn, tmp);
    if (verdict) {
        int expected_verdict =
            reference_complete_private((int8_t *)expected, f, g, F, logn, (uint8_t *)scratch);
        compare("complete_private", &verdict, &expected_verdict, sizeof verdict);
        compare("complete_private", G, expected, sizeof *G << logn);
    }
    return verdict;
}
