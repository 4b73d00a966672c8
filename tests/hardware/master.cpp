// A bus master that stalls at random. It moves rows of numbers over channels, and ports.py says what
// they mean. It knows a core only by its ports' addresses, so it serves every build.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <random>
#include <vector>

namespace {

enum Outcome { FINE, HUNG, ANSWER_TO_NOTHING, ANSWER_CHANGED };

struct Port {
    void *place;
    size_t bytes, bits;

    uint64_t get() const {
        uint64_t value = 0;
        std::memcpy(&value, place, bytes);
        return value;
    }

    void set(uint64_t value) const {
        value &= ~uint64_t{0} >> (64 - bits);
        std::memcpy(place, &value, bytes);
    }
};

struct Channel {
    bool sends;
    Port valid, ready;
    std::vector<Port> fields;
    uint64_t *row = nullptr;
    size_t rows_left = 0;
    bool paused = false, held = false;

    void next_row() { row += fields.size(), rows_left--; }
};

class Master {
   public:
    using Step = void (*)(void *core, uint64_t cycles);

    Master(Step step, void *core, uint64_t seed, uint64_t patience)
        : step(step), core(core), patience(patience), random(seed) {}

    // With `cycles` it stops after just so many, finished or not.
    Outcome exchange(bool wishbone, const size_t *counts, uint64_t *rows, uint64_t cycles) {
        for (Channel &channel : channels) {
            channel.row = rows, channel.rows_left = *counts++, channel.held = false;
            rows += channel.rows_left * channel.fields.size();
        }
        constexpr unsigned STALL_PERCENT[] = {0, 0, 5, 25};
        stall_percent = STALL_PERCENT[random() % 4];
        outcome = FINE;
        for (uint64_t cycle = 0, last_move = 0; cycles ? cycle < cycles : !finished(); cycle++) {
            if (wishbone ? wishbone_cycle() : axi_cycle()) last_move = cycle;
            if (cycle - last_move > patience) outcome = HUNG;
            if (outcome) break;
        }
        return outcome;
    }

    std::vector<Channel> channels;

   private:
    bool chance(unsigned percent) { return random() % 100 < percent; }

    bool finished() const {
        for (const Channel &channel : channels)
            if (channel.rows_left) return false;
        return true;
    }

    // Pauses come in runs, now and then long enough to fill the slave's buffers.
    bool pauses(Channel &channel) { return channel.paused = chance(channel.paused ? 70 : stall_percent); }

    // A row once offered stays until it is taken. Between rows the wires carry noise.
    bool offer(Channel &channel) {
        if (channel.held) return true;
        const bool valid = channel.rows_left && !pauses(channel);
        channel.valid.set(valid);
        for (size_t i = 0; i < channel.fields.size(); i++)
            channel.fields[i].set(valid ? channel.row[i] : random());
        return valid;
    }

    bool collect(Channel &channel, bool valid) {
        if (valid && !channel.rows_left) outcome = ANSWER_TO_NOTHING;
        if (!valid && channel.held) outcome = ANSWER_CHANGED;
        if (!valid || outcome) return false;
        for (size_t i = 0; i < channel.fields.size(); i++) {
            if (channel.held && channel.row[i] != channel.fields[i].get()) outcome = ANSWER_CHANGED;
            channel.row[i] = channel.fields[i].get();
        }
        return true;
    }

    // No AXI output depends on an input within the cycle, so each can be read before the step.
    bool axi_cycle() {
        bool moved = false;
        for (Channel &channel : channels) {
            if (!channel.sends) channel.ready.set(!pauses(channel));
            const bool valid = channel.sends ? offer(channel) : collect(channel, channel.valid.get());
            channel.held = valid && !channel.ready.get();
            if (valid && !channel.held) channel.next_row(), moved = true;
        }
        step(core, 1);
        return moved;
    }

    // The request's valid and ready are stb and cyc, and its first field is we. The answer's valid
    // and ready are ack and err.
    bool wishbone_cycle() {
        Channel &request = channels[0], &answer = channels[1];
        const bool answered = request.held && collect(answer, answer.valid.get() || answer.ready.get());
        const bool gives_up = request.held && !answered && !request.row[0] && chance(stall_percent / 4);
        if (gives_up) request.held = false, request.paused = true, request.ready.set(0);
        else if (offer(request)) request.held = true, request.ready.set(1);
        else request.ready.set(chance(50));
        step(core, 1);
        if (!request.held && (answer.valid.get() || answer.ready.get())) outcome = ANSWER_TO_NOTHING;
        if (answered) request.held = false, request.next_row(), answer.next_row();
        return answered;
    }

    const Step step;
    void *const core;
    const uint64_t patience;
    std::mt19937_64 random;
    unsigned stall_percent = 0;
    Outcome outcome = FINE;
};

}  // namespace

extern "C" {

// The core counts as hung once nothing has moved for `patience` cycles.
Master *master_open(Master::Step step, void *core, uint64_t seed, uint64_t patience) {
    return new Master(step, core, seed, patience);
}

void master_close(Master *master) { delete master; }

// The ports are valid, ready, and then the fields.
void master_add_channel(Master *master, bool sends, const Port *ports, size_t count) {
    master->channels.push_back({sends, ports[0], ports[1], {ports + 2, ports + count}});
}

// `rows` holds each channel's `counts` rows in turn: those to send, or room for those to come.
int master_exchange(Master *master, bool wishbone, const size_t *counts, uint64_t *rows, uint64_t cycles) {
    return master->exchange(wishbone, counts, rows, cycles);
}

}  // extern "C"
