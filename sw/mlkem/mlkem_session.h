/* One call's use of the core: its memory, its commands, its first failure and its wiping.
 *
 * mlkem-native's hooks cannot fail. So after a failure nothing more is sent and all reads give
 * zeros, with which it runs to its end and clears its buffers. Its result is then thrown away. */

#ifndef TERCEL_MLKEM_SESSION_H
#define TERCEL_MLKEM_SESSION_H

#include "tercel_mlkem.h"
#include "tercel_signer_map.h"

enum { POLYNOMIAL_WORDS = 1 << (TERCEL_ML_LOGN - 1) };

/* The block size of the core's own sponge. */
enum { CORE_RATE = 136 };

/* A matrix and two vectors. */
enum { MOST_RESIDENTS = (TERCEL_MLKEM_K + 2) * TERCEL_MLKEM_K };

/* In words. Falcon's commands keep nothing here from one signature to the next. */
enum {
    AT_CONTEXT = TERCEL_SIGNER_POINT,
    AT_BYTES = AT_CONTEXT + TERCEL_SIGNER_CONTEXT_WORDS,
    AT_RESIDENTS = AT_CONTEXT + POLYNOMIAL_WORDS,
    AT_END = AT_RESIDENTS + MOST_RESIDENTS * POLYNOMIAL_WORDS
};

/* Unless this gives TERCEL_OK, the session has not begun. If so, its memory is all zeros. */
tercel_result tercel_mlkem_begin(tercel_core *core);

/* Wipes the core, and gives the first failure. */
tercel_result tercel_mlkem_end(void);

void tercel_mlkem_fail(tercel_result cause);

/* Queues a command in ML-KEM's ring. */
void tercel_mlkem_compute(enum tercel_operation operation, uint32_t dst, uint32_t a, uint32_t b);

/* Queue a command on the context, with that many bytes at AT_BYTES. */
void tercel_mlkem_absorb(size_t length);
void tercel_mlkem_squeeze(size_t length);

/* Waits for the commands so far. Gives NULL if the session has failed. */
const tercel_bus *tercel_mlkem_idle_bus(void);

#endif
