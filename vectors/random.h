#ifndef VECTORS_RANDOM_H
#define VECTORS_RANDOM_H

#include <stdint.h>

/* The next draw of one seeded stream, so the order of all calls decides the vectors. */
uint64_t random_below(uint64_t bound);

#endif
