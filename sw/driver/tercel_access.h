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

/* A value below -q stays negative, and so is far too large in 32 bits. */
static inline uint32_t nonnegative(uint32_t value, uint32_t q)
{
    return value + (q & -(value >> 31));
}

static inline uint32_t little_endian(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline size_t halves_reached(size_t bytes)
{
    return bytes / HALF_BYTES + (bytes % HALF_BYTES != 0);
}

/* Told that bytes are aligned, a compiler moves four with one access. That takes a second loop. */
#if defined __GNUC__ && !defined __OPTIMIZE_SIZE__
#define IS_ALIGNED(bytes) ((uintptr_t)(bytes) % sizeof(uint32_t) == 0)
#define ALIGNED(bytes) __builtin_assume_aligned(bytes, sizeof(uint32_t))
#else
#define IS_ALIGNED(bytes) false
#define ALIGNED(bytes) (bytes)
#endif

static inline uint64_t load_half(const uint8_t *bytes)
{
    return little_endian(bytes) | (uint64_t)little_endian(bytes + 4) << 32;
}

static inline void store_little_endian(uint8_t *bytes, uint32_t value)
{
    bytes[0] = (uint8_t)value;
    bytes[1] = (uint8_t)(value >> 8);
    bytes[2] = (uint8_t)(value >> 16);
    bytes[3] = (uint8_t)(value >> 24);
}

static inline void stream_get_bytes(stream *s, uint8_t *bytes, size_t length)
{
    uint64_t half = 0;
    if (IS_ALIGNED(bytes)) {
        for (; length >= HALF_BYTES; length -= HALF_BYTES, bytes += HALF_BYTES) {
            half = stream_get(s);
            store_little_endian((uint8_t *)ALIGNED(bytes), (uint32_t)half);
            store_little_endian((uint8_t *)ALIGNED(bytes + 4), (uint32_t)(half >> 32));
        }
    }
    for (size_t j = 0; j < length; j++, half >>= 8) {
        if (j % HALF_BYTES == 0)
            half = stream_get(s);
        bytes[j] = (uint8_t)half;
    }
}

/* Fills the rest of the last half with zeros. */
static inline void stream_put_bytes(stream *s, const uint8_t *bytes, size_t length)
{
    if (IS_ALIGNED(bytes)) {
        for (; length >= HALF_BYTES; length -= HALF_BYTES, bytes += HALF_BYTES)
            stream_put(s, load_half((const uint8_t *)ALIGNED(bytes)));
    }
    for (; length >= HALF_BYTES; length -= HALF_BYTES, bytes += HALF_BYTES)
        stream_put(s, load_half(bytes));
    if (length > 0) {
        uint64_t last = 0;
        while (length > 0)
            last = last << 8 | bytes[--length];
        stream_put(s, last);
    }
}

#endif
