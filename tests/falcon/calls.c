/* Helpers that tests need on the C side of a call into the library. */

#include <ucontext.h>

#include "tercel_falcon.h"

enum { ARGUMENTS = 11 };

/* Any of the library's functions, since all of their arguments pass as machine words. */
typedef struct {
    int (*function)();
    uintptr_t arguments[ARGUMENTS];
    int result;
} call;

static int make(void *argument)
{
    call *c = argument;
    const uintptr_t *a = c->arguments;
    return c->result =
               c->function(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10]);
}

/* A failure jumps out of the call, and so no Python may lie between it and the guard. */
int call_guarded(call *c)
{
    return tercel_falcon_call(make, c, NULL, 0);
}

static call *pending;

static void make_pending(void)
{
    make(pending);
}

int call_on_stack(call *c, void *stack, size_t size)
{
    ucontext_t here, there;
    getcontext(&there);
    there.uc_stack.ss_sp = stack;
    there.uc_stack.ss_size = size;
    there.uc_link = &here;
    pending = c;
    makecontext(&there, make_pending, 0);
    swapcontext(&here, &there);
    return c->result;
}
