/* The checking build: each offloaded call also runs in the reference, and the two must agree.
 *
 * The files here take the names that the reference calls. The glue's versions are renamed to
 * offloaded_*, and a second copy of the reference is compiled with the prefix `reference`. */

#ifndef TERCEL_COMPARE_H
#define TERCEL_COMPARE_H

#include <stddef.h>

enum { MAX_DEGREE = 1024 };

/* Counts a comparison under `name`. A difference fails the call as a wrong result. */
void compare(const char *name, const void *offloaded, const void *expected, size_t bytes);

#endif
