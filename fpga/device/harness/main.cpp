// Runs the whole system, cycle by cycle, until standard input is closed. It prints the name of its
// serial port first. The ROM's contents come from the current folder.
//
//   +flash=FILE    the flash's cells
//   +noise=KIND    see noise.h
//   +profile=FILE  where the cycles went
//   +state=FOLDER  every bit of the system at the end, as the files tercel and others
//   +no-rest       evaluate Tercel in every cycle

#include <fstream>
#include <iostream>
#include <string>

#include "Vdevice.h"
#include "Vdevice__Syms.h"
#include "coprocessor.h"
#include "flash_pins.h"
#include "noise.h"
#include "profiler.h"
#include "serial_line.h"

namespace {

constexpr unsigned kResetCycles = 4;
// The firmware clears the RAM and reads the flash before it listens. A request sent sooner would have
// to be repeated.
constexpr unsigned kBootCycles = 800'000;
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
    const std::string profile_file = option("profile="), state_folder = option("state=");
    Vdevice system;
    Coprocessor tercel(option("no-rest").empty());
    SerialLine line(CYCLES_PER_BIT);
    FlashPins flash(option("flash="));
    Noise noise(option("noise="));
    Profiler profiler;

    const auto cycle = [&] {
        system.clock = 0;
        system.rings = noise.tick();
        flash.tick(system);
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
    for (unsigned i = 0; i < kBootCycles; i++) cycle();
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
    if (!state_folder.empty()) {
        std::ofstream(state_folder + "/tercel", std::ios::binary) << tercel.state();
        std::ofstream(state_folder + "/others", std::ios::binary)
            .write(reinterpret_cast<const char *>(system.rootp->vlSymsp), sizeof(Vdevice__Syms));
    }
}
