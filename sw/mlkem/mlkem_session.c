#include "mlkem_session.h"

static struct {
    tercel_core *core;
    tercel_result failure;
    uint32_t commands; /* What COMMANDS will read once the core is idle. */
} session;

void tercel_mlkem_fail(tercel_result cause)
{
    if (session.failure == TERCEL_OK)
        session.failure = cause;
}

static void submit(const tercel_command *command)
{
    if (session.failure == TERCEL_OK)
        session.failure = tercel_submit(session.core, command);
    session.commands++;
}

void tercel_mlkem_compute(enum tercel_operation operation, uint32_t dst, uint32_t a, uint32_t b)
{
    submit(&(tercel_command){operation, TERCEL_ML_LOGN, dst, a, b, .ring = TERCEL_RING_ML_KEM});
}

void tercel_mlkem_absorb(size_t length)
{
    submit(&(tercel_command){TERCEL_OPERATION_ABSORB, .dst = AT_CONTEXT, .a = AT_BYTES,
                             .b = (uint32_t)length});
}

void tercel_mlkem_squeeze(size_t length)
{
    submit(&(tercel_command){TERCEL_OPERATION_SQUEEZE, .dst = AT_BYTES, .a = AT_CONTEXT,
                             .b = (uint32_t)length});
}

const tercel_bus *tercel_mlkem_idle_bus(void)
{
    if (session.failure == TERCEL_OK)
        session.failure = tercel_wait(session.core);
    return session.failure == TERCEL_OK ? &session.core->bus : NULL;
}

static uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

/* The core copies far more quickly than the CPU writes, so a few zeros double until they suffice.
 */
static void clear_memory(void)
{
    enum { PIECE_LOGN = 5, PIECE_WORDS = 1 << (PIECE_LOGN - 1), MOST_PIECES = 64 };
    static const uint64_t zeros[PIECE_WORDS];
    if (session.failure == TERCEL_OK)
        session.failure = tercel_write(session.core, AT_CONTEXT, zeros, NULL, PIECE_WORDS);
    for (uint32_t done = 1, left = (AT_END - AT_CONTEXT) / PIECE_WORDS - 1; left > 0;) {
        uint32_t pieces = least(least(done, left), MOST_PIECES);
        submit(&(tercel_command){TERCEL_OPERATION_COPY, PIECE_LOGN, AT_CONTEXT + done * PIECE_WORDS,
                                 AT_CONTEXT, .repeats = pieces - 1});
        done += pieces;
        left -= pieces;
    }
}

/* Zeros take each way that a secret took, and leave the memory clear. */
static void flush_registers(void)
{
    static const enum tercel_operation used[] = {TERCEL_OPERATION_NTT, TERCEL_OPERATION_INTT,
                                                 TERCEL_OPERATION_MULQ, TERCEL_OPERATION_ADDQ};
    for (size_t i = 0; i < sizeof used / sizeof *used; i++)
        tercel_mlkem_compute(used[i], AT_RESIDENTS, AT_RESIDENTS, AT_RESIDENTS);
}

tercel_result tercel_mlkem_begin(tercel_core *core)
{
    if (!core->all_rings)
        return TERCEL_NO_RING;
    if (!core->signer)
        return TERCEL_UNSUPPORTED;
    tercel_result earlier = tercel_wait(core);
    if (earlier != TERCEL_OK)
        return earlier;
    session.core = core;
    session.failure = TERCEL_OK;
    session.commands = tercel_commands(core);
    clear_memory();
    return TERCEL_OK;
}

tercel_result tercel_mlkem_end(void)
{
    clear_memory();
    flush_registers();
    /* No flag tells of a command that was lost on its way, or of a reset while the core was idle.
     */
    if (tercel_mlkem_idle_bus() && tercel_commands(session.core) != session.commands)
        session.failure = TERCEL_WRONG_RESULT;
    if (session.failure != TERCEL_OK)
        (void)tercel_zeroize(session.core);
    return session.failure;
}
