/* Runs each call with two secrets, on plain arrays in place of a core. Prints in how many bytes the
 * two stacks then differ, and how deep they are. The arrays count no commands, so each call does
 * all its work and then fails. */

#define _XOPEN_SOURCE 600
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>

#include "../falcon/array_core.h"
#include "tercel_mlkem.h"

enum { SECRET_VECTOR_BYTES = 384 * TERCEL_MLKEM_K, STACK_BYTES = 1 << 16, PAINT = 0x55 };

static uint8_t stack[STACK_BYTES], seed[TERCEL_MLKEM_KEYGEN_SEED_BYTES];
static uint8_t public_key[TERCEL_MLKEM_PUBLIC_KEY_BYTES];
static uint8_t private_key[TERCEL_MLKEM_PRIVATE_KEY_BYTES];
static uint8_t ciphertext[TERCEL_MLKEM_CIPHERTEXT_BYTES], secret[TERCEL_MLKEM_SECRET_BYTES];
static tercel_core core;
static tercel_result result;

static void keygen(void)
{
    result = tercel_mlkem_keygen(&core, public_key, private_key, seed);
}

static void encapsulate(void)
{
    result = tercel_mlkem_encapsulate(&core, ciphertext, secret, public_key, seed);
}

static void decapsulate(void)
{
    result = tercel_mlkem_decapsulate(&core, secret, ciphertext, private_key);
}

static void fill(void *bytes, size_t length)
{
    for (size_t j = 0; j < length; j++)
        ((uint8_t *)bytes)[j] = (uint8_t)rand();
}

/* The public key is all zeros, which these arrays also give as its hash. */
static void draw(unsigned number)
{
    srand(number);
    fill(window, sizeof window);
    fill(seed, sizeof seed);
    fill(private_key, SECRET_VECTOR_BYTES);
    memset(ciphertext, 0x5A, sizeof ciphertext);
}

static void report(void (*call)(void))
{
    static uint8_t first[STACK_BYTES];
    static ucontext_t here, there;
    /* Once, so that both calls start with the same registers. */
    getcontext(&there);
    there.uc_stack.ss_sp = stack;
    there.uc_stack.ss_size = sizeof stack;
    there.uc_link = &here;
    for (volatile unsigned number = 1; number <= 2; number++) {
        memcpy(first, stack, sizeof stack);
        memset(stack, PAINT, sizeof stack);
        draw(number);
        makecontext(&there, call, 0);
        swapcontext(&here, &there);
    }
    if (result != TERCEL_WRONG_RESULT)
        exit(1);

    size_t differing = 0, untouched = 0;
    for (size_t j = 0; j < sizeof stack; j++)
        differing += stack[j] != first[j];
    while (stack[untouched] == PAINT)
        untouched++;
    printf("%zu %zu\n", differing, sizeof stack - untouched);
}

int main(void)
{
    REGISTER(IDENTITY) = TERCEL_IDENTITY_MAGIC_RESET;
    REGISTER(VERSION) = 0x00010004;
    REGISTER(CONFIGURATION) = 0x0080F402; /* A signer with 128 KiB. */
    if (tercel_init(&core, BUS) != TERCEL_OK)
        return 1;
    REGISTER(STATUS) = TERCEL_STATUS_DONE_MASK;
    report(keygen);
    report(encapsulate);
    report(decapsulate);
    return 0;
}
