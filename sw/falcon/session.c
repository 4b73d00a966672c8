#include "session.h"

#include <stdlib.h>

#include "tercel_falcon.h"

/* Four polynomials of degree 1024. */
enum { NEEDED_WORDS = 2048 };

/* Until a core is attached, this one has no memory, and so the first transfer fails. */
static tercel_core no_core;
tercel_core *tercel_session_core = &no_core;

tercel_guard tercel_session_guard;
static tercel_result failure;

tercel_result tercel_falcon_attach(tercel_core *core)
{
    bool suits = core->ring_operations && core->words >= NEEDED_WORDS && core->modulus == FALCON_Q;
    suits = suits && (core->signer || !TERCEL_FALCON_SIGNER_ONLY);
    tercel_session_core = suits ? core : &no_core;
    return suits ? TERCEL_OK : TERCEL_UNSUPPORTED;
}

tercel_result tercel_falcon_failure(void)
{
    return failure;
}

tercel_result tercel_session_zeroize(void)
{
    return tercel_session_core == &no_core ? TERCEL_OK : tercel_zeroize(tercel_session_core);
}

int tercel_session_note_failure(tercel_result cause)
{
    failure = tercel_session_core == &no_core ? TERCEL_NOT_FOUND : cause;
    return TERCEL_FALCON_ERR_HARDWARE;
}

/* The reference would go on with garbage, or retry for ever, so a failure cannot return to it. It
 * holds no lock and no heap, which makes the jump safe. */
void tercel_session_abandon(int result)
{
    if (!tercel_session_guard.active)
        abort();
    tercel_session_guard.result = result;
    longjmp(tercel_session_guard.escape, 1);
}

void tercel_session_fail(tercel_result cause)
{
    tercel_session_abandon(tercel_session_note_failure(cause));
}
