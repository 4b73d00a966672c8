// The reference's keys and signatures on polynomials. Its source is included as it stands.

#include "sign.c"

enum { MAX_N = 1024 };

static fpr work[10 * MAX_N], expanded[15 * MAX_N];

static inner_shake256_context seeded(const uint8_t *seed, size_t length) {
    inner_shake256_context rng;
    inner_shake256_init(&rng);
    inner_shake256_inject(&rng, seed, length);
    inner_shake256_flip(&rng);
    return rng;
}

// `key` is f, g, F and G, one after the other.
void make_key(int8_t *key, uint16_t *h, size_t logn, const uint8_t *seed, size_t length) {
    inner_shake256_context rng = seeded(seed, length);
    size_t n = (size_t)1 << logn;
    Zf(keygen)(&rng, key, key + n, key + 2 * n, key + 3 * n, h, logn, (uint8_t *)work);
}

static fpr *next_draw;

static int watched_sampler(void *context, fpr centre, fpr inverse_sigma) {
    *next_draw++ = centre;
    *next_draw++ = inverse_sigma;
    return Zf(sampler)(context, centre, inverse_sigma);
}

// As sign_tree or sign_dyn, and returns the attempts, or 0 if `most_attempts` were too few.
int sign(int16_t *s2, fpr *draws, size_t most_attempts, size_t by_tree, const int8_t *key,
         const uint16_t *point, size_t logn, const uint8_t *seed, size_t length) {
    inner_shake256_context rng = seeded(seed, length);
    size_t n = (size_t)1 << logn;
    const int8_t *f = key, *g = f + n, *F = g + n, *G = F + n;
    uint8_t *tmp = (uint8_t *)work;
    Zf(expand_privkey)(expanded, f, g, F, G, logn, tmp);
    next_draw = draws;
    for (size_t attempts = 1; attempts <= most_attempts; attempts++) {
        sampler_context context = {.sigma_min = fpr_sigma_min[logn]};
        Zf(prng_init)(&context.p, &rng);
        if (by_tree ? do_sign_tree(watched_sampler, &context, s2, expanded, point, logn, work)
                    : do_sign_dyn(watched_sampler, &context, s2, f, g, F, G, point, logn, work))
            return (int)attempts;
    }
    return 0;
}
