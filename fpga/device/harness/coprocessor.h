// Tercel's Verilog as a model of its own, so that it need not be evaluated while it rests.
//
// It costs many times what the rest of the system does, and is idle in most cycles. It rests only
// once a clock edge has been seen to change no bit of its state, and wakes when it is addressed.
#pragma once

#include <cstring>
#include <string_view>
#include <vector>

#include "Vdevice.h"
#include "Vtercel.h"
#include "Vtercel__Syms.h"

class Coprocessor {
public:
    explicit Coprocessor(bool may_rest) : may_rest_(may_rest), before_(state().size()) {}

    // The first half of a cycle: the bus has settled, and the core answers it.
    void settle(Vdevice &system) {
        selected_ = system.reset || system.tercel_wb_cyc || !may_rest_;
        if (selected_) unselected_cycles_ = 0, resting_ = false;
        if (resting_) return;
        core_.CLK = 0;
        core_.RST_N = !system.reset;
        core_.wb_cyc = system.tercel_wb_cyc;
        if (selected_) {  // Wishbone gives the other signals no meaning without CYC.
            core_.wb_stb = system.tercel_wb_stb;
            core_.wb_we = system.tercel_wb_we;
            core_.wb_adr = system.tercel_wb_adr;
            core_.wb_sel = system.tercel_wb_sel;
            // In a read it is whatever the CPU had at hand, which is no state of the core.
            core_.wb_dat_w = system.tercel_wb_we ? system.tercel_wb_dat_w : 0;
        }
        core_.eval();
        system.tercel_wb_dat_r = core_.wb_dat_r;
        system.tercel_wb_ack = core_.wb_ack;
        system.tercel_wb_err = core_.wb_err;
        system.tercel_irq = core_.irq;
        if (!selected_) look_for_rest();
    }

    void rising_edge() {
        if (resting_) return;
        core_.CLK = 1;
        core_.eval();
    }

    // Every register, memory and wire of the core.
    std::string_view state() const {
        return {reinterpret_cast<const char *>(core_.rootp->vlSymsp), sizeof(Vtercel__Syms)};
    }

private:
    static constexpr unsigned kCyclesBetweenLooks = 64;  // A look copies all its memory.

    void look_for_rest() {
        const unsigned phase = unselected_cycles_++ % kCyclesBetweenLooks;
        if (phase == kCyclesBetweenLooks - 2) {
            std::memcpy(before_.data(), state().data(), before_.size());
        } else if (phase == kCyclesBetweenLooks - 1) {
            resting_ = std::memcmp(before_.data(), state().data(), before_.size()) == 0;
        }
    }

    Vtercel core_;
    const bool may_rest_;
    std::vector<char> before_;
    bool selected_ = false, resting_ = false;
    unsigned unselected_cycles_ = 0;
};
