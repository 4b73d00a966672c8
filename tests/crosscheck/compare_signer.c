/* A signer's steps. The core runs first, while a probe on the Verilog reports each call of its
 * sampler. Then the reference must make the same calls, bit for bit, and get the same vector. */

/* compare_sampling.c has these too. */
#pragma weak reference_expand_privkey
#pragma weak reference_gaussian0_sampler
#pragma weak reference_sampler
#pragma weak reference_sign_dyn
#pragma weak reference_sign_tree
#include "sign.c"

#include "chip.h"
#include "compare.h"
#include "signer.h"
#include "tercel_signer_map.h"

__typeof__(tercel_signer_inject) offloaded_tercel_signer_inject;
__typeof__(tercel_signer_extract) offloaded_tercel_signer_extract;
__typeof__(tercel_signer_hash_to_point) offloaded_tercel_signer_hash_to_point;
__typeof__(tercel_signer_sign_dyn) offloaded_tercel_signer_sign_dyn;
__typeof__(tercel_signer_expand_privkey) offloaded_tercel_signer_expand_privkey;
__typeof__(tercel_signer_sign_tree) offloaded_tercel_signer_sign_tree;
__typeof__(tercel_signer_verify) offloaded_tercel_signer_verify;

enum { MAX_CALLS = 64 * 2 * MAX_DEGREE };

static struct {
    fpr centre, inverse_deviation;
} calls[MAX_CALLS];
static size_t seen, replayed;

static uint16_t point[MAX_DEGREE];
static int8_t G[MAX_DEGREE];
static fpr expanded_key[15 * MAX_DEGREE], scratch[9 * MAX_DEGREE];

/* variants.py gives this to the probe. */
void compare_note_sample(fpr centre, fpr inverse_deviation)
{
    if (seen < MAX_CALLS) {
        calls[seen].centre = centre;
        calls[seen++].inverse_deviation = inverse_deviation;
    }
}

static int compare_and_sample(void *context, fpr centre, fpr inverse_deviation)
{
    if (replayed == seen)
        compare("sampler calls", &seen, &(size_t){seen + 1}, sizeof seen);
    compare("sampler centre", &calls[replayed].centre, &centre, sizeof(fpr));
    compare("sampler deviation", &calls[replayed].inverse_deviation, &inverse_deviation,
            sizeof(fpr));
    replayed++;
    return reference_sampler(context, centre, inverse_deviation);
}

static void fetch_point(unsigned logn)
{
    tercel_chip_get_integers((int16_t *)point, TERCEL_SIGNER_POINT, logn);
}

void tercel_signer_inject(inner_shake256_context *sc, const uint8_t *in, size_t len)
{
    inner_shake256_context expected = *sc;
    inner_shake256_inject(&expected, in, len);
    offloaded_tercel_signer_inject(sc, in, len);
    compare("shake256_inject", sc, &expected, sizeof expected);
}

void tercel_signer_extract(inner_shake256_context *sc, uint8_t *out, size_t len)
{
    inner_shake256_context expected = *sc;
    offloaded_tercel_signer_extract(sc, out, len);
    for (size_t j = 0; j < len; j++) {
        uint8_t byte;
        inner_shake256_extract(&expected, &byte, 1);
        compare("shake256_extract", &out[j], &byte, 1);
    }
    compare("shake256_extract", sc, &expected, sizeof expected);
}

void tercel_signer_hash_to_point(const inner_shake256_context *sc, unsigned logn)
{
    inner_shake256_context copy = *sc;
    reference_hash_to_point_vartime(&copy, (uint16_t *)scratch, logn);
    offloaded_tercel_signer_hash_to_point(sc, logn);
    fetch_point(logn);
    compare("hash_to_point", point, scratch, sizeof *point << logn);
}

/* The core keeps its G to itself, but every centre depends on it. */
static void complete(const int8_t *f, const int8_t *g, const int8_t *F, unsigned logn)
{
    int verdict = reference_complete_private(G, f, g, F, logn, (uint8_t *)scratch);
    compare("complete_private", &(int){1}, &verdict, sizeof verdict);
}

/* Repeats the signature that took `before` to `after`. Without f, it is by the expanded key. */
static void repeat(const char *name, const int16_t *sig, inner_shake256_context before,
                   const inner_shake256_context *after, const int8_t *f, const int8_t *g,
                   const int8_t *F, unsigned logn)
{
    static int16_t expected[MAX_DEGREE];
    sampler_context context = {.sigma_min = fpr_sigma_min[logn]};
    fetch_point(logn);
    replayed = 0;
    for (int is_short = 0; !is_short;) {
        const samplerZ samp = compare_and_sample;
        reference_prng_init(&context.p, &before);
        if (f)
            is_short = do_sign_dyn(samp, &context, expected, f, g, F, G, point, logn, scratch);
        else
            is_short = do_sign_tree(samp, &context, expected, expanded_key, point, logn, scratch);
    }
    compare("sampler calls", &seen, &replayed, sizeof seen);
    compare(name, sig, expected, sizeof *sig << logn);
    compare("generator", after, &before, sizeof before);
}

void tercel_signer_sign_dyn(int16_t *sig, inner_shake256_context *rng, const int8_t *f,
                            const int8_t *g, const int8_t *F, unsigned logn, uint8_t *tmp)
{
    inner_shake256_context before = *rng;
    seen = 0;
    offloaded_tercel_signer_sign_dyn(sig, rng, f, g, F, logn, tmp);
    complete(f, g, F, logn);
    repeat("sign_dyn", sig, before, rng, f, g, F, logn);
}

void tercel_signer_expand_privkey(const int8_t *f, const int8_t *g, const int8_t *F, unsigned logn,
                                  uint8_t *tmp)
{
    offloaded_tercel_signer_expand_privkey(f, g, F, logn, tmp);
    complete(f, g, F, logn);
    reference_expand_privkey(expanded_key, f, g, F, G, logn, (uint8_t *)scratch);
}

void tercel_signer_sign_tree(int16_t *sig, inner_shake256_context *rng, unsigned logn, uint8_t *tmp)
{
    inner_shake256_context before = *rng;
    seen = 0;
    offloaded_tercel_signer_sign_tree(sig, rng, logn, tmp);
    repeat("sign_tree", sig, before, rng, NULL, NULL, NULL, logn);
}

int tercel_signer_verify(const int16_t *s2, const uint16_t *h, unsigned logn)
{
    static uint16_t transformed[MAX_DEGREE];
    fetch_point(logn);
    memcpy(transformed, h, sizeof *h << logn);
    reference_to_ntt_monty(transformed, logn);
    int expected = reference_verify_raw(point, s2, transformed, logn, (uint8_t *)scratch);
    int verdict = offloaded_tercel_signer_verify(s2, h, logn);
    compare("verify_raw", &verdict, &expected, sizeof verdict);
    return verdict;
}
