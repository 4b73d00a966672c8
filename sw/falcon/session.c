#include "session.h"

#include <setjmp.h>
#include <stdlib.h>

#include "tercel_falcon.h"

/* More than the deepest call into the reference needs. Raise it for a deep job or bus callback. */
#ifndef TERCEL_FALCON_STACK_BYTES
#define TERCEL_FALCON_STACK_BYTES 6144
#endif

/* Four polynomials of degree 1024. */
enum { NEEDED_WORDS = 2048 };

/* Until a core is attached, this one has no memory, and so the first transfer fails. */
static tercel_core no_core;
tercel_core *tercel_session_core = &no_core;

static tercel_result failure;
static jmp_buf escape;
static bool guarded;

tercel_result tercel_falcon_attach(tercel_core *core)
{
    bool suits = core->ring_operations && core->words >= NEEDED_WORDS && core->modulus == FALCON_Q;
    tercel_session_core = suits ? core : &no_core;
    return suits ? TERCEL_OK : TERCEL_UNSUPPORTED;
}

tercel_result tercel_falcon_failure(void)
{
    return failure;
}

/* The reference would go on with garbage, or retry for ever, so a failure cannot return to it. It
 * holds no lock and no heap, which makes the jump safe. */
void tercel_session_fail(tercel_result cause)
{
    failure = tercel_session_core == &no_core ? TERCEL_NOT_FOUND : cause;
    if (!guarded)
        abort();
    longjmp(escape, 1);
}

/* A statement that sets `result` to the value of `call`, or to the code of a hardware failure. */
#define GUARD(result, call)                                                                        \
    do {                                                                                           \
        guarded = true;                                                                            \
        if (setjmp(escape) == 0)                                                                   \
            result = call;                                                                         \
        else                                                                                       \
            result = TERCEL_FALCON_ERR_HARDWARE;                                                   \
        guarded = false;                                                                           \
    } while (0)

/* Volatile, since the compiler would drop stores that nothing reads. By words, since a small C
 * library's memset goes by bytes. */
static void wipe(void *start, size_t length)
{
    volatile uint8_t *byte = start;
    for (; length > 0 && (uintptr_t)byte % sizeof(uint32_t) != 0; length--)
        *byte++ = 0;
    for (; length >= sizeof(uint32_t); length -= sizeof(uint32_t), byte += sizeof(uint32_t))
        *(volatile uint32_t *)byte = 0;
    for (; length > 0; length--)
        *byte++ = 0;
}

static __attribute__((noinline)) void wipe_stack(void)
{
    uint32_t dead[TERCEL_FALCON_STACK_BYTES / sizeof(uint32_t)];
    wipe(dead, sizeof dead);
}

/* Wipes what a private key has touched. Returns `result`, unless the core may still hold it. */
static inline int forget_key(int result, void *tmp, size_t tmp_len)
{
    tercel_core *core = tercel_session_core;
    tercel_result zeroized = core == &no_core ? TERCEL_OK : tercel_zeroize(core);
    wipe(tmp, tmp_len);
    wipe_stack();
    if (zeroized == TERCEL_OK || result == TERCEL_FALCON_ERR_HARDWARE)
        return result;
    failure = zeroized;
    return TERCEL_FALCON_ERR_HARDWARE;
}

int tercel_falcon_call(int (*job)(void *argument), void *argument, void *tmp, size_t tmp_len)
{
    int result;
    GUARD(result, job(argument));
    return forget_key(result, tmp, tmp_len);
}

int tercel_falcon_keygen_make(shake256_context *rng, unsigned logn, void *privkey,
                              size_t privkey_len, void *pubkey, size_t pubkey_len, void *tmp,
                              size_t tmp_len)
{
    int result;
    GUARD(result,
          falcon_keygen_make(rng, logn, privkey, privkey_len, pubkey, pubkey_len, tmp, tmp_len));
    result = forget_key(result, tmp, tmp_len);
    if (result == TERCEL_FALCON_ERR_HARDWARE)
        wipe(privkey, privkey_len);
    return result;
}

int tercel_falcon_sign_dyn_finish(shake256_context *rng, void *sig, size_t *sig_len, int sig_type,
                                  const void *privkey, size_t privkey_len,
                                  shake256_context *hash_data, const void *nonce, void *tmp,
                                  size_t tmp_len)
{
    int result;
    GUARD(result, falcon_sign_dyn_finish(rng, sig, sig_len, sig_type, privkey, privkey_len,
                                         hash_data, nonce, tmp, tmp_len));
    result = forget_key(result, tmp, tmp_len);
    if (result == TERCEL_FALCON_ERR_HARDWARE)
        wipe(sig, *sig_len);
    return result;
}

int tercel_falcon_verify_finish(const void *sig, size_t sig_len, int sig_type, const void *pubkey,
                                size_t pubkey_len, shake256_context *hash_data, void *tmp,
                                size_t tmp_len)
{
    int result;
    GUARD(result, falcon_verify_finish(sig, sig_len, sig_type, pubkey, pubkey_len, hash_data, tmp,
                                       tmp_len));
    return result;
}
