// The reference's division, root and sampler, as oracles. Its source is included as it stands.

#include "inner.h"

void quotients(const fpr *a, const fpr *b, fpr *results, size_t count) {
    for (size_t i = 0; i < count; i++) results[i] = fpr_div(a[i], b[i]);
}

void roots(const fpr *a, fpr *results, size_t count) {
    for (size_t i = 0; i < count; i++) results[i] = fpr_sqrt(a[i]);
}

enum { MOST_ATTEMPTS = 51, BYTES_BEFORE_COMPARING = 2 };

// What one call of the sampler did. reference.py has the same layout.
typedef struct {
    fpr result;
    uint16_t next_byte;               // in the buffer, afterwards
    uint8_t attempts;
    uint8_t dropped_ends;             // attempts that found too few bytes left in the buffer
    uint8_t exhausted_ends;           // attempts that took its last byte
    uint8_t compared[MOST_ATTEMPTS];  // bytes, in each attempt
} draw;

static draw trace;

// Each attempt begins with this.
static uint64_t traced_u64(prng *p) {
    size_t before = p->ptr;
    uint64_t value = prng_get_u64(p);
    trace.dropped_ends += p->ptr < before;
    if (trace.attempts == MOST_ATTEMPTS) abort();
    trace.compared[trace.attempts++] = (uint8_t)-BYTES_BEFORE_COMPARING;
    return value;
}

static unsigned traced_u8(prng *p) {
    unsigned value = prng_get_u8(p);
    trace.exhausted_ends += p->ptr == 0;
    trace.compared[trace.attempts - 1]++;
    return value;
}

#define prng_get_u64 traced_u64
#define prng_get_u8 traced_u8
#include "sign.c"

static draw traced(sampler_context *context, fpr centre, fpr inverse_deviation) {
    memset(&trace, 0, sizeof trace);
    trace.result = fpr_of(Zf(sampler)(context, centre, inverse_deviation));
    trace.next_byte = (uint16_t)context->p.ptr;
    return trace;
}

static int accepts_at_once(sampler_context context, fpr centre, fpr inverse_deviation) {
    return traced(&context, centre, inverse_deviation).attempts == 1;
}

// Of two neighbouring centres in (0, 1) between which the next attempt's verdict changes, the one
// that the last bit of `centre` picks. There the verdict hangs on the last bits of the exponential.
static fpr on_the_edge(const sampler_context *context, fpr centre, fpr inverse_deviation) {
    fpr ends[2] = {fpr_scaled(1, -20), fpr_one - 1};
    int at_low_end = accepts_at_once(*context, ends[0], inverse_deviation);
    if (at_low_end == accepts_at_once(*context, ends[1], inverse_deviation)) return centre;
    while (ends[1] - ends[0] > 1) {
        fpr middle = (ends[0] + ends[1]) / 2;
        ends[accepts_at_once(*context, middle, inverse_deviation) != at_low_end] = middle;
    }
    return ends[centre & 1];
}

// The generator's 56 bytes, and then sigma_min.
static sampler_context seeded(const uint64_t seed[8]) {
    sampler_context context = {.sigma_min = seed[7]};
    memcpy(context.p.state.d, seed, 56);
    Zf(prng_refill)(&context.p);
    return context;
}

// The `planted` bytes replace the generator's first. Moves the `aimed` centres to an edge.
void samples(const uint64_t *seed, const uint8_t *planted, size_t planted_count, fpr *centres,
             const fpr *inverse_deviations, const uint8_t *aimed, draw *draws, size_t count) {
    sampler_context context = seeded(seed);
    memcpy(context.p.buf.d, planted, planted_count);
    for (size_t i = 0; i < count; i++) {
        if (aimed[i]) centres[i] = on_the_edge(&context, centres[i], inverse_deviations[i]);
        draws[i] = traced(&context, centres[i], inverse_deviations[i]);
    }
}

int half_gaussian(const uint8_t bytes[9]) {
    prng p = {.ptr = 0};
    memcpy(p.buf.d, bytes, 9);
    memset(&trace, 0, sizeof trace);
    return Zf(gaussian0_sampler)(&p);
}
