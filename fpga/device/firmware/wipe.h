#ifndef WIPE_H
#define WIPE_H

#include <stddef.h>
#include <string.h>

/* A memset that the compiler cannot drop as a dead store. */
static inline void wipe(void *secret, size_t size)
{
    memset(secret, 0, size);
    __asm__ volatile("" : : "r"(secret) : "memory");
}

#endif
