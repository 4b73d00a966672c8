/* All that a boot ROM needs of the driver, with every call that verifies. */

#include "tercel_block.h"

uint32_t boot(const uint8_t *bytes, size_t length);

uint32_t boot(const uint8_t *bytes, size_t length)
{
    tercel_core core;
    if (tercel_init(&core, tercel_mapped_bus(0x80000000u, 0x80100000u)) != TERCEL_OK)
        return 0;
    return tercel_verify(&core, bytes, 666, bytes + 1563, length, bytes + 666, 897).valid;
}
