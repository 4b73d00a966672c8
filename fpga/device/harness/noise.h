// A model of the ring oscillators, which a simulator cannot run. It says nothing of real ones.
#pragma once

#include <cstdint>
#include <random>
#include <stdexcept>
#include <string>

class Noise {
public:
    // "fair" is random, "biased" has nine ones in ten, and "stuck" only zeros. "alternating" has no
    // entropy but passes the health tests, so that a test can know the device's seed.
    explicit Noise(const std::string &kind)
        : alternates_(kind == "alternating"),
          is_one_(kind == "stuck" ? 0 : kind == "biased" ? 0.9 : 0.5) {
        if (!alternates_ && kind != "fair" && kind != "biased" && kind != "stuck") {
            throw std::invalid_argument("there is no noise called " + kind);
        }
    }

    // The rings' levels in the next cycle. Only their sum counts, so one ring moves.
    uint8_t tick() {
        if (cycle_++ % kCyclesPerSample == 0) level_ = alternates_ ? !level_ : is_one_(generator_);
        return level_;
    }

private:
    static constexpr unsigned kCyclesPerSample = 128;

    const bool alternates_;
    std::bernoulli_distribution is_one_;
    std::mt19937_64 generator_{std::random_device{}()};
    unsigned cycle_ = 0;
    bool level_ = false;
};
