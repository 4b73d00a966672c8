// Estimates each path's delay from distances, and pulls the cells of slow ones together.
#pragma once

#include "design.h"

// A cost of `weight` for each tile between two cells.
struct Spring {
    int a, b;
    float weight;
};

class Timing {
public:
    Timing(const Design &design, float period_ns)
        : design_(design), period_ns_(period_ns), weights_(design.arcs.size()) {}

    // Returns the longest path's delay. Weights change slowly, or paths would take turns as that.
    float update(const std::vector<Point> &at) {
        const auto &arcs = design_.arcs;
        std::vector<float> delay(arcs.size()), before(design_.timing_nodes), after(before);
        for (size_t i = 0; i < arcs.size(); i++) {
            const Arc &arc = arcs[i];
            delay[i] = arc.logic_ns + (has_wire(arc) ? wire_ns(at[arc.driver], at[arc.load]) : 0);
            before[arc.to] = std::max(before[arc.to], before[arc.from] + delay[i]);
        }
        const float longest = *std::max_element(before.begin(), before.end());
        const float aim = std::max(kShareOfPeriod * period_ns_, kShareOfLongest * longest);
        springs_.clear();
        for (size_t i = arcs.size(); i-- > 0;) {
            const Arc &arc = arcs[i];
            after[arc.from] = std::max(after[arc.from], delay[i] + after[arc.to]);
            const float excess = (before[arc.from] + delay[i] + after[arc.to]) / aim - 1;
            weights_[i] = kMemory * weights_[i] + kGain * std::max(0.f, excess);
            if (weights_[i] > kNegligible && has_wire(arc)) {
                springs_.push_back({arc.driver, arc.load, weights_[i]});
            }
        }
        return longest;
    }

    const std::vector<Spring> &springs() const { return springs_; }

private:
    // What is left of the period is for the router's detours.
    static constexpr float kShareOfPeriod = 0.85f, kShareOfLongest = 0.88f;
    static constexpr float kMemory = 0.995f, kGain = 8, kNegligible = 0.02f;

    static bool has_wire(const Arc &arc) { return arc.driver != arc.load; }

    static float wire_ns(Point from, Point to) {
        const float tiles = distance(from, to);
        return 0.4f + 0.1f * std::min(tiles, 4.f) + 0.075f * tiles;
    }

    const Design &design_;
    const float period_ns_;
    std::vector<float> weights_;
    std::vector<Spring> springs_;
};
