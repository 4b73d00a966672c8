// Which cell is in which slot, and the second stage: the nearest legal slot for each block.
#pragma once

#include <array>
#include <stdexcept>
#include <tuple>

#include "design.h"

class Tiles {
public:
    static constexpr int kEmpty = -1;

    Tiles(const Design &design, const std::vector<Point> &wanted, const std::vector<float> &room)
        : design_(design), room_(room), is_logic_row_(design.height), slot_of_(wanted.size()) {
        occupants_.resize(design.width * design.height * kSlots, {kEmpty, kEmpty});
        for (const int row : design.logic_rows) is_logic_row_[row] = true;
        // The hardest to fit go first: long chains, and then whatever has a flip-flop.
        const auto difficulty = [&](const Block *block) {
            return std::tuple(block->slots, block->cells.size(), design.cells[block->cells[0]].kind);
        };
        std::vector<const Block *> order;
        for (const Block &block : design.blocks) order.push_back(&block);
        std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return difficulty(a) > difficulty(b); });
        for (const Block *block : order) {
            const int first = block->cells[0];
            if (design.cells[first].is_logic()) {
                put_near(*block, {wanted[first].x - design.cells[first].offset / kSlots, wanted[first].y});
            } else {
                slot_of_[first] = design.tile(wanted[first]) * kSlots;
            }
        }
    }

    const std::vector<int> &slots() const { return slot_of_; }
    int slot_of(int cell) const { return slot_of_[cell]; }
    int occupant(int slot, int kind) const { return occupants_[slot][kind]; }

    Point position(int cell) const { return position_of_slot(slot_of_[cell]); }
    Point position_of_slot(int slot) const {
        const int tile = slot / kSlots;
        return {float(tile % design_.width), float(tile / design_.width)};
    }

    bool has_logic(int x, int y) const {
        return x >= design_.first_column && x <= design_.last_column && y >= 0 && y < design_.height && is_logic_row_[y];
    }

    void exchange(int a, int b, int kind) {
        std::swap(occupants_[a][kind], occupants_[b][kind]);
        for (const int slot : {a, b}) {
            if (occupants_[slot][kind] != kEmpty) slot_of_[occupants_[slot][kind]] = slot;
        }
    }

    // Whether the flip-flop in this slot, if any, can share its controls with its neighbours.
    bool agrees(int slot) const {
        if (occupants_[slot][kFlipFlop] == kEmpty) return true;
        const Cell &cell = design_.cells[occupants_[slot][kFlipFlop]];
        const int first = slot - slot % kSlots;
        for (int other = first; other < first + kSlots; other++) {
            if (occupants_[other][kFlipFlop] == kEmpty) continue;
            const Cell &neighbour = design_.cells[occupants_[other][kFlipFlop]];
            if (neighbour.tile_controls != cell.tile_controls) return false;
            if (other == (slot ^ 1) && neighbour.slice_controls != cell.slice_controls) return false;
        }
        return true;
    }

    float room_taken(int tile) const {
        float sum = 0;
        for (int slot = tile * kSlots; slot < (tile + 1) * kSlots; slot++) {
            for (const int cell : occupants_[slot]) sum += cell == kEmpty ? 0 : room_[cell];
        }
        return sum;
    }

private:
    void put_near(const Block &block, Point wanted) {
        // The first stage spread the cells over the rows of DSPs and block RAMs too.
        const auto &rows = design_.logic_rows;
        const float depth = (wanted.y - rows.front()) / (rows.back() - rows.front());
        const int x0 = std::lround(wanted.x), y0 = rows[std::lround(depth * (rows.size() - 1))];
        for (int reach = 0; reach < design_.width + design_.height; reach++) {
            for (int dx = -reach; dx <= reach; dx++) {
                for (const int side : {-1, 1}) {
                    const int x = x0 + dx, y = y0 + side * (reach - std::abs(dx));
                    if (!has_logic(x, y) || !has_logic(x + block.tiles() - 1, y)) continue;
                    const int tile = design_.tile(x, y);
                    if (room_taken(tile) > kSlots + reach) continue;
                    for (int slot = 0; slot < (block.slots > 1 ? 1 : kSlots); slot++) {
                        if (try_put(block, tile * kSlots + slot)) return;
                    }
                }
            }
        }
        throw std::runtime_error("the chip has no room left for a cell");
    }

    bool try_put(const Block &block, int start) {
        const auto place = [&](int cell) -> int & {
            slot_of_[cell] = start + design_.cells[cell].offset;
            return occupants_[slot_of_[cell]][design_.cells[cell].kind];
        };
        const auto all = [&](auto holds) { return std::all_of(block.cells.begin(), block.cells.end(), holds); };
        if (!all([&](int cell) { return place(cell) == kEmpty; })) return false;
        for (const int cell : block.cells) place(cell) = cell;
        if (all([&](int cell) { return agrees(slot_of_[cell]); })) return true;
        for (const int cell : block.cells) place(cell) = kEmpty;
        return false;
    }

    const Design &design_;
    const std::vector<float> &room_;
    std::vector<char> is_logic_row_;
    std::vector<int> slot_of_;
    std::vector<std::array<int, 2>> occupants_;  // by slot and kind
};
