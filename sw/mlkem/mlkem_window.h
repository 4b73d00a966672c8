/* The driver's streams, as a session uses them. */

#ifndef TERCEL_MLKEM_WINDOW_H
#define TERCEL_MLKEM_WINDOW_H

#include <string.h>

#include "mlkem_session.h"
#include "tercel_access.h"

/* Gives NULL, and opens nothing, if the session has failed. */
static inline const tercel_bus *begin_stream(stream *s, uint32_t address, size_t halves)
{
    const tercel_bus *bus = tercel_mlkem_idle_bus();
    if (bus)
        stream_open(s, bus, address * WORD_BYTES, halves);
    return bus;
}

static inline void end_stream(stream *s)
{
    stream_close(s);
#ifdef TERCEL_CALLBACK_BUS
    memset(s->halves, 0, sizeof s->halves);
    __asm__ volatile("" : : "r"(s) : "memory");
#endif
}

/* A residue takes one access of 32 bits, since the other 32 are zero already: the session begins
 * so, and residues keep them so. */
#ifdef TERCEL_CALLBACK_BUS

static inline void put_residue(stream *s, uint32_t residue)
{
    stream_put(s, residue);
}

static inline void put_residue_at(const tercel_bus *bus, uint32_t offset, uint32_t residue)
{
    bus->write_window(bus->context, offset, &(uint64_t){residue}, 1);
}

#else

static inline void put_residue(stream *s, uint32_t residue)
{
    *s->next = residue;
    stream_skip(s);
}

static inline void put_residue_at(const tercel_bus *bus, uint32_t offset, uint32_t residue)
{
    *(volatile uint32_t *)((uintptr_t)bus->window + offset) = residue;
}

#endif

#endif
