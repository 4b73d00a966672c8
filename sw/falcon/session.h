/* The attached core, and the way out of the reference when it fails. */

#ifndef TERCEL_SESSION_H
#define TERCEL_SESSION_H

#include "tercel.h"

enum { FALCON_Q = 12289 };

extern tercel_core *tercel_session_core;

/* Does not return. */
void tercel_session_fail(tercel_result cause) __attribute__((noreturn));

/* The same for a key that the core finds damaged, where the reference has no check. */
void tercel_session_refuse_key(void) __attribute__((noreturn));

#endif
