// Estimates how many routing tracks the nets want over each tile.
#pragma once

#include <numeric>

#include "design.h"

class Congestion {
public:
    Congestion(const Design &design, const std::vector<Point> &at)
        : design_(design), across_(design.width * design.height), down_(across_) {
        for (const auto &net : design.nets) add_spanning_tree(net, at);
        for (auto *tracks : {&across_, &down_}) {
            for (int pass = 0; pass < kBlurs; pass++) blur(*tracks, 1), blur(*tracks, design.width);
        }
    }

    // In the busier direction, mostly: a turn needs wires of both.
    float tracks(int tile) const {
        const auto [fewer, more] = std::minmax(across_[tile], down_[tile]);
        return 0.75f * more + 0.25f * fewer;
    }

    // What 99% of the tiles stay below.
    float nearly_most_tracks() const {
        std::vector<float> all(across_.size());
        for (size_t tile = 0; tile < all.size(); tile++) all[tile] = tracks(tile);
        std::sort(all.begin(), all.end());
        return all[0.99 * (all.size() - 1)];
    }

    float length() const { return length_; }

private:
    // Wires come in fixed lengths, so a connection takes this much more in each direction.
    static constexpr float kWaste = 1.1f;
    static constexpr int kBlurs = 3;  // The router takes detours of a few tiles.

    void add_spanning_tree(const std::vector<int> &net, const std::vector<Point> &at) {
        struct Pending {
            Point at, nearest;
        };
        std::vector<Pending> pending;
        for (const int cell : net) pending.push_back({at[cell], at[net[0]]});
        const auto gap = [](const Pending &p) { return distance(p.at, p.nearest); };
        while (!pending.empty()) {
            const auto next = std::min_element(pending.begin(), pending.end(),
                                               [&](auto &a, auto &b) { return gap(a) < gap(b); });
            const Point joined = next->at;
            add_wire(joined, next->nearest);
            *next = pending.back();
            pending.pop_back();
            for (Pending &other : pending) {
                if (distance(other.at, joined) < gap(other)) other.nearest = joined;
            }
        }
    }

    // Spread evenly over its box.
    void add_wire(Point a, Point b) {
        const int left = std::lround(std::min(a.x, b.x)), right = std::lround(std::max(a.x, b.x));
        const int top = std::lround(std::min(a.y, b.y)), bottom = std::lround(std::max(a.y, b.y));
        const int area = (right - left + 1) * (bottom - top + 1);
        if (area == 1) return;
        length_ += right - left + bottom - top;
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                across_[design_.tile(x, y)] += (right - left + kWaste) / area;
                down_[design_.tile(x, y)] += (bottom - top + kWaste) / area;
            }
        }
    }

    static void blur(std::vector<float> &map, size_t stride) {
        const std::vector<float> sharp = map;
        for (size_t i = stride; i + stride < map.size(); i++) {
            map[i] = (sharp[i - stride] + sharp[i] + sharp[i + stride]) / 3;
        }
    }

    const Design &design_;
    std::vector<float> across_, down_;
    float length_ = 0;
};
