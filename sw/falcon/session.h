/* The attached core, and the way out of the reference when it fails. */

#ifndef TERCEL_SESSION_H
#define TERCEL_SESSION_H

#include <setjmp.h>

#include "tercel.h"

enum { FALCON_Q = 12289 };

extern tercel_core *tercel_session_core;

#ifndef TERCEL_FALCON_SIGNER_ONLY
#define TERCEL_FALCON_SIGNER_ONLY 0
#endif

/* Succeeds if no core is attached. */
tercel_result tercel_session_zeroize(void);

/* Keeps the cause for tercel_falcon_failure, and returns TERCEL_FALCON_ERR_HARDWARE. */
int tercel_session_note_failure(tercel_result cause);

/* Ends the GUARD around it with `result`. Without one, it calls abort(). */
void tercel_session_abandon(int result) __attribute__((noreturn));

/* The last two in one. */
void tercel_session_fail(tercel_result cause) __attribute__((noreturn));

typedef struct {
    bool active;
    int result;
    jmp_buf escape;
} tercel_guard;

extern tercel_guard tercel_session_guard;

/* A statement that sets `outcome` to the value of `call`, or to the code that abandons it. */
#define GUARD(outcome, call)                                                                       \
    do {                                                                                           \
        tercel_session_guard.active = true;                                                        \
        if (setjmp(tercel_session_guard.escape) == 0)                                              \
            outcome = call;                                                                        \
        else                                                                                       \
            outcome = tercel_session_guard.result;                                                 \
        tercel_session_guard.active = false;                                                       \
    } while (0)

#endif
