/* The one message under way. It is all that lasts from one request to the next, apart from a reply
 * that cannot be made again. */
#ifndef MESSAGE_H
#define MESSAGE_H

#include "engine.h"
#include "frame.h"

enum { POSITION_SIZE = 8, MAX_KEPT_SIZE = 1024 };

typedef enum {
    MESSAGE_NONE,
    MESSAGE_OPEN,   /* Begun with the host's nonce, and hashed in the RAM. */
    MESSAGE_SEALED, /* Hashed in the core, which holds the stored key meanwhile. */
} message_kind;

typedef struct {
    message_kind kind;
    uint64_t length;
    size_t last_piece;
    uint8_t nonce[NONCE_SIZE];
    shake256_context hash;
    /* Tercel verifies quickest if the signature comes first, and here it comes last. So a short
     * message is kept whole, unless it turns out to be one to sign. */
    bool is_kept;
    uint8_t kept[MAX_KEPT_SIZE];
} message_state;

extern message_state message;

/* The requests BEGIN and DATA. */
reply_code message_begin(const engine *falcon, const frame *request);
reply_code message_add(const engine *falcon, const frame *request);

/* Whether a message of this kind is under way, with the length that these bytes give. */
bool message_is_whole(message_kind kind, const uint8_t length[POSITION_SIZE]);

void message_drop_kept(void);
void message_end(void);

#endif
