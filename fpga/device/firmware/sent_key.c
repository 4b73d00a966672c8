#include "sent_key.h"

#include <string.h>

#include "message.h"

enum { KEY_LENGTH_SIZE = 2 };

/* The value is the seed or the signature. */
typedef struct {
    const uint8_t *key, *value;
    size_t key_size, value_size;
} operands;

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
    return message_is_whole(MESSAGE_OPEN, in->key + both) ? REPLY_OK : REPLY_WRONG_MESSAGE;
}

reply_code sent_key_sign(const engine *falcon, const frame *request, int format, result *out)
{
    operands in;
    shake256_context rng, hash;
    uint8_t nonce[NONCE_SIZE];
    size_t size = FALCON_SIG_COMPRESSED_MAXSIZE(MAX_LOGN);

    reply_code code = parse(request, &in);
    if (code != REPLY_OK) {
        return code;
    }
    message_drop_kept();
    if (in.value_size < MIN_SEED_SIZE) {
        return REPLY_BAD_LENGTH;
    }
    board_start_stopwatch();
    int status = falcon->draw_nonce(&rng, in.value, in.value_size, nonce);
    if (status == 0) {
        if (memcmp(nonce, message.nonce, NONCE_SIZE) != 0) {
            return REPLY_WRONG_MESSAGE;
        }
        hash = message.hash; /* A copy, so that the request can be repeated. */
        status = falcon->sign(&rng, out->payload + CYCLES_SIZE, &size, format, in.key, in.key_size,
                              &hash, nonce);
    }
    return result_timed(status, size, out);
}

reply_code sent_key_verify(const engine *falcon, const frame *request, result *out)
{
    operands in;
    reply_code code = parse(request, &in);
    if (code != REPLY_OK) {
        return code;
    }
    if (in.value_size <= NONCE_SIZE) {
        return REPLY_BAD_ENCODING;
    }
    if (memcmp(in.value + 1, message.nonce, NONCE_SIZE) != 0) {
        return REPLY_WRONG_MESSAGE;
    }
    shake256_context hash = message.hash;
    board_start_stopwatch();
    int status = falcon->verify(in.value, in.value_size, in.key, in.key_size, &hash,
                                message.is_kept ? message.kept : NULL, (size_t)message.length);
    out->payload[CYCLES_SIZE] = status == 0;
    return result_timed(status, 1, out);
}
