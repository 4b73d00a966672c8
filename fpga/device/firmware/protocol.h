/* The numbers of docs/fpga.md. */
#ifndef PROTOCOL_H
#define PROTOCOL_H

#include <stddef.h>
#include <stdint.h>

enum { PROTOCOL_VERSION = 1, MAX_PAYLOAD = 4096, MIN_SEED_SIZE = 32 };

enum marker { MARKER_START = 0xA5, MARKER_END = 0xDA, MARKER_BUSY = 0xB3 };

enum request_code {
    REQUEST_HELLO = 0x01,
    REQUEST_BEGIN = 0x02,
    REQUEST_DATA = 0x03,
    REQUEST_SIGN = 0x04,
    REQUEST_VERIFY = 0x05,
    REQUEST_SIGN_PADDED = 0x06,
    REQUEST_MAKE_KEY = 0x10,
    REQUEST_PUBLIC_KEY = 0x11,
    REQUEST_ERASE_KEY = 0x12,
    REQUEST_BEGIN_STORED = 0x13,
    REQUEST_SIGN_STORED = 0x14,
    REQUEST_RANDOM = 0x15,
    REQUEST_SAMPLES = 0x16
};

typedef enum {
    REPLY_OK = 0x80,
    REPLY_NOISE = 0x90,
    REPLY_CUT_OFF = 0x91,
    REPLY_TOO_LONG = 0x92,
    REPLY_BAD_CHECKSUM = 0x93,
    REPLY_BAD_VERSION = 0xA0,
    REPLY_UNKNOWN_REQUEST = 0xA1,
    REPLY_BAD_LENGTH = 0xA2,
    REPLY_WRONG_MESSAGE = 0xA3,
    REPLY_BAD_ENCODING = 0xA4,
    REPLY_FAULT = 0xA5,
    REPLY_NO_KEY = 0xC0,
    REPLY_KEY_EXISTS = 0xC1,
    REPLY_DAMAGED_STORE = 0xC2,
    REPLY_NEWER_STORE = 0xC3,
    REPLY_FLASH_FAULT = 0xC4,
    REPLY_SOURCE_FAULT = 0xC5
} reply_code;

/* Every number in a frame is little endian. */
static inline uint64_t load_number(const uint8_t *bytes, size_t size)
{
    uint64_t number = 0;
    while (size-- > 0) {
        number = number << 8 | bytes[size];
    }
    return number;
}

static inline void store_number(uint8_t *bytes, size_t size, uint32_t number)
{
    for (; size > 0; size--, number >>= 8) {
        *bytes++ = (uint8_t)number;
    }
}

#endif
