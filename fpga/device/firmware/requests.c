#include "requests.h"

#include "board.h"
#include "wipe.h"

enum { POSITION_SIZE = 8, KEY_LENGTH_SIZE = 2, MAX_KEPT_SIZE = 1024 };

/* All that lasts from one request to the next. It holds no key and no seed. */
static struct {
    bool begun;
    uint8_t nonce[NONCE_SIZE];
    uint64_t length;
    size_t last_piece;
    shake256_context hash;
    /* Tercel verifies quickest if the signature comes first, and here it comes last. So a short
     * message is kept whole, unless it turns out to be one to sign. */
    bool is_kept;
    uint8_t kept[MAX_KEPT_SIZE];
} message;

static void drop_kept_message(void)
{
    if (message.is_kept) {
        wipe(message.kept, (size_t)message.length);
    }
    message.is_kept = false;
}

/* The payload of SIGN and VERIFY. The value is the seed or the signature. */
typedef struct {
    const uint8_t *key, *value;
    size_t key_size, value_size;
} operands;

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

/* A failure spoils the hash, so the message must be begun again. */
static reply_code absorb(const engine *falcon, const uint8_t *bytes, size_t size)
{
    int status = falcon->absorb(&message.hash, bytes, size);
    message.begun = !board_take_fault() && status == 0;
    return message.begun ? REPLY_OK : REPLY_FAULT;
}

static reply_code begin(const engine *falcon, const frame *request)
{
    if (request->size != NONCE_SIZE) {
        return REPLY_BAD_LENGTH;
    }
    memcpy(message.nonce, request->payload, NONCE_SIZE);
    shake256_init(&message.hash);
    drop_kept_message();
    message.is_kept = true;
    message.length = message.last_piece = 0;
    return absorb(falcon, message.nonce, NONCE_SIZE);
}

static reply_code data(const engine *falcon, const frame *request)
{
    if (request->size < POSITION_SIZE) {
        return REPLY_BAD_LENGTH;
    }
    uint64_t position = load_number(request->payload, POSITION_SIZE);
    size_t size = request->size - POSITION_SIZE;
    if (!message.begun) {
        return REPLY_WRONG_MESSAGE;
    }
    if (position != message.length) {
        /* The host repeats a piece when our reply to it was damaged. */
        bool repeated = size == message.last_piece && position == message.length - size;
        return repeated ? REPLY_OK : REPLY_WRONG_MESSAGE;
    }
    if (message.is_kept && message.length + size <= MAX_KEPT_SIZE) {
        memcpy(message.kept + message.length, request->payload + POSITION_SIZE, size);
    } else {
        drop_kept_message();
    }
    message.length += size;
    message.last_piece = size;
    return absorb(falcon, request->payload + POSITION_SIZE, size);
}

static reply_code parse(const frame *request, operands *in)
{
    if (request->size < KEY_LENGTH_SIZE + POSITION_SIZE) {
        return REPLY_BAD_LENGTH;
    }
    size_t both = request->size - KEY_LENGTH_SIZE - POSITION_SIZE;
    in->key = request->payload + KEY_LENGTH_SIZE;
    in->key_size = (size_t)load_number(request->payload, KEY_LENGTH_SIZE);
    if (in->key_size > both) {
        return REPLY_BAD_LENGTH;
    }
    in->value = in->key + in->key_size;
    in->value_size = both - in->key_size;
    bool whole = message.begun && load_number(in->key + both, POSITION_SIZE) == message.length;
    return whole ? REPLY_OK : REPLY_WRONG_MESSAGE;
}

/* Turns the reference's status into a reply, whose `size` bytes follow the cycle count. */
static reply_code finish(int status, size_t size, result *out)
{
    uint32_t cycles = board_stopwatch_cycles();
    /* Tercel interrupts for a bad key or signature too, which the status tells from a fault. */
    bool interrupted = board_take_fault();
    if (status != FALCON_ERR_BADSIG && (interrupted || status != 0)) {
        return status == FALCON_ERR_FORMAT ? REPLY_BAD_ENCODING : REPLY_FAULT;
    }
    store_number(out->payload, CYCLES_SIZE, cycles);
    out->size = CYCLES_SIZE + size;
    return REPLY_OK;
}

static reply_code sign(const engine *falcon, const operands *in, int format, result *out)
{
    shake256_context rng, hash;
    uint8_t nonce[NONCE_SIZE];
    size_t size = sizeof out->payload - CYCLES_SIZE;

    drop_kept_message();
    if (in->value_size < MIN_SEED_SIZE) {
        return REPLY_BAD_LENGTH;
    }
    board_start_stopwatch();
    int status = falcon->draw_nonce(&rng, in->value, in->value_size, nonce);
    if (status == 0) {
        if (memcmp(nonce, message.nonce, NONCE_SIZE) != 0) {
            return REPLY_WRONG_MESSAGE;
        }
        hash = message.hash; /* A copy, so that the request can be repeated. */
        status = falcon->sign(&rng, out->payload + CYCLES_SIZE, &size, format, in->key,
                              in->key_size, &hash, nonce);
    }
    return finish(status, size, out);
}

static reply_code verify(const engine *falcon, const operands *in, result *out)
{
    if (in->value_size <= NONCE_SIZE) {
        return REPLY_BAD_ENCODING;
    }
    if (memcmp(in->value + 1, message.nonce, NONCE_SIZE) != 0) {
        return REPLY_WRONG_MESSAGE;
    }
    shake256_context hash = message.hash;
    board_start_stopwatch();
    int status = falcon->verify(in->value, in->value_size, in->key, in->key_size, &hash,
                                message.is_kept ? message.kept : NULL, (size_t)message.length);
    out->payload[CYCLES_SIZE] = status == 0;
    return finish(status, 1, out);
}

static reply_code dispatch(const engine *falcon, const frame *request, result *out)
{
    operands in;
    reply_code code;

    switch (request->code) {
    case REQUEST_HELLO:
        return hello(falcon, request, out);
    case REQUEST_BEGIN:
        return begin(falcon, request);
    case REQUEST_DATA:
        return data(falcon, request);
    case REQUEST_SIGN:
        code = parse(request, &in);
        return code == REPLY_OK ? sign(falcon, &in, FALCON_SIG_COMPRESSED, out) : code;
    case REQUEST_SIGN_PADDED:
        code = parse(request, &in);
        return code == REPLY_OK ? sign(falcon, &in, FALCON_SIG_PADDED, out) : code;
    case REQUEST_VERIFY:
        code = parse(request, &in);
        return code == REPLY_OK ? verify(falcon, &in, out) : code;
    default:
        return REPLY_UNKNOWN_REQUEST;
    }
}

reply_code request_run(const engine *falcon, const frame *request, result *out)
{
    out->size = 0;
    if (request->version != PROTOCOL_VERSION) {
        return REPLY_BAD_VERSION;
    }
    if (falcon == NULL) {
        return REPLY_FAULT;
    }
    reply_code code = dispatch(falcon, request, out);
    if (falcon->forget() != 0) {
        code = REPLY_FAULT;
    }
    if (code != REPLY_OK) {
        wipe(out, sizeof *out); /* A faulty signature can reveal the key. */
    }
    return code;
}
