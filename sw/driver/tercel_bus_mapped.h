/* The driver's accesses to a memory-mapped core: all aligned, 32 bits wide and inlined.
 * A stream is a run of consecutive 64-bit halves in the window. */

#ifndef TERCEL_BUS_MAPPED_H
#define TERCEL_BUS_MAPPED_H

#include "tercel.h"

/* The processor may let one access to a device pass another, and the window and the registers may
 * be two slaves. So TERCEL_BARRIER() stands before and after each stream, and waits for earlier
 * accesses to end. TERCEL_REGISTER_BARRIER() stands before each access to a register, and only
 * has to keep them in order. It also runs while the core is busy, when the window would stall. */
#if defined __riscv
#define TERCEL_COMPLETING_INSTRUCTION "fence iorw, iorw"
#define TERCEL_ORDERING_INSTRUCTION "fence io, io"
#elif defined __aarch64__
#define TERCEL_COMPLETING_INSTRUCTION "dsb sy"
#define TERCEL_ORDERING_INSTRUCTION "dmb osh"
#elif defined __ARM_ARCH_6M__ || (defined __ARM_ARCH && __ARM_ARCH >= 7)
#define TERCEL_COMPLETING_INSTRUCTION "dsb sy"
#define TERCEL_ORDERING_INSTRUCTION "dmb sy"
#endif

#ifndef TERCEL_BARRIER
#if !defined __GNUC__
#error "Define TERCEL_BARRIER() as this processor's barrier for device memory."
#elif defined TERCEL_COMPLETING_INSTRUCTION
#define TERCEL_BARRIER() __asm__ volatile(TERCEL_COMPLETING_INSTRUCTION ::: "memory")
#else
#define TERCEL_BARRIER() __sync_synchronize()
#endif
#endif

#ifndef TERCEL_REGISTER_BARRIER
#if defined __GNUC__ && defined TERCEL_ORDERING_INSTRUCTION
#define TERCEL_REGISTER_BARRIER() __asm__ volatile(TERCEL_ORDERING_INSTRUCTION ::: "memory")
#else
#define TERCEL_REGISTER_BARRIER() TERCEL_BARRIER()
#endif
#endif

typedef struct {
    volatile uint32_t *next;
} stream;

static inline uint32_t read_register(const tercel_bus *bus, uint32_t offset)
{
    TERCEL_REGISTER_BARRIER();
    return bus->registers[offset / sizeof(uint32_t)];
}

static inline void write_register(const tercel_bus *bus, uint32_t offset, uint32_t value)
{
    TERCEL_REGISTER_BARRIER();
    bus->registers[offset / sizeof(uint32_t)] = value;
}

static inline void stream_open(stream *s, const tercel_bus *bus, uint32_t offset, size_t halves)
{
    (void)halves;
    TERCEL_BARRIER();
    s->next = bus->window + offset / sizeof(uint32_t);
}

static inline void stream_put(stream *s, uint64_t half)
{
    s->next[0] = (uint32_t)half;
    s->next[1] = (uint32_t)(half >> 32);
    s->next += 2;
}

static inline uint32_t stream_get_low(stream *s)
{
    uint32_t low = s->next[0];
    s->next += 2;
    return low;
}

static inline uint64_t stream_get(stream *s)
{
    uint64_t high = s->next[1];
    return high << 32 | stream_get_low(s);
}

static inline void stream_skip(stream *s)
{
    s->next += 2;
}

static inline void stream_close(stream *s)
{
    (void)s;
    TERCEL_BARRIER();
}

#endif
