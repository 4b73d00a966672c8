#ifndef COPROCESSOR_H
#define COPROCESSOR_H

#include "tercel.h"

/* Finds Tercel on the bus, clears it, and lets it interrupt on a fault. NULL if it is not there. */
tercel_core *coprocessor_start(void);

#endif
