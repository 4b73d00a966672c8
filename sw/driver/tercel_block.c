/* The core judges all bytes. This file carries them through the mailbox, and names the refusals. */

#include "tercel_block.h"

#include "tercel_access.h"

/* More than the calls that carry a secret need. Raise it for a deep bus callback. */
#ifndef TERCEL_WIPED_STACK_BYTES
#ifdef TERCEL_CALLBACK_BUS
#define TERCEL_WIPED_STACK_BYTES 2048
#else
#define TERCEL_WIPED_STACK_BYTES 512
#endif
#endif

static tercel_result name_refusal(const tercel_core *core)
{
    switch (core->refusal_detail) {
    case TERCEL_ERROR_DETAIL_UNSEEDED:
        return TERCEL_NO_ENTROPY;
    case TERCEL_ERROR_DETAIL_NO_KEY:
        return TERCEL_NO_KEY;
    case TERCEL_ERROR_DETAIL_NOT_BEGUN:
        return TERCEL_NOT_BEGUN;
    case TERCEL_ERROR_DETAIL_FAULT:
        return TERCEL_WRONG_RESULT;
    case TERCEL_ERROR_DETAIL_TOO_LONG: /* A key of a wrong length is a bad key instead. */
        return TERCEL_MALFORMED_SIGNATURE;
    default:
        break;
    }
    switch (core->refusal) {
    case TERCEL_ERROR_CAUSE_BAD_SIZE:
        return TERCEL_BAD_DEGREE;
    case TERCEL_ERROR_CAUSE_BAD_KEY:
        return TERCEL_BAD_KEY;
    case TERCEL_ERROR_CAUSE_BAD_SIGNATURE:
        return core->refusal_detail == TERCEL_ERROR_DETAIL_ENCODING ? TERCEL_MALFORMED_SIGNATURE
                                                                    : TERCEL_INVALID_SIGNATURE;
    default:
        return TERCEL_REFUSED;
    }
}

static size_t fitting(const tercel_core *core, size_t length)
{
    return length < core->mailbox_bytes ? length : core->mailbox_bytes;
}

static uint32_t read_result(const tercel_core *core)
{
    return read_register(&core->bus, TERCEL_RESULT_OFFSET);
}

/* An input that is too long is announced as one byte too long, and the core says what is wrong.
 * tercel_write_bytes and tercel_submit would add needless checks to a boot ROM. */
static tercel_result exchange(tercel_core *core, enum tercel_operation operation, uint32_t a,
                              const void *input, size_t length)
{
    tercel_result result = tercel_wait(core);
    if (result != TERCEL_OK)
        return result;

    stream s;
    size_t sent = fitting(core, length);
    stream_open(&s, &core->bus, core->mailbox * WORD_BYTES, halves_reached(sent));
    stream_put_bytes(&s, input, sent);
    stream_close(&s);

    uint32_t before = tercel_commands(core);
    core->queue_room = 0;
    core->pending = true;
    write_register(&core->bus, TERCEL_SOURCES_OFFSET,
                   PLACE(a, SOURCES_A) | PLACE(sent + (sent < length), SOURCES_B));
    write_register(&core->bus, TERCEL_COMMAND_OFFSET, PLACE(operation, COMMAND_OPERATION));
    result = tercel_wait(core);
    if (result == TERCEL_REFUSED)
        return name_refusal(core);
    /* A lost command shows no error, and leaves an earlier one's RESULT. */
    bool lost = result == TERCEL_OK && tercel_commands(core) - before != 1;
    return lost ? TERCEL_WRONG_RESULT : result;
}

static void wipe_stack(void)
{
    volatile uint32_t dead[TERCEL_WIPED_STACK_BYTES / sizeof(uint32_t)];
    for (size_t j = 0; j < sizeof dead / sizeof *dead; j++)
        dead[j] = 0;
}

static tercel_result run_on_secret(tercel_core *core, enum tercel_operation operation,
                                   const void *secret, size_t length)
{
    /* No compiler can inline through these, so the second frame covers the first. */
    tercel_result (*volatile carry)(tercel_core *, enum tercel_operation, uint32_t, const void *,
                                    size_t) = exchange;
    void (*volatile wipe)(void) = wipe_stack;

    /* An earlier command's failure is no reason to zeroize. */
    tercel_result result = tercel_wait(core);
    if (result != TERCEL_OK)
        return result;
    result = carry(core, operation, 0, secret, length);
    /* A command that has not run has not wiped the mailbox. */
    if (result == TERCEL_TIMEOUT || result == TERCEL_WRONG_RESULT || result == TERCEL_REFUSED)
        tercel_zeroize(core);
    wipe();
    return result;
}

static tercel_result fetch(tercel_core *core, void *output, size_t capacity, size_t *length)
{
    uint32_t made = read_result(core);
    if (made == 0 || made > core->mailbox_bytes)
        return TERCEL_WRONG_RESULT;
    if (made > capacity)
        return TERCEL_NO_ROOM;
    tercel_result result = tercel_read_bytes(core, core->mailbox, output, made);
    if (result == TERCEL_OK)
        *length = made;
    return result;
}

tercel_result tercel_add_entropy(tercel_core *core, const void *entropy, size_t length)
{
    tercel_result result = core->signs ? TERCEL_OK : TERCEL_UNSUPPORTED;
    for (size_t done = 0, part; result == TERCEL_OK && done < length; done += part) {
        part = fitting(core, length - done);
        result = run_on_secret(core, TERCEL_OPERATION_ADD_ENTROPY, (const uint8_t *)entropy + done,
                               part);
    }
    return result;
}

tercel_result tercel_load_key(tercel_core *core, const void *private_key, size_t private_length,
                              void *public_key, size_t capacity, size_t *public_length)
{
    unsigned logn = private_length == TERCEL_PRIVATE_KEY_BYTES(10) ? 10 : 9;
    if (public_length)
        *public_length = 0;
    if (!core->signs)
        return TERCEL_UNSUPPORTED;
    /* Now, since the key cannot be loaded again to ask once more. */
    if (public_key && !public_length)
        return TERCEL_BAD_ARGUMENT;
    if (public_key && capacity < TERCEL_PUBLIC_KEY_BYTES(logn))
        return TERCEL_NO_ROOM;
    core->message = TERCEL_NOT_BEGUN;
    tercel_result result =
        run_on_secret(core, TERCEL_OPERATION_LOAD_KEY, private_key, private_length);
    if (result != TERCEL_OK || !public_key)
        return result;
    return fetch(core, public_key, capacity, public_length);
}

tercel_result tercel_begin_sign(tercel_core *core, tercel_format format)
{
    if (!core->signs)
        core->message = TERCEL_UNSUPPORTED;
    else if (format != TERCEL_COMPRESSED && format != TERCEL_PADDED)
        core->message = TERCEL_BAD_ARGUMENT;
    else
        core->message = exchange(core, TERCEL_OPERATION_BEGIN_SIGN, format, NULL, 0);
    return core->message;
}

tercel_result tercel_begin_verify(tercel_core *core, const void *signature, size_t length)
{
    if (!core->verifies)
        core->message = TERCEL_UNSUPPORTED;
    else
        core->message = exchange(core, TERCEL_OPERATION_BEGIN_VERIFY, 0, signature, length);
    return core->message;
}

tercel_result tercel_absorb(tercel_core *core, const void *piece, size_t length)
{
    if (!core->verifies)
        return TERCEL_UNSUPPORTED;
    for (size_t done = 0, part; core->message == TERCEL_OK && done < length; done += part) {
        part = fitting(core, length - done);
        core->message =
            exchange(core, TERCEL_OPERATION_ABSORB_MESSAGE, 0, (const uint8_t *)piece + done, part);
    }
    return core->message;
}

static tercel_result finish(tercel_core *core, bool can, enum tercel_operation operation,
                            const void *input, size_t length)
{
    tercel_result so_far = can ? core->message : TERCEL_UNSUPPORTED;
    core->message = TERCEL_NOT_BEGUN;
    return so_far == TERCEL_OK ? exchange(core, operation, 0, input, length) : so_far;
}

tercel_result tercel_finish_sign(tercel_core *core, void *signature, size_t capacity,
                                 size_t *length)
{
    *length = 0;
    tercel_result result = finish(core, core->signs, TERCEL_OPERATION_FINISH_SIGN, NULL, 0);
    return result == TERCEL_OK ? fetch(core, signature, capacity, length) : result;
}

tercel_verdict tercel_finish_verify(tercel_core *core, const void *public_key, size_t length)
{
    tercel_result result =
        finish(core, core->verifies, TERCEL_OPERATION_FINISH_VERIFY, public_key, length);
    if (result != TERCEL_OK)
        return (tercel_verdict){0, result};
    /* Read twice, or the compiler would return a constant, and one skipped branch would accept. */
    if (read_result(core) != TERCEL_VALID)
        return (tercel_verdict){0, TERCEL_WRONG_RESULT};
    return (tercel_verdict){read_result(core), TERCEL_OK};
}

tercel_result tercel_sign(tercel_core *core, tercel_format format, const void *message,
                          size_t message_length, void *signature, size_t capacity,
                          size_t *signature_length)
{
    tercel_begin_sign(core, format);
    tercel_absorb(core, message, message_length);
    return tercel_finish_sign(core, signature, capacity, signature_length);
}

tercel_verdict tercel_verify(tercel_core *core, const void *signature, size_t signature_length,
                             const void *message, size_t message_length, const void *public_key,
                             size_t public_length)
{
    tercel_begin_verify(core, signature, signature_length);
    tercel_absorb(core, message, message_length);
    return tercel_finish_verify(core, public_key, public_length);
}
