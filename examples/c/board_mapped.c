/* A core on the CPU's own bus. Put your system's addresses here, in an uncached region. */

#include "board.h"

#define REGISTERS 0x80000000u
#define WINDOW 0x80100000u

tercel_bus board_tercel_bus(void)
{
    return tercel_mapped_bus(REGISTERS, WINDOW);
}
