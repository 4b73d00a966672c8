#include "entropy.h"

#include <string.h>

#include "big_endian.h"
#include "board.h"

/* 2,048 samples. They hold a whole window of the health tests, which is credited with 512 bits. */
enum { SAMPLE_BYTES = 256 };

void entropy_samples(uint8_t *samples, size_t size)
{
    for (; size > 0; size -= 4) {
        samples = store_big_endian(samples, board_noise());
    }
}

reply_code entropy_seed(const engine *falcon, const uint8_t host[HOST_ENTROPY_SIZE],
                        uint8_t seed[SEED_SIZE])
{
    uint8_t input[SAMPLE_BYTES + HOST_ENTROPY_SIZE];
    entropy_samples(input, SAMPLE_BYTES);
    if (board_noise_failed()) {
        return REPLY_SOURCE_FAULT;
    }
    memcpy(input + SAMPLE_BYTES, host, HOST_ENTROPY_SIZE);
    return falcon->condition(input, sizeof input, seed) == 0 ? REPLY_OK : REPLY_FAULT;
}
