// Gives mkEstimate an attempt in each cycle. estimate.vlt opens the registers between its stages.

#include "Vtop___024root.h"
#include "unit.h"

#define INSIDE(name) pins.rootp->mkEstimate__DOT__##name

EXPORT void estimate(const uint64_t *attempts, uint64_t *distances, uint64_t *limits,
                     uint64_t *half_squares, uint64_t *verdicts, size_t count) {
    static Unit &unit = *new Unit;
    Vtop &pins = unit.pins;
    for (size_t i = 0; i < count + 2; i++) {
        pins.EN_put = i < count;
        pins.put_operands = attempts[i % count];
        unit.tick();
        if (i >= 1 && i <= count) {
            distances[i - 1] = INSIDE(distance);
            limits[i - 1] = INSIDE(limits_stage_0);
        }
        if (i >= 2) {
            half_squares[i - 2] = INSIDE(halfSquare);
            verdicts[i - 2] = pins.result;
        }
    }
}
