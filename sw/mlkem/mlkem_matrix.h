/* FIPS 203's SampleNTT, from the core's Keccak state straight to the core's memory. */

#ifndef TERCEL_MLKEM_MATRIX_H
#define TERCEL_MLKEM_MATRIX_H

#include "tercel.h"

#define SHAKE128_RATE 168

/* The context must hold SHAKE128's input. The time depends on that, which is public. */
void tercel_mlkem_sample_polynomial(uint32_t address);

#endif
