#include "random.h"

#include <inner.h>

uint64_t random_below(uint64_t bound)
{
    static const uint8_t seed[] = "tercel vectors";
    static inner_shake256_context shake;
    static int started;
    uint8_t bytes[8];
    uint64_t value = 0;

    if (!started) {
        inner_shake256_init(&shake);
        inner_shake256_inject(&shake, seed, sizeof seed);
        inner_shake256_flip(&shake);
        started = 1;
    }
    inner_shake256_extract(&shake, bytes, sizeof bytes);
    for (size_t i = 0; i < sizeof bytes; i++) {
        value = value << 8 | bytes[i];
    }
    return value % bound;
}
