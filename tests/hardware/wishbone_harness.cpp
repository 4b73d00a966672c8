// A Wishbone top level, with as much of the simulator's C interface as ports.py needs.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>

#include "Vtop.h"
#include "verilated.h"

struct Core {
    VerilatedContext context;
    std::unique_ptr<Vtop> top;
    uint64_t clock = 0;
};

#pragma GCC visibility push(default)
extern "C" {

void tercel_sim_step(Core *core, uint64_t cycles) {
    for (uint64_t edge = 0; edge < 2 * cycles; edge++) {
        core->top->CLK = edge % 2;
        core->top->eval();
    }
    core->clock += cycles;
}

Core *tercel_sim_open(int seed) {
    Core *core = new Core;
    core->context.randReset(2);
    core->context.randSeed(seed);
    core->top = std::make_unique<Vtop>(&core->context);
    core->top->RST_N = 0;
    tercel_sim_step(core, 1);
    core->top->RST_N = 1;
    return core;
}

void tercel_sim_close(Core *core) {
    Verilated::threadContextp(&core->context);
    core->top->final();
    delete core;
}

uint64_t tercel_sim_clock(Core *core) { return core->clock; }

void *tercel_sim_port(Core *core, const char *name, size_t *bytes) {
#define PORT(id) \
    if (!std::strcmp(name, #id)) return *bytes = sizeof core->top->id, &core->top->id;
    PORT(RST_N) PORT(irq) PORT(wb_cyc) PORT(wb_stb) PORT(wb_we) PORT(wb_adr) PORT(wb_sel)
    PORT(wb_dat_w) PORT(wb_ack) PORT(wb_err) PORT(wb_dat_r)
    return nullptr;
}

}  // extern "C"
#pragma GCC visibility pop
