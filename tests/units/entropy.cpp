// Feeds mkEntropySource one sample after another, and takes every word.

#include "unit.h"

static const int CYCLES_PER_SAMPLE = 128;

// `levels` has the rings for each sample, and `failed` gets the flag after each.
EXPORT void run(const uint8_t *levels, size_t count, uint8_t *failed, uint32_t *words,
                size_t *word_count) {
    Unit unit;
    Vtop &pins = unit.pins;
    *word_count = 0;
    for (size_t i = 0; i < count; i++) {
        pins.rings = levels[i];
        for (int cycle = 0; cycle < CYCLES_PER_SAMPLE; cycle++) {
            pins.EN_take = pins.hasWord;
            // A word that stays after it was taken shows as one too many.
            if (pins.hasWord || pins.word != 0) words[(*word_count)++ % count] = pins.word;
            unit.tick();
        }
        failed[i] = pins.failed;
    }
}
