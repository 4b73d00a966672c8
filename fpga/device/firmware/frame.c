#include "frame.h"

#include "board.h"
#include "checksum.h"
#include "wipe.h"

enum { HEADER_SIZE = 4, CHECKSUM_SIZE = 4, SEPTET_MASK = 0x7F };

#define CRC_AFTER_OWN_CHECKSUM 0xDEBB20E3u

/* Bits on their way between bytes and septets, and the checksum of the bytes so far. */
typedef struct {
    uint32_t bits;
    unsigned count;
    uint32_t crc;
} bit_stream;

static struct {
    bool open;
    bit_stream stream;
    size_t size;
    uint8_t bytes[HEADER_SIZE + MAX_PAYLOAD + CHECKSUM_SIZE];
} input;

static reply_code take_septet(uint8_t septet)
{
    bit_stream *stream = &input.stream;
    stream->bits |= (uint32_t)septet << stream->count;
    stream->count += 7;
    if (stream->count >= 8) {
        if (input.size == sizeof input.bytes) {
            input.open = false;
            return REPLY_TOO_LONG;
        }
        input.bytes[input.size++] = (uint8_t)stream->bits;
        stream->crc = crc_add(stream->crc, (uint8_t)stream->bits);
        stream->bits >>= 8;
        stream->count -= 8;
    }
    return REPLY_OK;
}

/* Returns what is wrong with this byte or this silence, or REPLY_OK. */
static reply_code take(int byte)
{
    if (input.open && byte >= 0 && byte <= SEPTET_MASK) {
        return take_septet((uint8_t)byte);
    }
    bool was_open = input.open;
    input.open = byte == MARKER_START;
    if (input.open) {
        input.stream = (bit_stream){.crc = CRC_START};
        input.size = 0;
    }
    if (byte == MARKER_START || byte == BOARD_SILENCE) {
        return was_open ? REPLY_CUT_OFF : REPLY_OK;
    }
    if (byte != MARKER_END || !was_open) {
        return REPLY_NOISE;
    }
    if (input.size < HEADER_SIZE + CHECKSUM_SIZE) {
        return REPLY_CUT_OFF;
    }
    return input.stream.crc == CRC_AFTER_OWN_CHECKSUM ? REPLY_OK : REPLY_BAD_CHECKSUM;
}

bool frame_receive(frame *received, reply_code *dropped)
{
    *dropped = REPLY_OK;
    for (;;) {
        int byte = board_receive();
        reply_code problem = take(byte);
        if (*dropped == REPLY_OK) {
            *dropped = problem;
        }
        if (byte == BOARD_SILENCE) {
            return false;
        }
        board_set_busy(true);
        if (byte == MARKER_END && problem == REPLY_OK) {
            *received = (frame){
                .version = input.bytes[0],
                .code = input.bytes[1],
                .tag = (uint16_t)load_number(input.bytes + 2, 2),
                .payload = input.bytes + HEADER_SIZE,
                .size = input.size - HEADER_SIZE - CHECKSUM_SIZE,
            };
            return true;
        }
    }
}

frame frame_await(void)
{
    frame request;
    reply_code dropped;
    while (!frame_receive(&request, &dropped)) {
        board_set_busy(false);
        if (dropped != REPLY_OK) {
            frame_send(dropped, 0, NULL, 0);
        }
    }
    return request;
}

void frame_wipe(void)
{
    wipe(&input, sizeof input);
}

static void send_bytes(bit_stream *stream, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        stream->crc = crc_add(stream->crc, bytes[i]);
        stream->bits |= (uint32_t)bytes[i] << stream->count;
        for (stream->count += 8; stream->count >= 7; stream->count -= 7) {
            board_send(stream->bits & SEPTET_MASK);
            stream->bits >>= 7;
        }
    }
}

void frame_send_unended(reply_code code, uint16_t tag, const uint8_t *payload, size_t size)
{
    bit_stream stream = {.crc = CRC_START};
    uint8_t header[HEADER_SIZE] = {PROTOCOL_VERSION, (uint8_t)code};
    uint8_t checksum[CHECKSUM_SIZE];

    store_number(header + 2, 2, tag);
    board_send(MARKER_START);
    send_bytes(&stream, header, sizeof header);
    send_bytes(&stream, payload, size);
    store_number(checksum, sizeof checksum, ~stream.crc);
    send_bytes(&stream, checksum, sizeof checksum);
    if (stream.count > 0) {
        board_send((uint8_t)stream.bits);
    }
}

void frame_send(reply_code code, uint16_t tag, const uint8_t *payload, size_t size)
{
    frame_send_unended(code, tag, payload, size);
    board_send(MARKER_END);
}
