/* Frames in and out. No branch, address or length depends on the bytes of a payload. */
#ifndef FRAME_H
#define FRAME_H

#include <stdbool.h>

#include "protocol.h"

typedef struct {
    uint8_t version;
    uint8_t code;
    uint16_t tag;
    const uint8_t *payload;
    size_t size;
} frame;

/* Listens until a whole frame has come, and then returns true, or until the line falls silent.
 *
 * `dropped` becomes the first thing that was wrong with the bytes before, or REPLY_OK. Reporting
 * it any earlier would stop the listening, and so lose the start of a good frame that follows. */
bool frame_receive(frame *received, reply_code *dropped);

/* Waits for a whole frame, and reports at once what it drops. For firmwares that hold no secret. */
frame frame_await(void);

/* Clears everything that was received, whole or not. */
void frame_wipe(void);

void frame_send(reply_code code, uint16_t tag, const uint8_t *payload, size_t size);

/* All but MARKER_END. After that the host may send at once, and the UART holds only 8 bytes. */
void frame_send_unended(reply_code code, uint16_t tag, const uint8_t *payload, size_t size);

#endif
