/* Falcon through Tercel, by the driver and the glue of sw/. */
#include "engine.h"

#include <generated/mem.h>

#include "tercel_falcon.h"

enum { WINDOW_OFFSET = 0x100000 };

const engine *engine_start(void)
{
    static tercel_core core;
    static engine accelerated = {tercel_falcon_sign_dyn_finish, tercel_falcon_verify_finish, 0};

    tercel_bus bus = tercel_mapped_bus(TERCEL_BASE, TERCEL_BASE + WINDOW_OFFSET);
    /* A reset leaves the core's memory as it was, perhaps with a key in it. */
    if (tercel_init(&core, bus) != TERCEL_OK || tercel_zeroize(&core) != TERCEL_OK ||
        tercel_falcon_attach(&core) != TERCEL_OK) {
        return NULL;
    }
    accelerated.configuration = bus.registers[TERCEL_CONFIGURATION_OFFSET / sizeof(uint32_t)];
    return &accelerated;
}
