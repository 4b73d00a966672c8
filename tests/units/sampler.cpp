// Seeds mkSampler and draws from it. One unit serves all calls, so a seed finds it as the last
// draws left it. sampler.vlt opens the two places inside it that are used here.

#include <cstring>

#include "Vtop___024root.h"
#include "unit.h"

// sampler.py has the same layout. All zeros if the unit gave no result.
struct Draw {
    uint64_t result;
    uint32_t cycles;     // from the start to the result
    uint32_t next_byte;  // in the buffer, after the attempt that was accepted
};

static const size_t PATIENCE = 20000, BUFFER_BYTES = 512;

// Each draw starts `pauses[i]` cycles after the unit is ready. The `planted` bytes replace the
// generator's first.
EXPORT void sample(const uint64_t *seed, const uint8_t *planted, size_t planted_count,
                   const uint64_t *centres, const uint64_t *inverse_deviations,
                   const uint8_t *pauses, Draw *draws, size_t count) {
    static Unit &unit = *new Unit;
    Vtop &pins = unit.pins;

    pins.EN_start = 0;
    pins.EN_seed = 1;
    for (int i = 0; i < 8; i++) {
        pins.seed_half = seed[i];
        unit.tick();
    }
    pins.EN_seed = 0;

    size_t started = 0, finished = 0, paused = 0, silence = 0;
    while (finished < count && silence++ < PATIENCE) {
        if (finished == 0)
            std::memcpy(&pins.rootp->mkSampler__DOT__candidates_bytes_store__DOT__words, planted,
                        planted_count);
        if (!pins.ready && started > 0)
            draws[started - 1].next_byte =
                pins.rootp->mkSampler__DOT__candidates_queue_slot_0 % BUFFER_BYTES;
        if (unit.has_result()) {
            draws[finished++].result = unit.result();
            silence = 0;
        }
        pins.EN_start = pins.ready && started < count && paused++ == pauses[started];
        // After a start, the pins show the next operands, which must do no harm.
        pins.start_centre = centres[started % count];
        pins.start_inverseDeviation = inverse_deviations[started % count];
        if (pins.EN_start) started++, paused = 0;
        for (size_t i = finished; i < started; i++) draws[i].cycles++;
        unit.tick();
    }
}
