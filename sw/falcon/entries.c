/* The calls of tercel_falcon.h: each guards a call into the reference, and wipes after it. */

#include "bytes.h"
#include "generator.h"
#include "session.h"
#include "signer.h"
#include "tercel_falcon.h"

/* More than the deepest call into the reference needs. Raise it for a deep job or bus callback. */
#ifndef TERCEL_FALCON_STACK_BYTES
#define TERCEL_FALCON_STACK_BYTES 6144
#endif

/* As a constant, it lets the linker drop what only the other cores need. */
#define IS_SIGNER (TERCEL_FALCON_SIGNER_ONLY || tercel_session_core->signer)

/* The value of a call that only a signer can serve. */
#define ON_SIGNER(call)                                                                            \
    (tercel_session_core->signer ? (call) : tercel_session_note_failure(TERCEL_UNSUPPORTED))

/* A statement for the start of a call that may zeroize the core, which would end a sealed key. */
#define REFUSE_IF_SEALED()                                                                         \
    do {                                                                                           \
        if (tercel_is_sealed(tercel_session_core))                                                 \
            return tercel_session_note_failure(TERCEL_SEALED);                                     \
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
    tercel_result zeroized = tercel_session_zeroize();
    wipe(tmp, tmp_len);
    wipe_stack();
    if (zeroized == TERCEL_OK || result == TERCEL_FALCON_ERR_HARDWARE)
        return result;
    return tercel_session_note_failure(zeroized);
}

/* The same, but a signer keeps its expanded key, unless it or the key has failed. */
static inline int forget_seed(int result, size_t seed_len, void *tmp, size_t tmp_len)
{
    if (result == TERCEL_FALCON_ERR_HARDWARE || result == FALCON_ERR_FORMAT)
        return forget_key(result, tmp, tmp_len);
    tercel_result cleared = tercel_signer_clear_seed(seed_len);
    if (cleared != TERCEL_OK)
        return forget_key(tercel_session_note_failure(cleared), tmp, tmp_len);
    wipe(tmp, tmp_len);
    wipe_stack();
    return result;
}

/* The reference checks `tmp_len` against needs of its own, most of which a signer takes away. */
static size_t claimed_tmp_len(size_t tmp_len, const void *key, size_t key_len)
{
    /* The original release lacks the const, though it only reads. */
    int logn = falcon_get_logn((void *)key, key_len);
    return logn > 0 && tmp_len >= TERCEL_FALCON_SIGNER_TMPSIZE(logn) ? SIZE_MAX : 0;
}

int tercel_falcon_call(int (*job)(void *argument), void *argument, void *tmp, size_t tmp_len)
{
    int result;
    REFUSE_IF_SEALED();
    GUARD(result, job(argument));
    return forget_key(result, tmp, tmp_len);
}

int tercel_falcon_keygen_make(shake256_context *rng, unsigned logn, void *privkey,
                              size_t privkey_len, void *pubkey, size_t pubkey_len, void *tmp,
                              size_t tmp_len)
{
    int result;
    REFUSE_IF_SEALED();
    GUARD(result, IF_SEEDED(rng, falcon_keygen_make(rng, logn, privkey, privkey_len, pubkey,
                                                    pubkey_len, tmp, tmp_len)));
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
    REFUSE_IF_SEALED();
    if (!is_seeded(rng))
        result = FALCON_ERR_RANDOM;
    else if (IS_SIGNER)
        GUARD(result, tercel_hooked_sign_dyn_finish(
                          rng, sig, sig_len, sig_type, privkey, privkey_len, hash_data, nonce, tmp,
                          claimed_tmp_len(tmp_len, privkey, privkey_len)));
    else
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
    __typeof__(falcon_verify_finish) *verify =
        IS_SIGNER ? tercel_hooked_verify_finish : falcon_verify_finish;
    GUARD(result, verify(sig, sig_len, sig_type, pubkey, pubkey_len, hash_data, tmp, tmp_len));
    return result;
}

int tercel_falcon_verify(const void *sig, size_t sig_len, int sig_type, const void *pubkey,
                         size_t pubkey_len, const void *data, size_t data_len, void *tmp,
                         size_t tmp_len)
{
    int result;
    if (tercel_bytes_suit(sig, sig_len, sig_type, pubkey, pubkey_len, tmp_len))
        GUARD(result, tercel_bytes_verify(sig, sig_len, pubkey, pubkey_len, data, data_len));
    else if (IS_SIGNER)
        GUARD(result, tercel_hooked_verify(sig, sig_len, sig_type, pubkey, pubkey_len, data,
                                           data_len, tmp, tmp_len));
    else
        GUARD(result, falcon_verify(sig, sig_len, sig_type, pubkey, pubkey_len, data, data_len, tmp,
                                    tmp_len));
    return result;
}

int tercel_falcon_shake256_inject(shake256_context *sc, const void *data, size_t len)
{
    int result;
    GUARD(result, ON_SIGNER((tercel_hooked_inject(sc, data, len), 0)));
    return result;
}

int tercel_falcon_init_prng_from_seed(shake256_context *rng, const void *seed, size_t seed_len)
{
    int result;
    if (seed_len < TERCEL_FALCON_MIN_SEED_BYTES)
        return refuse_seed(rng);
    GUARD(result, ON_SIGNER((tercel_hooked_init_prng_from_seed(rng, seed, seed_len), 0)));
    if (result != 0)
        wipe(rng, sizeof *rng); /* It may hold a part of the seed, which would pass for a whole. */
    return forget_seed(result, seed_len, NULL, 0);
}

int tercel_falcon_sign_start(shake256_context *rng, void *nonce, shake256_context *hash_data)
{
    int result;
    if (!is_seeded(rng))
        return refuse_start(nonce, hash_data);
    GUARD(result, ON_SIGNER(tercel_hooked_sign_start(rng, nonce, hash_data)));
    return forget_seed(result, 0, NULL, 0);
}

/* What the reference sees of an expanded key: its logn, and the aligned start of the rest. */
typedef uint8_t key_header[1 + sizeof(uint64_t)];

int tercel_falcon_expand_privkey(const void *privkey, size_t privkey_len, void *tmp, size_t tmp_len)
{
    int result;
    key_header header;
    REFUSE_IF_SEALED();
    GUARD(result,
          ON_SIGNER(tercel_hooked_expand_privkey(header, SIZE_MAX, privkey, privkey_len, tmp,
                                                 claimed_tmp_len(tmp_len, privkey, privkey_len))));
    return result == 0 ? forget_seed(result, 0, tmp, tmp_len) : forget_key(result, tmp, tmp_len);
}

int tercel_falcon_sign_tree_finish(shake256_context *rng, void *sig, size_t *sig_len, int sig_type,
                                   unsigned logn, shake256_context *hash_data, const void *nonce,
                                   void *tmp, size_t tmp_len)
{
    int result;
    const key_header header = {logn <= UINT8_MAX ? (uint8_t)logn : 0};
    REFUSE_IF_SEALED();
    GUARD(result, IF_SEEDED(rng, ON_SIGNER(tercel_hooked_sign_tree_finish(
                                     rng, sig, sig_len, sig_type, header, hash_data, nonce, tmp,
                                     claimed_tmp_len(tmp_len, header, 1)))));
    result = forget_seed(result, 0, tmp, tmp_len);
    if (result == TERCEL_FALCON_ERR_HARDWARE)
        wipe(sig, *sig_len);
    return result;
}

int tercel_falcon_forget_key(void)
{
    return forget_key(0, NULL, 0);
}
