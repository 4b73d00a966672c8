/* zlib's CRC-32. Bit by bit, since a table would be indexed by the bytes of a key. */
#ifndef CHECKSUM_H
#define CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

#define CRC_START 0xFFFFFFFFu
#define CRC_POLYNOMIAL 0xEDB88320u

static inline uint32_t crc_add(uint32_t crc, uint8_t byte)
{
    crc ^= byte;
#pragma GCC unroll 8
    for (int bit = 0; bit < 8; bit++) {
        crc = crc >> 1 ^ (CRC_POLYNOMIAL & -(crc & 1));
    }
    return crc;
}

static inline uint32_t crc_of(const void *data, size_t size)
{
    uint32_t crc = CRC_START;
    for (const uint8_t *byte = data; size > 0; size--) {
        crc = crc_add(crc, *byte++);
    }
    return ~crc;
}

#endif
