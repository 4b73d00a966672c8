// Seeds mkSampler and draws from it. One unit serves all calls, so a seed finds it as the last
// draws left it. sampler.vlt opens the places inside it that are used here.

#include <cstring>

#include "Vtop___024root.h"
#include "unit.h"

#define INSIDE(name) pins.rootp->mkSampler__DOT__##name

// sampler.py has the same layouts. A draw stays all zeros if the unit gives no sample.
struct Draw {
    uint64_t result;
    uint32_t cycles;     // since the sample before it, or the seed
    uint32_t next_byte;  // in the buffer, after the attempt that was accepted
};

struct Attempt {
    uint32_t draw;
    uint16_t candidate, r, penalty;      // what the estimate was given
    uint16_t exact, compared, accepted;  // its path, its test bytes, and its verdict
};

static const size_t PATIENCE = 20000, BUFFER_BYTES = 512, DEVIATION_LATENCY = 5, UNDER_WAY = 2;
static const uint32_t IS_ONE_SHORT = 1 << 13, FRACTION_MASK = IS_ONE_SHORT - 1;

// Each run of `sharing` draws has one deviation. A draw starts `pauses[i]` cycles after it could.
// The `planted` bytes replace the generator's first.
EXPORT void sample(const uint64_t *seed, const uint8_t *planted, size_t planted_count,
                   const uint64_t *centres, const uint64_t *inverse_deviations, size_t sharing,
                   const uint8_t *pauses, Draw *draws, size_t count, Attempt *attempts,
                   size_t most_attempts) {
    static Unit &unit = *new Unit;
    Vtop &pins = unit.pins;

    pins.EN_start = pins.EN_setDeviation = pins.EN_add = pins.EN_multiply = 0;
    pins.EN_seed = 1;
    for (int i = 0; i < 8; i++) {
        pins.seed_half = seed[i];
        unit.tick();
    }
    pins.EN_seed = 0;

    size_t started = 0, finished = 0, deviated = 0, settling = 0, paused = 0, silence = 0;
    Attempt *attempt = attempts;
    while (finished < count && silence++ < PATIENCE && attempt < attempts + most_attempts) {
        if (finished == 0)
            std::memcpy(&INSIDE(candidates_random_store__DOT__words), planted, planted_count);

        // At other times the pins show the next operands, which must do no harm.
        pins.setDeviation_inverse = inverse_deviations[deviated % count];
        pins.start_centre = centres[started % count];
        pins.EN_setDeviation = finished == deviated;
        if (pins.EN_setDeviation) deviated += sharing, settling = DEVIATION_LATENCY;
        bool can_start = started < count && started < deviated && started < finished + UNDER_WAY;
        pins.EN_start = can_start && settling == 0 && paused++ == pauses[started];
        if (pins.EN_start) started++, paused = 0;
        if (settling) settling--;

        if (!attempt->compared) {
            attempt->draw = finished;
            attempt->candidate = INSIDE(candidates_queue_slot_0);
            uint32_t target = INSIDE(targets_slot_0)[0];
            attempt->r = target & IS_ONE_SHORT ? 0 : target & FRACTION_MASK;
            attempt->penalty = INSIDE(penalty);
            attempt->exact = INSIDE(isTesting);
        }
        size_t consumed = INSIDE(candidates_consumed);
        unit.tick();

        if (INSIDE(candidates_consumed) != consumed) {
            attempt->compared++;
            attempt->accepted = pins.hasSample || INSIDE(isHeldBack);
            if (!INSIDE(candidates_isLoneByte)) attempt++;
        }
        if (pins.hasSample) {
            uint32_t next_byte = INSIDE(candidates_consumed) % BUFFER_BYTES;
            draws[finished++] = {pins.sample, uint32_t(silence), next_byte};
            silence = 0;
        }
    }
}
