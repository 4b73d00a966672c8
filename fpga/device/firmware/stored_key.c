#include "stored_key.h"

#include "entropy.h"
#include "key_store.h"
#include "message.h"

enum { MIN_LOGN = 9 };

/* A record with a sound checksum may still hold a key that cannot sign. */
static reply_code judge_loading(int status)
{
    bool interrupted = board_take_fault();
    if (status == FALCON_ERR_FORMAT) {
        return REPLY_DAMAGED_STORE;
    }
    return interrupted || status != 0 ? REPLY_FAULT : REPLY_OK;
}

reply_code stored_key_make(const engine *falcon, const frame *request, result *out)
{
    if (request->size != HOST_ENTROPY_SIZE + 2) {
        return REPLY_BAD_LENGTH;
    }
    unsigned logn = request->payload[HOST_ENTROPY_SIZE];
    unsigned replaces = request->payload[HOST_ENTROPY_SIZE + 1];
    if (logn < MIN_LOGN || logn > MAX_LOGN || replaces > 1) {
        return REPLY_BAD_ENCODING;
    }
    private_key key;
    reply_code code = key_store_read(&key);
    if (code == REPLY_FLASH_FAULT || (code != REPLY_NO_KEY && !replaces)) {
        return code == REPLY_OK ? REPLY_KEY_EXISTS : code;
    }
    uint8_t seed[SEED_SIZE];
    if ((code = entropy_seed(falcon, request->payload, seed)) != REPLY_OK) {
        return code;
    }
    key.size = FALCON_PRIVKEY_SIZE(logn);
    board_start_stopwatch();
    int status = falcon->keygen(seed, logn, key.bytes);
    /* The old key goes only for one that is known to load. */
    size_t size = 0;
    if (status == 0) {
        status = falcon->make_public(key.bytes, key.size, out->payload + CYCLES_SIZE, &size);
    }
    return result_timed(status, size, out) == REPLY_OK ? key_store_write(&key) : REPLY_FAULT;
}

reply_code stored_key_public(const engine *falcon, const frame *request, result *out)
{
    private_key key;
    reply_code code = request->size == 0 ? key_store_read(&key) : REPLY_BAD_LENGTH;
    if (code != REPLY_OK) {
        return code;
    }
    return judge_loading(falcon->make_public(key.bytes, key.size, out->payload, &out->size));
}

reply_code stored_key_erase(const frame *request)
{
    private_key none = {.size = 0};
    return request->size == 0 ? key_store_write(&none) : REPLY_BAD_LENGTH;
}

reply_code stored_key_begin(const engine *falcon, const frame *request)
{
    if (request->size != HOST_ENTROPY_SIZE + 1) {
        return REPLY_BAD_LENGTH;
    }
    unsigned padded = request->payload[HOST_ENTROPY_SIZE];
    if (padded > 1) {
        return REPLY_BAD_ENCODING;
    }
    private_key key;
    uint8_t seed[SEED_SIZE];
    reply_code code = key_store_read(&key);
    if (code == REPLY_OK) {
        code = entropy_seed(falcon, request->payload, seed);
    }
    if (code == REPLY_OK) {
        int format = padded ? FALCON_SIG_PADDED : FALCON_SIG_COMPRESSED;
        code = judge_loading(falcon->begin_sealed(key.bytes, key.size, seed, format));
    }
    if (code == REPLY_OK) {
        message.kind = MESSAGE_SEALED;
    }
    return code;
}

reply_code stored_key_sign(const engine *falcon, const frame *request, result *out)
{
    if (request->size != POSITION_SIZE) {
        return REPLY_BAD_LENGTH;
    }
    if (!message_is_whole(MESSAGE_SEALED, request->payload)) {
        return REPLY_WRONG_MESSAGE;
    }
    message_end();
    if (board_noise_failed()) {
        return REPLY_SOURCE_FAULT;
    }
    size_t size = FALCON_SIG_COMPRESSED_MAXSIZE(MAX_LOGN);
    board_start_stopwatch();
    int status = falcon->finish_sealed(out->payload + CYCLES_SIZE, &size);
    reply_code code = result_timed(status, size, out);
    return code == REPLY_BAD_ENCODING ? REPLY_DAMAGED_STORE : code;
}
