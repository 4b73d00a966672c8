#ifndef VECTORS_WRITE_H
#define VECTORS_WRITE_H

#include "reference.h"

/* Prints one line, and returns its outputs. */
operands write_vector(operation op, unsigned logn, const char *kind, const operands *inputs);

#endif
