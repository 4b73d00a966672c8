/* The flash and the random source both give their oldest bit highest. */
#ifndef BIG_ENDIAN_H
#define BIG_ENDIAN_H

#include <stdint.h>

/* Returns the place after the four bytes. */
static inline uint8_t *store_big_endian(uint8_t *bytes, uint32_t word)
{
    for (int shift = 24; shift >= 0; shift -= 8) {
        *bytes++ = (uint8_t)(word >> shift);
    }
    return bytes;
}

#endif
