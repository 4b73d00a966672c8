/* In place of the firmware's coprocessor.c: the core is one that the test has initialised. */
#include "coprocessor.h"

tercel_core *simulated_core;

tercel_core *coprocessor_start(void)
{
    return simulated_core;
}
