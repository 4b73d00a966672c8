/* Runs a signer's programs, and carries SHAKE256 contexts to and from them. */

#include "generator.h"
#include "session.h"
#include "signer.h"
#include "tercel_signer_map.h"

enum { CONTEXT_WORDS = TERCEL_SIGNER_CONTEXT_WORDS };

/* A program's success is only the absence of an error, which a lost command would show as well:
 * an unchecked signature would pass, or a seed stay unhashed. So the core must have counted it. */
tercel_result tercel_signer_run(enum tercel_operation operation, unsigned logn, uint32_t dst,
                                uint32_t a, uint32_t b)
{
    tercel_core *core = tercel_session_core;
    const tercel_command command = {operation, logn, dst, a, b, 0, TERCEL_RING_FALCON};
    tercel_result result = tercel_wait(core);
    if (result != TERCEL_OK)
        return result;
    uint32_t before = tercel_commands(core);
    result = tercel_run(core, &command);
    bool lost = result == TERCEL_OK && tercel_commands(core) - before != 1;
    return lost ? TERCEL_WRONG_RESULT : result;
}

/* The lanes fill the halves in order, and the position takes the last. */
tercel_result tercel_signer_write_context(uint32_t dst, const inner_shake256_context *sc)
{
    uint64_t even[CONTEXT_WORDS], odd[CONTEXT_WORDS];
    for (size_t j = 0; j < CONTEXT_WORDS; j++) {
        even[j] = sc->st.A[2 * j];
        odd[j] = j < CONTEXT_WORDS - 1 ? sc->st.A[2 * j + 1] : sc->dptr;
    }
    return tercel_write(tercel_session_core, dst, even, odd, CONTEXT_WORDS);
}

tercel_result tercel_signer_read_context(inner_shake256_context *sc, uint32_t a)
{
    uint64_t even[CONTEXT_WORDS], odd[CONTEXT_WORDS];
    tercel_result result = tercel_read(tercel_session_core, a, even, odd, CONTEXT_WORDS);
    if (result != TERCEL_OK)
        return result;
    /* The reference indexes its state with this. */
    if (odd[CONTEXT_WORDS - 1] > SHAKE_RATE_BYTES)
        return TERCEL_WRONG_RESULT;
    for (size_t j = 0; j < CONTEXT_WORDS; j++) {
        sc->st.A[2 * j] = even[j];
        *(j < CONTEXT_WORDS - 1 ? &sc->st.A[2 * j + 1] : &sc->dptr) = odd[j];
    }
    return TERCEL_OK;
}

/* Drawing never ends at position 0, but a dead bus reads as that. */
static bool has_advanced(const inner_shake256_context *now, const inner_shake256_context *before)
{
    uint64_t change = now->dptr ^ before->dptr;
    for (size_t j = 0; j < SHAKE_LANES; j++)
        change |= now->st.A[j] ^ before->st.A[j];
    return change != 0 && now->dptr != 0;
}

tercel_result tercel_signer_run_seeded(enum tercel_operation operation, unsigned logn,
                                       inner_shake256_context *rng)
{
    inner_shake256_context advanced;
    tercel_result result = tercel_signer_write_context(TERCEL_SIGNER_RNG_CONTEXT, rng);
    if (result == TERCEL_OK)
        result = tercel_signer_run(operation, logn, 0, 0, 0);
    if (result == TERCEL_OK)
        result = tercel_signer_read_context(&advanced, TERCEL_SIGNER_RNG_CONTEXT);
    if (result == TERCEL_OK && has_advanced(&advanced, rng)) {
        *rng = advanced;
        return TERCEL_OK;
    }
    /* Nobody knows how many seeds the core drew, so skip all that it could have. */
    for (int attempt = 0; attempt < TERCEL_SIGNER_MAX_ATTEMPTS; attempt++) {
        uint8_t skipped[TERCEL_SIGNER_SEED_BYTES];
        inner_shake256_extract(rng, skipped, sizeof skipped);
    }
    return result == TERCEL_OK ? TERCEL_WRONG_RESULT : result;
}
