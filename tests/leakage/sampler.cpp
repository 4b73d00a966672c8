// Draws from mkSampler one step at a time, so that sampler.py can say where a trace begins and ends.

#include "unit.h"

static const int DEVIATION_LATENCY = 5, PATIENCE = 20000;
static Unit *unit;
static bool has_ended;
static uint64_t sample;

static void tick() {
    Vtop &pins = unit->pins;
    unit->tick();
    pins.EN_seed = pins.EN_setDeviation = pins.EN_start = 0;
    if (pins.hasSample) has_ended = true, sample = pins.sample;
}

// From the generator's 56 bytes, and sigma_min.
EXPORT void seed(const uint64_t *halves) {
    if (!unit) unit = new Unit;
    Vtop &pins = unit->pins;
    pins.EN_setDeviation = pins.EN_start = pins.EN_add = pins.EN_multiply = 0;
    for (int i = 0; i < 8; i++) {
        pins.EN_seed = 1, pins.seed_half = halves[i];
        tick();
    }
}

// Takes `cycles`, whether the sample comes sooner or later.
EXPORT void begin_draw(uint64_t centre, uint64_t inverse_deviation, int cycles) {
    Vtop &pins = unit->pins;
    has_ended = false;
    pins.EN_setDeviation = 1, pins.setDeviation_inverse = inverse_deviation;
    for (int cycle = 0; cycle < cycles; cycle++) {
        if (cycle == DEVIATION_LATENCY) pins.EN_start = 1, pins.start_centre = centre;
        tick();
    }
}

// Waits for the sample, and for the generator to rest. False if the unit hangs.
EXPORT bool end_draw(uint64_t *result) {
    for (int waited = 0; !has_ended || unit->pins.generating; waited++) {
        if (waited == PATIENCE) return false;
        tick();
    }
    return *result = sample, true;
}
