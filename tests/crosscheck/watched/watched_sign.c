/* In place of the reference's sign.c: the same, but sign_tree records each call of its sampler. */

#define falcon_inner_sign_tree unwatched_sign_tree
#include "sign.c"
#undef falcon_inner_sign_tree

enum { MAX_CALLS = 64 * 2 * 1024 };

fpr watched[MAX_CALLS][2];
size_t watched_bytes;

static int record_and_sample(void *context, fpr centre, fpr inverse_deviation)
{
    const size_t call = watched_bytes / sizeof *watched;
    if (call < MAX_CALLS) {
        watched[call][0] = centre;
        watched[call][1] = inverse_deviation;
        watched_bytes += sizeof *watched;
    }
    return Zf(sampler)(context, centre, inverse_deviation);
}

void Zf(sign_tree)(int16_t *sig, inner_shake256_context *rng, const fpr *expanded_key,
                   const uint16_t *point, unsigned logn, uint8_t *tmp)
{
    sampler_context context = {.sigma_min = fpr_sigma_min[logn]};
    do
        Zf(prng_init)(&context.p, rng);
    while (!do_sign_tree(record_and_sample, &context, sig, expanded_key, point, logn, (fpr *)tmp));
}
