// Gives mkDivider one operation in every `period` cycles.

#include "unit.h"

// The n-th result goes to place n, with the cycles since the n-th start. There is a spare place,
// for a result too many.
EXPORT void divide(const uint8_t *roots, const uint64_t *a, const uint64_t *b, uint64_t *results,
                   uint64_t *cycles, size_t count, size_t period) {
    Unit unit;
    size_t finished = 0;
    for (size_t cycle = 0; cycle < (count + 2) * period && finished <= count; cycle++) {
        // `result` is a Maybe of 64 bits.
        if (unit.pins.result[2] & 1) {
            results[finished] = VL_SET_QW(unit.pins.result.data());
            cycles[finished] = cycle - finished * period;
            finished++;
        }
        // After a start, the pins show the next operands, which must do no harm.
        size_t next = (cycle + period - 1) / period;
        unit.pins.EN_start = next < count && cycle % period == 0;
        unit.pins.start_root = roots[next % count];
        unit.pins.start_a = a[next % count];
        unit.pins.start_b = b[next % count];
        unit.tick();
    }
}
