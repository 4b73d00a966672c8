// Gives mkEstimate an attempt in each cycle. estimate.vlt opens the register between its stages.

#include "Vtop___024root.h"
#include "unit.h"

EXPORT void estimate(const uint64_t *attempts, uint64_t *comparisons, uint8_t *verdicts,
                     size_t count) {
    static Unit &unit = *new Unit;
    Vtop &pins = unit.pins;
    for (size_t i = 0; i <= count; i++) {
        pins.EN_put = i < count;
        pins.put_operands = attempts[i % count];
        unit.tick();
        if (i < count) comparisons[i] = pins.rootp->mkEstimate__DOT__comparison;
        if (i > 0) verdicts[i - 1] = pins.result;
    }
}
