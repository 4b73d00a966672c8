/* Moves polynomials and hash blocks. They take most of the time, so these are leaner than the
 * driver's. After a failure they write nothing, and read zeros. */

#ifndef TERCEL_MLKEM_TRANSFERS_H
#define TERCEL_MLKEM_TRANSFERS_H

#include "tercel.h"

/* These write residues, of coefficients in -q..q - 1 and in 0..4095. */
void tercel_mlkem_write_signed_polynomial(uint32_t address, const int16_t *coefficients);
void tercel_mlkem_write_12_bit_polynomial(uint32_t address, const int16_t *coefficients);
void tercel_mlkem_read_polynomial(int16_t *coefficients, uint32_t address);

/* Pads a message to whole blocks. The first becomes the context's state, due to be permuted, and
 * the others go to AT_BYTES. Gives the length of those. */
size_t tercel_mlkem_write_padded(const uint8_t *message, size_t length, size_t rate,
                                 uint8_t suffix);

/* The length is a multiple of 8. */
void tercel_mlkem_read_bytes(uint8_t *bytes, uint32_t address, size_t length);

#endif
