// Samples the CPU's call stack from outside, so that profiling changes no cycle.
#pragma once

#include <cstdint>
#include <map>
#include <ostream>
#include <utility>
#include <vector>

#include "Vdevice_VexRiscv.h"

class Profiler {
public:
    void tick(const Vdevice_VexRiscv &cpu) {
        if (cpu.lastStageIsValid) {
            if (std::exchange(entering_, false)) stack_.end()[-2] = cpu.lastStagePc;
            stack_.back() = cpu.lastStagePc;
        }
        if (++phase_ == kCyclesPerSample) {
            phase_ = 0;
            cycles_[stack_] += kCyclesPerSample;
        }
        if (cpu.lastStageIsFiring) follow(cpu.lastStageInstruction);
    }

    // A line for each stack: its cycles, and its addresses from the outermost.
    void write(std::ostream &out) const {
        for (const auto &[stack, cycles] : cycles_) {
            out << cycles;
            for (const uint32_t address : stack) out << ' ' << address;
            out << '\n';
        }
    }

private:
    static constexpr unsigned kCyclesPerSample = 31;  // A prime, which few loops keep step with.
    static constexpr uint32_t kOpcodeAndTarget = 0xFFF, kJalRa = 0x0EF, kJalrRa = 0x0E7;
    static constexpr uint32_t kReturn = 0x00008067;

    void follow(uint32_t instruction) {
        const uint32_t low_bits = instruction & kOpcodeAndTarget;
        if (low_bits == kJalRa || low_bits == kJalrRa) {
            const uint32_t call = stack_.back();
            stack_.insert(stack_.end(), {call, call});
            entering_ = true;
        } else if (instruction == kReturn && stack_.size() > 1) {
            stack_.resize(stack_.size() - 2);
        }
    }

    // Each call adds its entry and its present address, which a tail call takes to another function.
    std::vector<uint32_t> stack_{0};
    bool entering_ = false;
    std::map<std::vector<uint32_t>, uint64_t> cycles_;
    unsigned phase_ = 0;
};
