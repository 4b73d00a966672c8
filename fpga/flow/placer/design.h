// What is to be placed, and where it may go, as fpga/flow/placement.py writes it.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <istream>
#include <vector>

constexpr int kSlots = 8;  // in a tile. Each has a LUT and a flip-flop, and two make a slice.

enum Kind { kLut, kFlipFlop, kDsp, kRam };

struct Point {
    float x, y;
};

inline float distance(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

struct Cell {
    int kind, block;
    int offset;  // in slots from the start of its block, to the right
    // Flip-flops share a tile only if these agree, and likewise a slice.
    int tile_controls, slice_controls;

    bool is_logic() const { return kind <= kFlipFlop; }
};

// Cells that move as one: a LUT with its flip-flop, a carry chain, or a cell alone.
struct Block {
    std::vector<int> cells;
    int slots = 1;  // With more than one, it starts at a tile's first.

    int tiles() const { return (slots + kSlots - 1) / kSlots; }
};

// A step of a path: from a timing node, along a wire from one cell to another, and through that.
struct Arc {
    int from, to, driver, load;
    float logic_ns;
};

struct Site {
    int kind;
    Point at;
};

struct Design {
    int width, height, first_column, last_column;
    std::vector<int> logic_rows;
    std::vector<Site> sites;  // of DSPs and block RAMs
    std::vector<Cell> cells;
    std::vector<Block> blocks;
    std::vector<std::vector<int>> nets;  // their cells, each once
    std::vector<Arc> arcs;               // each after all that lead to its `from`
    int timing_nodes;

    explicit Design(std::istream &in) {
        in.exceptions(std::ios::failbit);
        const auto read_each = [&](auto &items, auto read) {
            size_t count;
            in >> count;
            items.resize(count);
            for (auto &item : items) read(item);
        };
        const auto read_number = [&](int &number) { in >> number; };
        in >> width >> height >> first_column >> last_column >> timing_nodes;
        read_each(logic_rows, read_number);
        read_each(sites, [&](Site &site) { in >> site.kind >> site.at.x >> site.at.y; });
        read_each(cells, [&](Cell &cell) {
            in >> cell.kind >> cell.block >> cell.offset >> cell.tile_controls >> cell.slice_controls;
        });
        read_each(nets, [&](std::vector<int> &net) { read_each(net, read_number); });
        read_each(arcs, [&](Arc &a) { in >> a.from >> a.to >> a.driver >> a.load >> a.logic_ns; });

        for (size_t index = 0; index < cells.size(); index++) {
            const Cell &cell = cells[index];
            blocks.resize(std::max<size_t>(blocks.size(), cell.block + 1));
            blocks[cell.block].cells.push_back(index);
            blocks[cell.block].slots = std::max(blocks[cell.block].slots, cell.offset + 1);
        }
    }

    int columns() const { return last_column - first_column + 1; }
    int logic_slots() const { return kSlots * columns() * logic_rows.size(); }
    int tile(int x, int y) const { return y * width + x; }
    int tile(Point at) const { return tile(std::lround(at.x), std::lround(at.y)); }
};

// A tree through this many tiles is longer than half its box's perimeter by this many mean sides.
inline float branching(float tiles) { return 0.7f * std::max(0.f, std::sqrt(tiles) - 1.73f); }

// The standard library's distributions differ from one implementation to the next.
class Random {
public:
    explicit Random(uint64_t seed) : state_(seed) {}

    int below(int limit) { return uint64_t{next()} * limit >> 32; }
    int within(int reach) { return below(2 * reach + 1) - reach; }
    float fraction() { return (next() >> 8) * 0x1p-24f; }

private:
    uint32_t next() {
        state_ = state_ * 6364136223846793005u + 1442695040888963407u;
        return state_ >> 32;
    }

    uint64_t state_;
};
