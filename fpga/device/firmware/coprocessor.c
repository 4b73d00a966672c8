#include "coprocessor.h"

#include <generated/mem.h>

enum { WINDOW_OFFSET = 0x100000 };

tercel_core *coprocessor_start(void)
{
    static tercel_core core;
    tercel_bus bus = tercel_mapped_bus(TERCEL_BASE, TERCEL_BASE + WINDOW_OFFSET);
    /* After an exception the firmware starts again, but the core was not reset and may hold a key. */
    if (tercel_init(&core, bus) != TERCEL_OK || tercel_zeroize(&core) != TERCEL_OK) {
        return NULL;
    }
    tercel_enable_interrupts(&core, TERCEL_INTERRUPT_ENABLE_ERROR_MASK |
                                        TERCEL_INTERRUPT_ENABLE_OUT_OF_RANGE_MASK);
    return &core;
}
