// An AXI master around the verilated core, with a C interface.
//
// After a fault (the watchdog, or an error response) every call returns at once and reads give 0,
// until tercel_sim_reset.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "Vtop.h"
#include "Vtop__Syms.h"
#include "verilated.h"
#include "verilated_syms.h"
#if VM_TRACE
#include "verilated_vcd_c.h"
#endif

namespace {

enum Fault { NO_FAULT, WATCHDOG, BUS_ERROR };

constexpr size_t BEAT_BYTES = 8;
constexpr size_t BURST_BYTES = 256 * BEAT_BYTES;  // also keeps bursts within AXI's 4 KiB pages
constexpr int SIZE_64_BITS = 3;
constexpr int BURST_INCR = 1;
constexpr uint32_t STATUS_OFFSET = 0x10, STATUS_BUSY = 1;
// The wipe after a reset has this limit of its own, since a user's watchdog may be shorter than it.
constexpr uint64_t WIPE_WATCHDOG = 100000;
constexpr int HALF_PERIOD_PS = 5000;

struct Context : VerilatedContext {
    explicit Context(int seed) {
        randReset(2);
        randSeed(seed);
        traceEverOn(VM_TRACE);
    }
};

class Master {
   public:
    Master(int seed, uint64_t watchdog, [[maybe_unused]] const char *vcd)
        : watchdog(watchdog), context(seed), top(&context) {
#if VM_TRACE
        top.trace(&waves, 99);
        waves.open(vcd);
#endif
        top.s_axil_awprot = top.s_axil_arprot = 0;
        top.s_axi_awid = top.s_axi_arid = 0;
        top.s_axil_wstrb = 0xf;
        top.s_axi_wstrb = 0xff;
        top.s_axi_wdata = 0;
        top.s_axi_awsize = top.s_axi_arsize = SIZE_64_BITS;
        top.s_axi_awburst = top.s_axi_arburst = BURST_INCR;
        top.s_axil_bready = top.s_axil_rready = top.s_axi_bready = top.s_axi_rready = 1;
        reset();
    }

    ~Master() {
        // Verilator finds a model's context through the thread, which may have used another since.
        Verilated::threadContextp(&context);
        top.final();
    }

    void reset() {
        top.s_axil_awvalid = top.s_axil_wvalid = top.s_axil_arvalid = 0;
        top.s_axi_awvalid = top.s_axi_wvalid = top.s_axi_arvalid = 0;
        top.RST_N = 0;
        tick();
        top.RST_N = 1;
        fault = NO_FAULT;
        wait_until_clear(STATUS_OFFSET, STATUS_BUSY, WIPE_WATCHDOG);
    }

    void tick() {
        for (int level = 0; level < 2; level++) {
            top.CLK = level;
            top.eval();
#if VM_TRACE
            waves.dump((2 * clock + level) * HALF_PERIOD_PS);
#endif
        }
        clock++;
    }

    uint32_t read_register(uint32_t offset) {
        top.s_axil_araddr = offset;
        send(top.s_axil_arvalid, top.s_axil_arready);
        return receive(top.s_axil_rvalid, top.s_axil_rresp, top.s_axil_rdata);
    }

    void write_register(uint32_t offset, uint32_t value) {
        top.s_axil_awaddr = offset;
        top.s_axil_wdata = value;
        // Between writes the core is ready for address and data alike, so both go in one cycle.
        top.s_axil_awvalid = !fault;
        send(top.s_axil_wvalid, top.s_axil_wready);
        top.s_axil_awvalid = 0;
        receive(top.s_axil_bvalid, top.s_axil_bresp, 0);
    }

    void wait_until_clear(uint32_t offset, uint32_t mask, uint64_t limit) {
        const uint64_t start = clock;
        while (read_register(offset) & mask)
            if (clock - start > limit) fault = WATCHDOG;
    }

    void read_window(uint32_t offset, uint64_t *halves, size_t count) {
        in_bursts(offset, count, [&](uint32_t address, size_t beats) {
            top.s_axi_araddr = address;
            top.s_axi_arlen = beats - 1;
            send(top.s_axi_arvalid, top.s_axi_arready);
            while (beats--) *halves++ = receive(top.s_axi_rvalid, top.s_axi_rresp, top.s_axi_rdata);
        });
    }

    void write_window(uint32_t offset, const uint64_t *halves, size_t count) {
        in_bursts(offset, count, [&](uint32_t address, size_t beats) {
            top.s_axi_awaddr = address;
            top.s_axi_awlen = beats - 1;
            send(top.s_axi_awvalid, top.s_axi_awready);
            while (beats--) {
                top.s_axi_wdata = *halves++;
                top.s_axi_wlast = beats == 0;
                send(top.s_axi_wvalid, top.s_axi_wready);
            }
            top.s_axi_wdata = 0;
            receive(top.s_axi_bvalid, top.s_axi_bresp, 0);
        });
    }

    bool interrupt() const { return top.irq; }

    void *port(const char *name, size_t *bytes) {
#define PORT(id) \
    if (!std::strcmp(name, #id)) return *bytes = sizeof top.id, &top.id;
#define CHANNEL(id) PORT(id##valid) PORT(id##ready)
#define AXI(id)                                                                     \
    CHANNEL(id##aw) CHANNEL(id##w) CHANNEL(id##b) CHANNEL(id##ar) CHANNEL(id##r)    \
    PORT(id##awaddr) PORT(id##wdata) PORT(id##wstrb) PORT(id##bresp)                \
    PORT(id##araddr) PORT(id##rdata) PORT(id##rresp)
#define BURST(id) PORT(id##len) PORT(id##size) PORT(id##burst)
        PORT(RST_N) PORT(irq)
        AXI(s_axil_) PORT(s_axil_awprot) PORT(s_axil_arprot)
        AXI(s_axi_) BURST(s_axi_aw) BURST(s_axi_ar) PORT(s_axi_wlast) PORT(s_axi_rlast)
        PORT(s_axi_awid) PORT(s_axi_bid) PORT(s_axi_arid) PORT(s_axi_rid)
        return nullptr;
    }

    const void *signal(const char *scope_name, const char *name, size_t *bytes) const {
        const VerilatedScope *scope = context.scopeFind(scope_name);
        const VerilatedVar *found = scope ? scope->varFind(name) : nullptr;
        return found ? (*bytes = found->totalSize(), found->datap()) : nullptr;
    }

    void *state(size_t *bytes) { return *bytes = sizeof(Vtop__Syms), top.rootp->vlSymsp; }

    uint64_t clock = 0;
    Fault fault = NO_FAULT;
    const uint64_t watchdog;

   private:
    // No output of the core depends on an input within the cycle, so it can be read before a tick.
    bool await(const CData &signal) {
        for (uint64_t waited = 0; !fault && !signal; waited++) {
            if (waited == watchdog) fault = WATCHDOG;
            tick();
        }
        return !fault;
    }

    void send(CData &valid, const CData &ready) {
        valid = 1;
        if (await(ready)) tick();
        valid = 0;
    }

    template <typename Data>
    Data receive(const CData &valid, const CData &response, const Data &data) {
        if (!await(valid)) return 0;
        if (response) fault = BUS_ERROR;
        const Data received = data;
        tick();
        return received;
    }

    template <typename Burst>
    void in_bursts(uint32_t offset, size_t count, Burst burst) {
        while (count) {
            const size_t room = (BURST_BYTES - offset % BURST_BYTES + BEAT_BYTES - 1) / BEAT_BYTES;
            const size_t beats = std::min(count, room);
            burst(offset, beats);
            offset += beats * BEAT_BYTES;
            count -= beats;
        }
    }

    Context context;
    Vtop top;
#if VM_TRACE
    VerilatedVcdC waves;
#endif
};

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

void *tercel_sim_open(int seed, uint64_t watchdog, const char *vcd) {
    return new Master(seed, watchdog, vcd);
}

void tercel_sim_close(void *sim) { delete static_cast<Master *>(sim); }

void tercel_sim_reset(void *sim) { static_cast<Master *>(sim)->reset(); }

void tercel_sim_step(void *sim, uint64_t cycles) {
    while (cycles--) static_cast<Master *>(sim)->tick();
}

uint64_t tercel_sim_clock(void *sim) { return static_cast<Master *>(sim)->clock; }

int tercel_sim_fault(void *sim) { return static_cast<Master *>(sim)->fault; }

int tercel_sim_interrupt(void *sim) { return static_cast<Master *>(sim)->interrupt(); }

// Where a port's value lies, or null. This is for another master, which takes this one's place for
// good and calls only tercel_sim_step.
void *tercel_sim_port(void *sim, const char *name, size_t *bytes) {
    return static_cast<Master *>(sim)->port(name, bytes);
}

// The same for a signal inside the core, if the build has made it public.
const void *tercel_sim_signal(void *sim, const char *scope, const char *name, size_t *bytes) {
    return static_cast<Master *>(sim)->signal(scope, name, bytes);
}

// The same for every register, wire and memory word at once, in Verilator's own layout.
void *tercel_sim_state(void *sim, size_t *bytes) { return static_cast<Master *>(sim)->state(bytes); }

uint32_t tercel_sim_read_register(void *sim, uint32_t offset) {
    return static_cast<Master *>(sim)->read_register(offset);
}

void tercel_sim_write_register(void *sim, uint32_t offset, uint32_t value) {
    static_cast<Master *>(sim)->write_register(offset, value);
}

void tercel_sim_wait_until_clear(void *sim, uint32_t offset, uint32_t mask) {
    Master *master = static_cast<Master *>(sim);
    master->wait_until_clear(offset, mask, master->watchdog);
}

void tercel_sim_read_window(void *sim, uint32_t byte_offset, uint64_t *halves, size_t count) {
    static_cast<Master *>(sim)->read_window(byte_offset, halves, count);
}

void tercel_sim_write_window(void *sim, uint32_t byte_offset, const uint64_t *halves, size_t count) {
    static_cast<Master *>(sim)->write_window(byte_offset, halves, count);
}

}  // extern "C"
#pragma GCC visibility pop
