/* What the driver's files share: the bus, the fields of registers, and the order of bytes. */

#ifndef TERCEL_ACCESS_H
#define TERCEL_ACCESS_H

#ifdef TERCEL_CALLBACK_BUS
#include "tercel_bus_callback.h"
#else
#include "tercel_bus_mapped.h"
#endif

#define EXTRACT(value, field) (((value) & TERCEL_##field##_MASK) >> TERCEL_##field##_SHIFT)
#define PLACE(value, field) ((uint32_t)(value) << TERCEL_##field##_SHIFT)

enum { HALF_BYTES = 8, WORD_BYTES = 16 };

static inline uint32_t little_endian(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline size_t halves_reached(size_t bytes)
{
    return bytes / HALF_BYTES + (bytes % HALF_BYTES != 0);
}

/* Fills the rest of the last half with zeros. */
static inline void stream_put_bytes(stream *s, const uint8_t *bytes, size_t length)
{
    for (; length >= HALF_BYTES; length -= HALF_BYTES, bytes += HALF_BYTES)
        stream_put(s, little_endian(bytes) | (uint64_t)little_endian(bytes + 4) << 32);
    if (length > 0) {
        uint64_t last = 0;
        while (length > 0)
            last = last << 8 | bytes[--length];
        stream_put(s, last);
    }
}

#endif
