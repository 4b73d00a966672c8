#include "message.h"

#include "board.h"
#include "wipe.h"

message_state message;

void message_drop_kept(void)
{
    if (message.is_kept) {
        wipe(message.kept, (size_t)message.length);
    }
    message.is_kept = false;
}

void message_end(void)
{
    wipe(&message, sizeof message);
}

bool message_is_whole(message_kind kind, const uint8_t length[POSITION_SIZE])
{
    return message.kind == kind && load_number(length, POSITION_SIZE) == message.length;
}

/* A failure spoils the hash, so the message must be begun again. */
static reply_code absorb(const engine *falcon, const uint8_t *bytes, size_t size)
{
    int status = message.kind == MESSAGE_SEALED ? falcon->absorb_sealed(bytes, size)
                                                : falcon->absorb(&message.hash, bytes, size);
    if (board_take_fault() || status != 0) {
        message_end();
        return REPLY_FAULT;
    }
    return REPLY_OK;
}

reply_code message_begin(const engine *falcon, const frame *request)
{
    if (request->size != NONCE_SIZE) {
        return REPLY_BAD_LENGTH;
    }
    message.kind = MESSAGE_OPEN;
    message.is_kept = true;
    memcpy(message.nonce, request->payload, NONCE_SIZE);
    shake256_init(&message.hash);
    return absorb(falcon, message.nonce, NONCE_SIZE);
}

reply_code message_add(const engine *falcon, const frame *request)
{
    if (request->size < POSITION_SIZE) {
        return REPLY_BAD_LENGTH;
    }
    uint64_t position = load_number(request->payload, POSITION_SIZE);
    size_t size = request->size - POSITION_SIZE;
    if (message.kind == MESSAGE_NONE) {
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
        message_drop_kept();
    }
    message.length += size;
    message.last_piece = size;
    return absorb(falcon, request->payload + POSITION_SIZE, size);
}
