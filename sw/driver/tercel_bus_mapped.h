/* The driver's accesses to a memory-mapped core: all aligned, 32 bits wide and inlined.
 * A stream is a run of consecutive 64-bit halves in the window. */

#ifndef TERCEL_BUS_MAPPED_H
#define TERCEL_BUS_MAPPED_H

#include "tercel.h"

/* The window and the registers may be two slaves, and accesses to them must not pass each other. */
#ifndef TERCEL_BARRIER
#if defined __riscv
#define TERCEL_BARRIER() __asm__ volatile("fence iorw, iorw" ::: "memory")
#elif defined __aarch64__ || (defined __ARM_ARCH && __ARM_ARCH >= 7)
#define TERCEL_BARRIER() __asm__ volatile("dsb sy" ::: "memory")
#elif defined __GNUC__
#define TERCEL_BARRIER() __sync_synchronize()
#else
#error "Define TERCEL_BARRIER() as this processor's barrier for device memory."
#endif
#endif

typedef struct {
    volatile uint32_t *next;
} stream;

static inline uint32_t read_register(const tercel_bus *bus, uint32_t offset)
{
    return bus->registers[offset / sizeof(uint32_t)];
}

static inline void write_register(const tercel_bus *bus, uint32_t offset, uint32_t value)
{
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
