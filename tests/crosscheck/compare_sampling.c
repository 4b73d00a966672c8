/* Sampling on the core. The glue runs first, and its calls to the sampler are recorded. Then the
 * reference's do_sign_dyn must ask the same questions, bit for bit, and gets the same answers. */

#include "sign.c"

#include "compare.h"
#include "resident.h"

__typeof__(tercel_resident_sample) offloaded_tercel_resident_sample;

typedef struct {
    tercel_sampler sampler;
    size_t recorded, replayed;
    struct {
        fpr centre, inverse_deviation;
        int sample;
    } calls[2 * MAX_DEGREE];
} recording;

static int record(void *context, fpr centre, fpr inverse_deviation)
{
    recording *r = context;
    int sample = r->sampler.sample(r->sampler.context, centre, inverse_deviation);
    r->calls[r->recorded].centre = centre;
    r->calls[r->recorded].inverse_deviation = inverse_deviation;
    r->calls[r->recorded++].sample = sample;
    return sample;
}

static int replay(void *context, fpr centre, fpr inverse_deviation)
{
    recording *r = context;
    compare("sampler centre", &r->calls[r->replayed].centre, &centre, sizeof(fpr));
    compare("sampler deviation", &r->calls[r->replayed].inverse_deviation, &inverse_deviation,
            sizeof(fpr));
    return r->calls[r->replayed++].sample;
}

void tercel_resident_sample(int16_t *s1, int16_t *s2, tercel_sampler sampler,
                            const tercel_private_key *key, const uint16_t *hm, unsigned logn,
                            fpr *tmp)
{
    static recording r;
    static fpr scratch[9 * MAX_DEGREE];
    static int16_t expected_s2[MAX_DEGREE];

    r.sampler = sampler;
    r.recorded = r.replayed = 0;
    offloaded_tercel_resident_sample(s1, s2, (tercel_sampler){record, &r}, key, hm, logn, tmp);
    int is_short = reference_is_short(s1, s2, logn);
    int expected_short =
        do_sign_dyn(replay, &r, expected_s2, key->f, key->g, key->F, key->G, hm, logn, scratch);

    compare("do_sign_dyn", &r.recorded, &r.replayed, sizeof r.recorded);
    compare("do_sign_dyn", &is_short, &expected_short, sizeof is_short);
    /* The reference gives out only a short vector: s1 at the start of its scratch space. */
    if (expected_short) {
        compare("do_sign_dyn", s1, scratch, sizeof *s1 << logn);
        compare("do_sign_dyn", s2, expected_s2, sizeof *s2 << logn);
    }
}
