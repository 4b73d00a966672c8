/* The two functions that are private to the reference's vrfy.c, until hooked_vrfy.c opens them. */

#ifndef TERCEL_NTT_H
#define TERCEL_NTT_H

#include <stdint.h>

void mq_NTT(uint16_t *a, unsigned logn);
void mq_iNTT(uint16_t *a, unsigned logn);

#endif
