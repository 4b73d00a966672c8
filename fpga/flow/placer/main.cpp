// Places a packed ECP5 design so that it can be routed: placer DESIGN RESULT PERIOD_NS SEED
//
// The result has a line for each cell, with its column, row and slot.

#include <fstream>
#include <iostream>
#include <string>

#include "annealing.h"
#include "spreading.h"

int main(int argc, char **argv) try {
    if (argc != 5) throw std::invalid_argument("usage: placer DESIGN RESULT PERIOD_NS SEED");
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    std::ifstream input(argv[1]);
    const Design design(input);
    Timing timing(design, std::stof(argv[3]));
    Random random(std::stoll(argv[4]));

    Spreading spreading(design, timing, random);
    spreading.run();
    Tiles tiles(design, spreading.positions(), spreading.room());
    std::ofstream result(argv[2]);
    for (const int slot : Annealing(design, tiles, timing, random).run()) {
        const Point at = tiles.position_of_slot(slot);
        result << at.x << ' ' << at.y << ' ' << slot % kSlots << '\n';
    }
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
