// The first stage: positions that need not be whole, by gradient descent in the manner of ePlace.
//
// Nets pull, and two fields push ever harder: one shares out the flip-flops, and one the room.
// Where tracks run short, cells are given more room than they fill.
#pragma once

#include <array>
#include <cstdio>

#include "congestion.h"
#include "field.h"
#include "matching.h"
#include "timing.h"

class Spreading {
public:
    Spreading(const Design &design, Timing &timing, Random &random)
        : design_(design),
          timing_(timing),
          low_{float(design.first_column), float(design.logic_rows.front())},
          high_{float(design.last_column), float(design.logic_rows.back())},
          capacity_(design.logic_slots() / ((high_.x - low_.x + 1) * (high_.y - low_.y + 1))),
          layers_{Layer{{low_, high_}}, Layer{{low_, high_}}},
          at_(design.cells.size()),
          pull_(design.cells.size()) {
        for (const Cell &cell : design.cells) {
            layers_[kRoom].sizes.push_back(least_room(cell));
            layers_[kFlipFlops].sizes.push_back(cell.kind == kFlipFlop ? kFlipFlopSize : 0);
        }
        for (const Block &block : design.blocks) {
            const float x = (low_.x + high_.x - block.tiles()) / 2, y = (low_.y + high_.y) / 2;
            ahead_.push_back({x + random.fraction(), y + random.fraction()});
        }
        for (Layer &layer : layers_) {
            layer.first_filler = ahead_.size();
            for (int i = 0; i < kFillers; i++) {
                ahead_.push_back({low_.x + random.fraction() * (high_.x - low_.x),
                                  low_.y + random.fraction() * (high_.y - low_.y)});
            }
        }
    }

    // Nesterov's method, with the step that the last change of the gradient suggests.
    void run() {
        std::vector<Point> settled = ahead_, last_ahead, last_slope;
        float step = 1;
        for (int round = 0; round < kMostRounds && !(inflations_ == kInflations && overflow_ < kEven); round++) {
            const std::vector<Point> slope = gradient();
            if (round > 0) step = std::min(1.5f * step, norm(ahead_, last_ahead) / norm(slope, last_slope));
            last_ahead = ahead_, last_slope = slope;
            const float momentum = std::min(kMomentum, round / (round + 3.f));
            for (size_t i = 0; i < ahead_.size(); i++) {
                const Point next = inside(i, {ahead_[i].x - step * slope[i].x, ahead_[i].y - step * slope[i].y});
                ahead_[i] = inside(i, {next.x + momentum * (next.x - settled[i].x),
                                       next.y + momentum * (next.y - settled[i].y)});
                settled[i] = next;
            }
            if (round % kRoundsPerReview == 0) review(round);
        }
        move_to_sites(design_, at_);
    }

    const std::vector<Point> &positions() const { return at_; }
    // For each cell, in slots.
    const std::vector<float> &room() const { return layers_[kRoom].sizes; }

private:
    enum { kRoom, kFlipFlops };
    static constexpr int kFillers = 10'000, kMostRounds = 3000, kRoundsPerReview = 10, kInflations = 20;
    static constexpr float kMomentum = 0.97f, kGrowth = 1.015f, kFirstStrength = 1e-4f;
    // Shares of the cells' room that overlaps.
    static constexpr float kUntangled = 0.7f, kRoughlyEven = 0.25f, kEven = 0.12f;
    static constexpr float kFlipFlopSize = 1.3f;  // Unlike enables and resets leave some unusable.
    static constexpr float kMostTracks = 42, kMostRoom = 4;
    static constexpr float kSoftness = 4;  // in tiles, when half the room overlaps
    static constexpr float kAnchor = 3, kAnchorAtStrength = 0.02f;

    // Fillers take up what the cells leave, so that those need not spread over the whole chip.
    struct Layer {
        Field field;
        std::vector<float> sizes = {};
        size_t first_filler = 0;
        float strength = kFirstStrength, overflow = 1;
    };

    static float least_room(const Cell &cell) { return cell.kind == kLut ? 1 : cell.kind == kFlipFlop ? 0.1f : 0; }
    static float sum(const std::vector<float> &values) { return std::accumulate(values.begin(), values.end(), 0.); }

    static float norm(const std::vector<Point> &a, const std::vector<Point> &b) {
        double squares = 1e-12;
        for (size_t i = 0; i < a.size(); i++) squares += std::pow(a[i].x - b[i].x, 2) + std::pow(a[i].y - b[i].y, 2);
        return std::sqrt(squares);
    }

    Point inside(size_t body, Point at) const {
        const int overhang = body < design_.blocks.size() ? design_.blocks[body].tiles() - 1 : 0;
        return {std::clamp(at.x, low_.x, high_.x - overhang), std::clamp(at.y, low_.y, high_.y)};
    }

    // For each block and filler, divided by how stiffly it is held.
    std::vector<Point> gradient() {
        std::vector<Point> slope(ahead_.size());
        for (size_t i = 0; i < at_.size(); i++) {
            const Cell &cell = design_.cells[i];
            at_[i] = {ahead_[cell.block].x + cell.offset / kSlots, ahead_[cell.block].y};
            pull_[i] = {};
        }
        const float softness = kSoftness * std::pow(10.f, 2 * overflow_ - 1);
        add_nets(&Point::x, softness);
        add_nets(&Point::y, softness);
        add_springs(softness);
        add_anchors();
        for (Layer &layer : layers_) add_field(layer, slope);
        overflow_ = layers_[kRoom].overflow;
        for (size_t block = 0; block < design_.blocks.size(); block++) {
            float stiffness = 0.1f;
            for (const int cell : design_.blocks[block].cells) {
                slope[block].x += pull_[cell].slope.x, slope[block].y += pull_[cell].slope.y;
                stiffness += pull_[cell].stiffness;
            }
            slope[block].x /= stiffness, slope[block].y /= stiffness;
        }
        return slope;
    }

    // A net's extent is smoothed as the difference of two exponentially weighted means.
    void add_nets(float Point::*axis, float softness) {
        std::vector<std::array<double, 2>> powers(at_.size());
        for (size_t i = 0; i < at_.size(); i++) {
            const double power = std::exp(double{at_[i].*axis} / softness);
            powers[i] = {power, 1 / power};
        }
        for (const auto &net : design_.nets) {
            double up = 0, down = 0, high = 0, low = 0;
            for (const int cell : net) {
                up += powers[cell][0], high += powers[cell][0] * (at_[cell].*axis);
                down += powers[cell][1], low += powers[cell][1] * (at_[cell].*axis);
            }
            up = 1 / up, down = 1 / down, high *= up, low *= down;
            const float weight = 1 + branching(net.size() / 1.5f) / 2, sharpness = 1 / softness;
            for (const int cell : net) {
                const float here = at_[cell].*axis;
                pull_[cell].slope.*axis += weight * (powers[cell][0] * up * (1 + (here - high) * sharpness) -
                                                     powers[cell][1] * down * (1 - (here - low) * sharpness));
                pull_[cell].stiffness += weight * sharpness / net.size();
            }
        }
    }

    void add_springs(float softness) {
        for (const auto &[a, b, weight] : timing_.springs()) {
            for (const auto axis : {&Point::x, &Point::y}) {
                const float gap = at_[a].*axis - at_[b].*axis;
                const float force = weight * gap / (std::abs(gap) + softness);
                pull_[a].slope.*axis += force, pull_[b].slope.*axis -= force;
            }
            pull_[a].stiffness += weight / softness, pull_[b].stiffness += weight / softness;
        }
    }

    // DSPs and block RAMs are drawn to sites, which are shared out anew as the picture forms.
    void add_anchors() {
        const float strength = kAnchor * (layers_[kRoom].strength / kAnchorAtStrength);
        for (size_t i = 0; i < anchors_.size(); i++) {
            if (design_.cells[i].is_logic()) continue;
            pull_[i].slope.x += strength * (at_[i].x - anchors_[i].x);
            pull_[i].slope.y += strength * (at_[i].y - anchors_[i].y);
            pull_[i].stiffness += strength;
        }
    }

    void add_field(Layer &layer, std::vector<Point> &slope) {
        Field &field = layer.field;
        const float used = sum(layer.sizes), filler = std::max(0.f, design_.logic_slots() - used) / kFillers;
        field.clear();
        for (size_t i = 0; i < at_.size(); i++) {
            if (layer.sizes[i] > 0) field.add(at_[i], layer.sizes[i]);
        }
        layer.overflow = field.overflow(capacity_) / std::max(1.f, used);
        for (int i = 0; i < kFillers; i++) field.add(ahead_[layer.first_filler + i], filler);
        field.solve();
        for (size_t i = 0; i < at_.size(); i++) {
            if (layer.sizes[i] == 0) continue;
            const Point push = field.push(at_[i]);
            const float charge = layer.strength * layer.sizes[i];
            pull_[i].slope.x -= charge * push.x, pull_[i].slope.y -= charge * push.y;
            pull_[i].stiffness += charge * capacity_;
        }
        for (size_t i = layer.first_filler; i < layer.first_filler + kFillers; i++) {
            const Point push = field.push(ahead_[i]);
            slope[i] = {-push.x / (capacity_ + filler) * 0.5f, -push.y / (capacity_ + filler) * 0.5f};
        }
        const bool waits = inflations_ < kInflations && layer.overflow < kRoughlyEven;
        if (!waits && layer.overflow > kEven) layer.strength *= kGrowth;
    }

    void review(int round) {
        anchors_ = at_;
        move_to_sites(design_, anchors_);
        if (overflow_ > kUntangled) return;
        const float longest = timing_.update(at_);
        const Congestion congestion(design_, at_);
        if (overflow_ < 1.2f * kRoughlyEven && inflations_ < kInflations) inflate(congestion);
        if (round % 50 != 0) return;
        std::printf("spreading %4d: overlap %.2f, wire %.0f, tracks %.0f, %.1f ns\n", round, overflow_,
                    congestion.length(), congestion.nearly_most_tracks(), longest);
    }

    void inflate(const Congestion &congestion) {
        std::vector<float> &sizes = layers_[kRoom].sizes, least(sizes.size());
        for (size_t i = 0; i < sizes.size(); i++) {
            least[i] = least_room(design_.cells[i]);
            const float factor = std::pow(congestion.tracks(design_.tile(at_[i])) / kMostTracks, 0.4f);
            sizes[i] = std::clamp(sizes[i] * factor, least[i], kMostRoom * least[i]);
        }
        // On a full chip the room goes to those that need it most.
        const float most = std::max<float>(design_.logic_slots(), 1.01f * sum(least));
        while (sum(sizes) > most) {
            for (size_t i = 0; i < sizes.size(); i++) sizes[i] = std::max(least[i], 0.995f * sizes[i]);
        }
        inflations_++;
    }

    struct Pull {
        Point slope;
        float stiffness;
    };

    const Design &design_;
    Timing &timing_;
    const Point low_, high_;
    const float capacity_;  // of a tile, if the rows of DSPs and block RAMs had their share
    std::array<Layer, 2> layers_;
    std::vector<Point> ahead_;         // of blocks, then fillers
    std::vector<Point> at_, anchors_;  // of cells
    std::vector<Pull> pull_;
    float overflow_ = 1;
    int inflations_ = 0;
};
