// An event-driven simulator of two-valued gates with inertial delays, which counts each net's
// activity. A node is one gate together with the net that it drives. Times are in picoseconds.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

namespace {

enum Role : uint8_t { GATE_INPUT, FLIP_FLOP_CLOCK, MEMORY_CLOCK };

// What a change of the source's value reaches. circuit.py lays it out alike.
struct Sink {
    uint32_t source;
    uint32_t target;   // a node, or a memory
    uint32_t operand;  // the input's bit in the truth table's index, or the node that is sampled
    uint16_t delay[2][2];  // by the source's new value, and the target's
    Role role;
};

struct Node {
    uint64_t table;
    int64_t time_high;  // less the present time, while the value is 1
    uint32_t due;
    uint32_t toggles;
    uint32_t first_sink;
    uint8_t inputs;
    bool value;
    bool next;  // differs from the value while a change is due
};

struct Memory {
    uint32_t enable, write;
    std::vector<uint32_t> address, mask, data, result;
    std::vector<uint8_t> bits;
    uint64_t reads = 0, writes = 0;
};

class Simulator {
   public:
    // The sinks are sorted by source.
    Simulator(const uint64_t *tables, size_t count, std::vector<Sink> sorted, uint32_t seed)
        : nodes(count + 1), sinks(std::move(sorted)), settled(count), random(seed) {
        size_t slots = 1;
        for (const Sink &sink : sinks) {
            nodes[sink.source + 1].first_sink++;
            for (const auto &delays : sink.delay)
                while (slots <= std::max(delays[0], delays[1])) slots *= 2;
        }
        wheel.resize(slots);
        for (size_t n = 0; n < count; n++) {
            nodes[n].table = tables[n];
            nodes[n + 1].first_sink += nodes[n].first_sink;
            drive(n, tables[n] & 1, 0);
        }
    }

    void add_memory(Memory memory) {
        memory.bits.resize(memory.data.size() << memory.address.size());
        for (uint8_t &bit : memory.bits) bit = random() & 1;
        memories.push_back(std::move(memory));
    }

    void scramble_flip_flops() {
        for (const Sink &sink : sinks)
            if (sink.role == FLIP_FLOP_CLOCK) drive(sink.target, random() & 1, 0);
    }

    // A change that is taken back before it is due never happens.
    void drive(uint32_t n, bool value, uint32_t delay) {
        Node &node = nodes[n];
        if (value == node.next) return;
        node.next = value;
        if (value == node.value) return;
        node.due = now + delay;
        wheel[node.due & (wheel.size() - 1)].push_back(n);
    }

    void advance(uint64_t time) {
        for (const uint64_t end = now + time; now < end; now++) {
            std::vector<uint32_t> &slot = wheel[now & (wheel.size() - 1)];
            for (size_t i = 0; i < slot.size(); i++) {  // a delay of 0 adds to the slot
                const Node &node = nodes[slot[i]];
                if (node.next != node.value && node.due == static_cast<uint32_t>(now))
                    toggle(slot[i]);
            }
            slot.clear();
        }
    }

    void note_settled_values() {
        for (size_t n = 0; n < settled.size(); n++)
            settled[n] += (settled[n] & 1) != nodes[n].value;
    }

    void read_counters(uint64_t *out) const {
        for (size_t n = 0; n < settled.size(); n++) {
            *out++ = nodes[n].toggles;
            *out++ = settled[n];
            *out++ = nodes[n].time_high + (nodes[n].value ? now : 0);
        }
    }

    bool value(uint32_t n) const { return nodes[n].value; }

    std::vector<Memory> memories;

   private:
    void toggle(uint32_t n) {
        Node &node = nodes[n];
        const bool high = node.value = node.next;
        node.toggles++;
        node.time_high += high ? -now : now;
        for (uint32_t s = node.first_sink, end = nodes[n + 1].first_sink; s < end; s++) {
            const Sink &sink = sinks[s];
            if (sink.role == GATE_INPUT) {
                Node &gate = nodes[sink.target];
                gate.inputs ^= 1 << sink.operand;
                const bool output = gate.table >> gate.inputs & 1;
                drive(sink.target, output, sink.delay[high][output]);
            } else if (high && sink.role == FLIP_FLOP_CLOCK) {
                const bool data = value(sink.operand);
                drive(sink.target, data, sink.delay[high][data]);
            } else if (high) {
                access(memories[sink.target]);
            }
        }
    }

    // A read sets the result's nodes at once. Flip-flops on the same clock then put them out.
    void access(Memory &memory) {
        if (!value(memory.enable)) return;
        const size_t width = memory.data.size(), lane = width / memory.mask.size();
        size_t row = 0;
        for (size_t i = 0; i < memory.address.size(); i++) row |= value(memory.address[i]) << i;
        uint8_t *word = &memory.bits[row * width];
        if (value(memory.write)) {
            memory.writes++;
            for (size_t i = 0; i < width; i++)
                if (value(memory.mask[i / lane])) word[i] = value(memory.data[i]);
        } else {
            memory.reads++;
            for (size_t i = 0; i < width; i++)
                nodes[memory.result[i]].value = nodes[memory.result[i]].next = word[i];
        }
    }

    std::vector<Node> nodes;  // and one more, where the last one's sinks end
    const std::vector<Sink> sinks;
    std::vector<uint32_t> settled;  // changes from one noted value to the next
    std::vector<std::vector<uint32_t>> wheel;
    std::mt19937 random;
    uint64_t now = 0;
};

Simulator &simulator(void *handle) { return *static_cast<Simulator *>(handle); }

}  // namespace

extern "C" {

void *events_open(const uint64_t *tables, size_t nodes, const void *sinks, size_t count,
                  uint32_t seed) {
    const Sink *first = static_cast<const Sink *>(sinks);
    auto *opened = new Simulator(tables, nodes, {first, first + count}, seed);
    opened->scramble_flip_flops();
    return opened;
}

void events_close(void *handle) { delete &simulator(handle); }

// `nodes` holds enable, write, and then each bus from its lowest bit: address, mask, data, result.
void events_add_memory(void *handle, const uint32_t *nodes, size_t address_bits, size_t lanes,
                       size_t width) {
    const auto take = [&](size_t count) {
        nodes += count;
        return std::vector<uint32_t>(nodes - count, nodes);
    };
    simulator(handle).add_memory(
        {take(1)[0], take(1)[0], take(address_bits), take(lanes), take(width), take(width), {}});
}

void events_set(void *handle, const uint32_t *nodes, size_t count, uint64_t value) {
    for (size_t i = 0; i < count; i++) simulator(handle).drive(nodes[i], value >> i & 1, 0);
}

uint64_t events_get(void *handle, const uint32_t *nodes, size_t count) {
    uint64_t value = 0;
    for (size_t i = 0; i < count; i++) value |= uint64_t{simulator(handle).value(nodes[i])} << i;
    return value;
}

void events_advance(void *handle, uint64_t time) { simulator(handle).advance(time); }

void events_note_settled_values(void *handle) { simulator(handle).note_settled_values(); }

// For each node its toggles, settled changes and time at 1. For each memory its reads and writes.
void events_counters(void *handle, uint64_t *nodes, uint64_t *memories) {
    simulator(handle).read_counters(nodes);
    for (const Memory &memory : simulator(handle).memories) {
        *memories++ = memory.reads;
        *memories++ = memory.writes;
    }
}

}  // extern "C"
