/* Plain arrays in place of a core, on either bus. Unlike a simulator, they need no stack. */

#ifndef ARRAY_CORE_H
#define ARRAY_CORE_H

#include <string.h>

#include "tercel.h"

#define REGISTER(name) registers[TERCEL_##name##_OFFSET / 4]

static uint32_t registers[16], window[1 << 14];

#ifdef TERCEL_CALLBACK_BUS
static uint32_t get(void *context, uint32_t offset)
{
    return ((uint32_t *)context)[offset / 4];
}

static void put(void *context, uint32_t offset, uint32_t value)
{
    ((uint32_t *)context)[offset / 4] = value;
}

static void get_halves(void *context, uint32_t offset, uint64_t *halves, size_t count)
{
    (void)context;
    memcpy(halves, window + offset / 4, 8 * count);
}

static void put_halves(void *context, uint32_t offset, const uint64_t *halves, size_t count)
{
    (void)context;
    memcpy(window + offset / 4, halves, 8 * count);
}
#define BUS ((tercel_bus){registers, get, put, get_halves, put_halves})
#else
#define BUS tercel_mapped_bus((uintptr_t)registers, (uintptr_t)window)
#endif

#endif
