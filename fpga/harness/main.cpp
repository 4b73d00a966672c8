// Runs the whole system, cycle by cycle, until standard input is closed. It prints the name of its
// serial port first. The ROM's contents come from the current folder.
//
//   +profile=FILE  where the cycles went
//   +state=FILE    every bit of the system at the end
//   +no-rest       evaluate Tercel in every cycle

#include <fstream>
#include <iostream>
#include <string>

#include "Vdevice.h"
#include "Vdevice__Syms.h"
#include "coprocessor.h"
#include "profiler.h"
#include "serial_line.h"

namespace {

constexpr unsigned kResetCycles = 4;
constexpr unsigned kCyclesBetweenFetches = 2048;
// By now the firmware has noticed the silence, and has nothing to do until the host speaks.
constexpr uint64_t kQuietCyclesBeforePause = 5 << 20;

std::string option(const std::string &name) {
    const std::string match = Verilated::commandArgsPlusMatch(name.c_str());
    return match.substr(match.find('=') + 1);
}

}  // namespace

int main(int argc, char **argv) {
    Verilated::commandArgs(argc, argv);
    const std::string profile_file = option("profile="), state_file = option("state=");
    Vdevice system;
    Coprocessor tercel(option("no-rest").empty());
    SerialLine line(CYCLES_PER_BIT);
    Profiler profiler;

    const auto cycle = [&] {
        system.clock = 0;
        system.eval();
        tercel.settle(system);
        tercel.rising_edge();
        system.clock = 1;
        system.eval();
    };

    system.serial_rx = 1;
    system.reset = 1;
    for (unsigned i = 0; i < kResetCycles; i++) cycle();
    system.reset = 0;
    std::cout << line.port() << std::endl;

    while (line.fetch(line.quiet_cycles() > kQuietCyclesBeforePause)) {
        for (unsigned i = 0; i < kCyclesBetweenFetches; i++) {
            system.serial_rx = line.tick(system.serial_tx);
            cycle();
            if (!profile_file.empty()) profiler.tick(*system.device->VexRiscv);
        }
    }

    if (!profile_file.empty()) {
        std::ofstream file(profile_file);
        profiler.write(file);
    }
    if (!state_file.empty()) {
        std::ofstream file(state_file, std::ios::binary);
        file.write(reinterpret_cast<const char *>(system.rootp->vlSymsp), sizeof(Vdevice__Syms));
        file << tercel.state();
    }
}
