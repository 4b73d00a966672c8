/* Sends a secret to plain arrays in place of a core, and prints how many of its bytes each call
 * has left on the stack. */

#define _XOPEN_SOURCE 600
#include <stdio.h>
#include <string.h>
#include <ucontext.h>

#include "array_core.h"
#include "tercel_block.h"

/* The length leaves a last word that is not whole. */
enum { SECRET_BYTE = 0xC7, SECRET_BYTES = 1293, RUN = 4 };

static uint8_t secret[SECRET_BYTES], stack[1 << 16];
static tercel_core core;

static void add_entropy(void)
{
    tercel_add_entropy(&core, secret, sizeof secret);
}

static void load_key(void)
{
    tercel_load_key(&core, secret, sizeof secret, NULL, 0, NULL);
}

/* This one does not wipe, which shows that the search can find something. */
static void write_bytes(void)
{
    tercel_write_bytes(&core, 0, secret, sizeof secret);
}

static int left_by(void (*call)(void))
{
    ucontext_t here, there;
    memset(stack, 0, sizeof stack);
    memset(window, 0, sizeof window);
    getcontext(&there);
    there.uc_stack.ss_sp = stack;
    there.uc_stack.ss_size = sizeof stack;
    there.uc_link = &here;
    makecontext(&there, call, 0);
    swapcontext(&here, &there);

    int runs = 0;
    for (size_t j = 0; j + RUN <= sizeof stack; j++)
        runs += memcmp(stack + j, secret, RUN) == 0;
    return memcmp(window, secret, sizeof secret) == 0 ? runs : -1;
}

int main(void)
{
    memset(secret, SECRET_BYTE, sizeof secret);
    REGISTER(IDENTITY) = TERCEL_IDENTITY_MAGIC_RESET;
    REGISTER(VERSION) = 0x00010003;
    REGISTER(CONFIGURATION) = 0x0002C101; /* As signer512's. */
    REGISTER(MAILBOX) = 0x08009000;
    if (tercel_init(&core, BUS) != TERCEL_OK)
        return 1;
    REGISTER(STATUS) = TERCEL_STATUS_DONE_MASK;
    printf("%d ", left_by(add_entropy));
    printf("%d ", left_by(load_key));
    printf("%d\n", left_by(write_bytes));
    return 0;
}
