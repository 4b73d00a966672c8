#ifndef BOARD_H
#define BOARD_H

#include "tercel.h"

/* Where the core is: link board_mapped.c or board_simulated.c. */
tercel_bus board_tercel_bus(void);

#endif
