// The last stage: simulated annealing, too cool to undo the first stage's picture.
//
// It counts wire, the tiles that each net enters, the timing's springs, and crowding in a tile.
#pragma once

#include <cstdio>
#include <utility>

#include "congestion.h"
#include "tiles.h"
#include "timing.h"

class Annealing {
public:
    Annealing(const Design &design, Tiles &tiles, Timing &timing, Random &random)
        : design_(design), tiles_(tiles), timing_(timing), random_(random), pins_of_(design.cells.size()),
          at_(design.cells.size()), tile_seen_(design.width * design.height), cell_seen_(design.cells.size()) {
        for (const auto &cells : design.nets) {
            for (size_t i = 0; i < cells.size(); i++) {
                pins_of_[cells[i]].push_back({int(nets_.size()), int(pins_.size() + i)});
            }
            nets_.push_back({int(pins_.size()), int(cells.size())});
            pins_.resize(pins_.size() + cells.size());
        }
        for (size_t cell = 0; cell < at_.size(); cell++) note_position(cell);
        for (Net &net : nets_) net.cost = cost_of(net);
    }

    // Each cell's slot. One move can spoil a path that had no spring, so the best late step counts.
    std::vector<int> run() {
        std::pair<float, std::vector<int>> best{INFINITY, {}};
        for (int step = 0; step < kSteps; step++) {
            temperature_ = kFirstTemperature * std::pow(kLastTemperature / kFirstTemperature, step / (kSteps - 1.f));
            const float longest = update_springs();
            if (step % 40 == 0) report(step, longest);
            if (step > kSteps * 3 / 4) best = std::min(best, {longest, tiles_.slots()});
            for (int sweep = 0; sweep < kSweeps; sweep++) {
                for (const int cell : in_reading_order()) try_to_move(cell);
            }
        }
        return best.second;
    }

private:
    static constexpr int kSteps = 240, kSweeps = 2, kReach = 2;
    // In tiles of wire.
    static constexpr float kFirstTemperature = 1.5f, kLastTemperature = 0.15f;
    static constexpr float kEntryCost = 1.5f, kCrowdingCost = 1;

    struct Net {
        int first_pin, size;
        float cost = 0;
        uint32_t seen = 0;
    };
    struct Pin {
        int net, index;
    };
    struct Place {
        uint8_t x, y;
    };
    struct Exchange {
        int a, b, kind;
    };

    void report(int step, float longest) const {
        const Congestion congestion(design_, at_);
        std::printf("annealing %4d: wire %.0f, tracks %.0f, %.1f ns\n", step, congestion.length(),
                    congestion.nearly_most_tracks(), longest);
    }

    float update_springs() {
        const float longest = timing_.update(at_);
        springs_of_.assign(at_.size(), {});
        for (const Spring &spring : timing_.springs()) {
            springs_of_[spring.a].push_back(spring);
            springs_of_[spring.b].push_back({spring.b, spring.a, spring.weight});
        }
        return longest;
    }

    // A cell of each block. Neighbours share nets, which then stay in the cache.
    std::vector<int> in_reading_order() const {
        std::vector<int> cells;
        for (int slot = 0; slot < design_.width * design_.height * kSlots; slot++) {
            for (const int kind : {kLut, kFlipFlop}) {
                const int cell = tiles_.occupant(slot, kind);
                if (cell != Tiles::kEmpty && block_of(cell).cells[0] == cell) cells.push_back(cell);
            }
        }
        return cells;
    }

    const Block &block_of(int cell) const { return design_.blocks[design_.cells[cell].block]; }

    void note_position(int cell) {
        at_[cell] = tiles_.position(cell);
        for (const Pin &pin : pins_of_[cell]) pins_[pin.index] = {uint8_t(at_[cell].x), uint8_t(at_[cell].y)};
    }

    float cost_of(const Net &net) {
        int left = 255, right = 0, top = 255, bottom = 0, entered = 0;
        visit_++;
        for (int i = net.first_pin; i < net.first_pin + net.size; i++) {
            const int x = pins_[i].x, y = pins_[i].y;
            left = std::min(left, x), right = std::max(right, x);
            top = std::min(top, y), bottom = std::max(bottom, y);
            entered += std::exchange(tile_seen_[design_.tile(x, y)], visit_) != visit_;
        }
        const int width = right - left, height = bottom - top;
        const float branches = entered > 3 ? branching(entered) * std::sqrt(float(width * height)) : 0;
        return width + height + branches + kEntryCost * entered;
    }

    float crowding(int tile) const {
        const float excess = std::max(0.f, tiles_.room_taken(tile) - kSlots);
        return kCrowdingCost * excess * excess;
    }

    // Near where it is, or near a cell that it is wired to.
    Place destination(int cell) {
        const auto &pins = pins_of_[cell];
        Place centre{uint8_t(at_[cell].x), uint8_t(at_[cell].y)};
        int reach = kReach;
        if (!pins.empty() && block_of(cell).slots == 1 && random_.below(3) == 0) {
            const Net &net = nets_[pins[random_.below(pins.size())].net];
            centre = pins_[net.first_pin + random_.below(std::min(net.size, 4))], reach = random_.below(2);
        } else if (random_.below(2) == 0) {
            reach = 1;
        }
        return {uint8_t(centre.x + random_.within(reach)), uint8_t(centre.y + random_.within(reach))};
    }

    void try_to_move(int cell) {
        const auto [x, y] = destination(cell);
        const int from = tiles_.slot_of(cell), to = design_.tile(x, y), length = block_of(cell).tiles();
        if (!tiles_.has_logic(x, y) || !tiles_.has_logic(x + length - 1, y) || to == from / kSlots) return;
        exchanges_.clear();
        if (block_of(cell).slots > 1) {
            plan_whole_tiles(from / kSlots, to, length);
            if (apply_if_legal()) keep_or_undo(0);
            return;
        }
        const float crowding_before = crowding(from / kSlots) + crowding(to);
        for (int attempt = 0; attempt < 3; attempt++) {
            plan_one_slot(cell, to * kSlots + random_.below(kSlots));
            if (apply_if_legal()) return keep_or_undo(crowding(from / kSlots) + crowding(to) - crowding_before);
        }
    }

    void plan_one_slot(int cell, int to) {
        const int from = tiles_.slot_of(cell), kind = design_.cells[cell].kind, other = tiles_.occupant(to, kind);
        exchanges_ = {{from, to, kind}};
        if (block_of(cell).cells.size() > 1 || (other != Tiles::kEmpty && block_of(other).cells.size() > 1)) {
            exchanges_.push_back({from, to, kind == kLut ? kFlipFlop : kLut});
        }
    }

    // The leading tile goes first, since the two spans may overlap.
    void plan_whole_tiles(int from, int to, int length) {
        for (int i = 0; i < length * kSlots; i++) {
            const int offset = to < from ? i : length * kSlots - 1 - i;
            for (const int kind : {kLut, kFlipFlop}) {
                exchanges_.push_back({from * kSlots + offset, to * kSlots + offset, kind});
            }
        }
    }

    bool apply_if_legal() {
        for (const auto &[a, b, kind] : exchanges_) tiles_.exchange(a, b, kind);
        moved_.clear();
        move_++;
        for (const auto &[a, b, kind] : exchanges_) {
            for (const int cell : {tiles_.occupant(a, kind), tiles_.occupant(b, kind)}) {
                if (cell != Tiles::kEmpty && std::exchange(cell_seen_[cell], move_) != move_) moved_.push_back(cell);
            }
        }
        const bool legal = std::all_of(moved_.begin(), moved_.end(), [&](int cell) {
            const bool is_lut = design_.cells[cell].kind == kLut;
            return is_whole(block_of(cell)) && (is_lut || tiles_.agrees(tiles_.slot_of(cell)));
        });
        if (!legal) undo();
        return legal;
    }

    bool is_whole(const Block &block) const {
        if (block.cells.size() == 1) return true;
        const int start = tiles_.slot_of(block.cells[0]);
        if (block.slots > 1 && start % kSlots != 0) return false;
        return std::all_of(block.cells.begin(), block.cells.end(),
                           [&](int cell) { return tiles_.slot_of(cell) == start + design_.cells[cell].offset; });
    }

    void undo() {
        for (auto e = exchanges_.rbegin(); e != exchanges_.rend(); ++e) tiles_.exchange(e->a, e->b, e->kind);
    }

    float tension() const {
        float sum = 0;
        for (const int cell : moved_) {
            for (const auto &[a, b, weight] : springs_of_[cell]) {
                sum += (cell_seen_[b] == move_ ? weight / 2 : weight) * distance(at_[a], at_[b]);
            }
        }
        return sum;
    }

    void keep_or_undo(float change) {
        change -= tension();
        for (const int cell : moved_) note_position(cell);
        change += tension();
        new_costs_.clear();
        for (const int cell : moved_) {
            for (const Pin &pin : pins_of_[cell]) {
                Net &net = nets_[pin.net];
                if (std::exchange(net.seen, move_) == move_) continue;
                new_costs_.push_back({&net, cost_of(net)});
                change += new_costs_.back().second - net.cost;
            }
        }
        if (change <= 0 || random_.fraction() < std::exp(-change / temperature_)) {
            for (const auto &[net, cost] : new_costs_) net->cost = cost;
        } else {
            undo();
            for (const int cell : moved_) note_position(cell);
        }
    }

    const Design &design_;
    Tiles &tiles_;
    Timing &timing_;
    Random &random_;
    std::vector<Net> nets_;
    std::vector<Place> pins_;  // net by net
    std::vector<std::vector<Pin>> pins_of_;
    std::vector<std::vector<Spring>> springs_of_;
    std::vector<Point> at_;
    float temperature_ = 0;

    // The move in hand. Whatever is marked with the present count has been seen.
    std::vector<Exchange> exchanges_;
    std::vector<int> moved_;
    std::vector<std::pair<Net *, float>> new_costs_;
    std::vector<uint32_t> tile_seen_, cell_seen_;
    uint32_t visit_ = 0, move_ = 0;
};
