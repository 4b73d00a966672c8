/* The memory-mapped driver, over plain arrays in place of a core. */

#include <assert.h>

#include "tercel.h"

#define REGISTER(name) registers[TERCEL_##name##_OFFSET / 4]

static uint32_t registers[16], window[4 * 64];

int main(void)
{
    REGISTER(IDENTITY) = TERCEL_IDENTITY_MAGIC_RESET;
    REGISTER(VERSION) = 0x00010000;
    REGISTER(CONFIGURATION) = 0x00011402; /* 1 KiB */
    tercel_core core;
    assert(tercel_init(&core, tercel_mapped_bus((uintptr_t)registers, (uintptr_t)window)) == 0);

    uint64_t real[] = {0x0000000200000001, 0x0000000600000005};
    uint64_t imaginary[] = {0x0000000400000003, 0x0000000800000007};
    assert(tercel_write(&core, 62, real, imaginary, 2) == TERCEL_OK);
    for (uint32_t j = 0; j < 8; j++)
        assert(window[4 * 62 + j] == j + 1);

    uint64_t back[4] = {0};
    assert(tercel_read(&core, 62, back, NULL, 2) == TERCEL_OK);
    assert(back[0] == real[0] && back[1] == real[1] && back[2] == 0);
    assert(tercel_read(&core, 62, back, back + 2, 2) == TERCEL_OK);
    assert(back[2] == imaginary[0] && back[3] == imaginary[1]);

    int16_t integers[] = {1, 2, -3, 4}, integers_back[4];
    assert(tercel_write_integers(&core, 2, integers, 2) == TERCEL_OK);
    assert(window[8] == 1 && window[9] == 0 && window[10] == -3u && window[11] == -1u);
    assert(tercel_read_integers(&core, 2, integers_back, 2) == TERCEL_OK);
    for (int j = 0; j < 4; j++)
        assert(integers_back[j] == integers[j]);

    tercel_command add = {TERCEL_OPERATION_ADD, .logn = 2, .dst = 4, .a = 6, .b = 8, .repeats = 1};
    assert(tercel_submit(&core, &add) == TERCEL_OK);
    assert(REGISTER(SOURCES) == 0x00080006 && REGISTER(COMMAND) == 0x04720004);
    return 0;
}
