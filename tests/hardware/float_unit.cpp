// Streams pairs of operands through one pipelined unit, chosen by -D, one pair in every cycle.

#include <cstddef>
#include <cstdint>

#include "Vtop.h"

static void put(Vtop &unit, uint64_t a, uint64_t b) {
    unit.EN_put = 1;
#if defined(mkFloatMultiplier)
    unit.EN_putDigits = 0;
    unit.put_a = a;
    unit.put_b = b;
#else
    VL_SET_WQ(unit.put_operands.data() + 2, a);
    VL_SET_WQ(unit.put_operands.data(), b);
#endif
}

static void get(Vtop &unit, uint64_t *results) {
#if defined(mkFloatSumAndDifference)
    results[0] = VL_SET_QW((unit.result.data() + 2));
    results[1] = VL_SET_QW(unit.result.data());
#else
    results[0] = unit.result;
#endif
}

// `results` has two places for each pair.
extern "C" __attribute__((visibility("default"))) void stream(
    const uint64_t *a, const uint64_t *b, uint64_t *results, size_t count, size_t latency) {
    VerilatedContext context;
    Vtop unit(&context);
    for (size_t cycle = 0; cycle < count + latency - 1; cycle++) {
        if (cycle < count) put(unit, a[cycle], b[cycle]);
        for (int level = 0; level < 2; level++) {
            unit.CLK = level;
            unit.eval();
        }
        if (cycle + 1 >= latency) get(unit, results + 2 * (cycle + 1 - latency));
    }
    unit.final();
}
