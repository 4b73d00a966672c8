/* Signing: sample until the vector is short, and check it before it leaves. */

#include "resident.h"
#include "session.h"

/* At degree 512 or 1024 even a second attempt is rare; a broken core would make them endless. */
enum { MAX_ATTEMPTS = 64 };

void tercel_resident_sign(int16_t *sig, inner_shake256_context *rng, const int8_t *f,
                          const int8_t *g, const int8_t *F, const int8_t *G, const uint16_t *hm,
                          unsigned logn, uint8_t *tmp)
{
    /* The toy degree 2 has no tree to keep on the core. It is offloaded call by call. */
    if (logn < 2) {
        Zf(sign_dyn)(sig, rng, f, g, F, G, hm, logn, tmp);
        return;
    }

    size_t n = (size_t)1 << logn;
    const tercel_private_key key = {f, g, F, G};
    int16_t *s1 = (int16_t *)tmp, *s2 = s1 + n, *scratch = s2 + n;
    sampler_context context;
    context.sigma_min = fpr_sigma_min[logn];
    const tercel_sampler sampler = {Zf(sampler), &context};

    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        Zf(prng_init)(&context.p, rng);
        tercel_resident_sample(s1, s2, sampler, &key, hm, logn, (fpr *)tmp + n / 2);
        if (!Zf(is_short)(s1, s2, logn))
            continue;
        if (!tercel_resident_solves(s1, s2, &key, hm, logn, scratch))
            break;
        /* Only now, since `sig` may be `hm`. */
        memcpy(sig, s2, n * sizeof *sig);
        return;
    }
    tercel_session_fail(TERCEL_WRONG_RESULT);
}
