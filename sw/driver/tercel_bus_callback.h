/* The driver's accesses through callbacks. A stream is a run of consecutive 64-bit halves in the
 * window, which travels in bursts. */

#ifndef TERCEL_BUS_CALLBACK_H
#define TERCEL_BUS_CALLBACK_H

#include "tercel.h"

enum { BURST_HALVES = 128 };

typedef struct {
    const tercel_bus *bus;
    uint32_t offset; /* Of the next burst. */
    size_t left;     /* Halves from there on. */
    size_t length;   /* Of the burst in `halves`. */
    size_t next;
    uint64_t halves[BURST_HALVES];
} stream;

static inline uint32_t read_register(const tercel_bus *bus, uint32_t offset)
{
    return bus->read_register(bus->context, offset);
}

static inline void write_register(const tercel_bus *bus, uint32_t offset, uint32_t value)
{
    bus->write_register(bus->context, offset, value);
}

static inline void stream_open(stream *s, const tercel_bus *bus, uint32_t offset, size_t halves)
{
    s->bus = bus;
    s->offset = offset;
    s->left = halves;
    s->length = s->next = 0;
}

static inline void stream_end_burst(stream *s, size_t length)
{
    s->offset += (uint32_t)(length * sizeof(uint64_t));
    s->left -= length;
    s->length = length;
    s->next = 0;
}

static inline void stream_put(stream *s, uint64_t half)
{
    s->halves[s->next++] = half;
    if (s->next == BURST_HALVES || s->next == s->left) {
        s->bus->write_window(s->bus->context, s->offset, s->halves, s->next);
        stream_end_burst(s, s->next);
    }
}

static inline uint64_t stream_get(stream *s)
{
    if (s->next == s->length) {
        size_t length = s->left < BURST_HALVES ? s->left : BURST_HALVES;
        s->bus->read_window(s->bus->context, s->offset, s->halves, length);
        stream_end_burst(s, length);
    }
    return s->halves[s->next++];
}

static inline uint32_t stream_get_low(stream *s)
{
    return (uint32_t)stream_get(s);
}

static inline void stream_skip(stream *s)
{
    (void)stream_get(s);
}

static inline void stream_close(stream *s)
{
    (void)s;
}

#endif
