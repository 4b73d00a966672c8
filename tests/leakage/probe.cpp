// A power trace: for each cycle, how many bits of the design's registers, nets and SRAM words
// differ from the cycle before. It follows one model: the one that was made last before its start.

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <vector>

#include "Vtop__Dpi.h"
#include "verilated.h"
#include "verilated_syms.h"

namespace {

// Most of the design rests in any one cycle, so the search for changes goes by cache lines.
constexpr size_t WORDS = 8;
struct alignas(WORDS * sizeof(uint64_t)) Line {
    uint64_t words[WORDS];
};

class Signals {
   public:
    Signals() {
        std::vector<std::pair<uintptr_t, uintptr_t>> places;
        for (const auto &[_, scope] : *Verilated::threadContextp()->scopeNameMap())
            if (scope->varsp())
                for (const auto &[_, signal] : *scope->varsp()) {
                    const auto start = reinterpret_cast<uintptr_t>(signal.datap());
                    if (!signal.isParam()) places.emplace_back(start, start + signal.totalSize());
                }
        // They all lie in one object, among variables of Verilator's own, which the mask hides.
        std::sort(places.begin(), places.end());
        const uintptr_t first = places.front().first / sizeof(Line) * sizeof(Line);
        now = reinterpret_cast<const Line *>(first);
        mask.resize((places.back().second - first + sizeof(Line) - 1) / sizeof(Line));
        for (const auto &[start, end] : places)
            std::memset(reinterpret_cast<char *>(mask.data()) + (start - first), 0xff, end - start);
        before.assign(now, now + mask.size());
    }

    uint32_t toggles() {
        uint32_t count = 0;
        for (size_t i = 0; i < before.size(); i++) {
            uint64_t changed = 0;
            for (size_t j = 0; j < WORDS; j++) changed |= now[i].words[j] ^ before[i].words[j];
            if (!changed) continue;
            for (size_t j = 0; j < WORDS; j++) {
                const uint64_t flipped = now[i].words[j] ^ before[i].words[j];
                count += __builtin_popcountll(flipped & mask[i].words[j]);
            }
            before[i] = now[i];
        }
        return count;
    }

   private:
    const Line *now;
    std::vector<Line> before, mask;
};

Signals *signals;
uint32_t *trace;
size_t room, cycles;

}  // namespace

void tercel_probe_cycle() {
    if (cycles++ < room) *trace++ = signals->toggles();
}

#pragma GCC visibility push(default)
extern "C" {

// Records the next `count` cycles.
void tercel_probe_start(uint32_t *into, size_t count) {
    if (!signals) signals = new Signals;
    signals->toggles();
    trace = into, room = count, cycles = 0;
}

// How many cycles have passed since the start, recorded or not.
size_t tercel_probe_stop() { return room = 0, cycles; }

}  // extern "C"
#pragma GCC visibility pop
