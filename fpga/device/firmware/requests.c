#include "requests.h"

#include "checksum.h"
#include "entropy.h"
#include "message.h"
#include "sent_key.h"
#include "stored_key.h"
#include "wipe.h"

enum { SAMPLES_SIZE = 1024 };
/* 1.5 seconds, in which a host that got a damaged reply may ask again. */
enum { SILENCES_TO_REPEAT = 16 };

static struct {
    /* To run it again would make another key, or find no message. So its result is kept. */
    bool is_kept;
    uint8_t code;
    uint16_t tag;
    uint32_t checksum;
    /* Until the message is ended, or 0 if it is not finished. */
    unsigned silences_left;
} last;

static reply_code hello(const engine *falcon, const frame *request, result *out)
{
    if (request->size != 0) {
        return REPLY_BAD_LENGTH;
    }
    store_number(out->payload, 4, board_clock_hz());
    out->payload[4] = falcon->uses_tercel;
    out->size = 5;
    return REPLY_OK;
}

static reply_code random_bytes(const engine *falcon, const frame *request, result *out)
{
    if (request->size != HOST_ENTROPY_SIZE) {
        return REPLY_BAD_LENGTH;
    }
    out->size = SEED_SIZE;
    reply_code code = entropy_seed(falcon, request->payload, out->payload);
    return board_take_fault() ? REPLY_FAULT : code;
}

static reply_code samples(const frame *request, result *out)
{
    if (request->size != 0) {
        return REPLY_BAD_LENGTH;
    }
    out->size = SAMPLES_SIZE;
    entropy_samples(out->payload, out->size);
    return REPLY_OK;
}

static reply_code dispatch(const engine *falcon, const frame *request, result *out)
{
    switch (request->code) {
    case REQUEST_HELLO:
        return hello(falcon, request, out);
    case REQUEST_BEGIN:
        return message_begin(falcon, request);
    case REQUEST_DATA:
        return message_add(falcon, request);
    case REQUEST_SIGN:
        return sent_key_sign(falcon, request, FALCON_SIG_COMPRESSED, out);
    case REQUEST_SIGN_PADDED:
        return sent_key_sign(falcon, request, FALCON_SIG_PADDED, out);
    case REQUEST_VERIFY:
        return sent_key_verify(falcon, request, out);
    case REQUEST_MAKE_KEY:
        return stored_key_make(falcon, request, out);
    case REQUEST_PUBLIC_KEY:
        return stored_key_public(falcon, request, out);
    case REQUEST_ERASE_KEY:
        return stored_key_erase(request);
    case REQUEST_BEGIN_STORED:
        return stored_key_begin(falcon, request);
    case REQUEST_SIGN_STORED:
        return stored_key_sign(falcon, request, out);
    case REQUEST_RANDOM:
        return random_bytes(falcon, request, out);
    case REQUEST_SAMPLES:
        return samples(request, out);
    default:
        return REPLY_UNKNOWN_REQUEST;
    }
}

static bool finishes_message(uint8_t code)
{
    return code == REQUEST_SIGN || code == REQUEST_SIGN_PADDED || code == REQUEST_VERIFY ||
           code == REQUEST_SIGN_STORED;
}

static reply_code run(const engine *falcon, const frame *request, result *out)
{
    if (request->code != REQUEST_DATA && !finishes_message(request->code)) {
        bool was_sealed = message.kind == MESSAGE_SEALED;
        message_end();
        if (was_sealed && falcon->forget() != 0) {
            return REPLY_FAULT;
        }
    }
    reply_code code = dispatch(falcon, request, out);
    return message.kind == MESSAGE_SEALED || falcon->forget() == 0 ? code : REPLY_FAULT;
}

static bool is_repeated(const frame *request)
{
    return last.is_kept && request->version == PROTOCOL_VERSION && request->code == last.code &&
           request->tag == last.tag && crc_of(request->payload, request->size) == last.checksum;
}

reply_code request_run(const engine *falcon, const frame *request, result *out)
{
    if (is_repeated(request)) {
        return REPLY_OK;
    }
    wipe(&last, sizeof last);
    wipe(out, sizeof *out);
    if (request->version != PROTOCOL_VERSION) {
        return REPLY_BAD_VERSION;
    }
    reply_code code = falcon != NULL ? run(falcon, request, out) : REPLY_FAULT;
    if (finishes_message(request->code) && message.kind != MESSAGE_SEALED) {
        last.silences_left = SILENCES_TO_REPEAT;
    }
    if (code != REPLY_OK) {
        wipe(out, sizeof *out); /* A faulty signature can reveal the key. */
    } else if (request->code == REQUEST_MAKE_KEY || request->code == REQUEST_SIGN_STORED) {
        last.is_kept = true;
        last.code = request->code;
        last.tag = request->tag;
        last.checksum = crc_of(request->payload, request->size);
    }
    return code;
}

void request_answered(result *out)
{
    if (!last.is_kept) {
        wipe(out, sizeof *out);
    }
}

void request_silence(result *out)
{
    if (last.silences_left > 0 && --last.silences_left == 0) {
        message_end();
        wipe(&last, sizeof last);
        wipe(out, sizeof *out);
    }
}
