// A module that powers up with random registers, and is then reset.

#include <cstddef>
#include <cstdint>

#include "Vtop.h"

#define EXPORT extern "C" __attribute__((visibility("default")))

class Unit {
    struct Context : VerilatedContext {
        Context() {
            randReset(2);
            randSeed(1);
        }
    } context;

  public:
    Vtop pins{&context};

    Unit() {
        pins.RST_N = 0;
        tick();
        pins.RST_N = 1;
    }

    void tick() {
        for (int level = 0; level < 2; level++) {
            pins.CLK = level;
            pins.eval();
        }
    }
};
