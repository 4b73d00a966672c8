/* The payload of a reply. */
#ifndef RESULT_H
#define RESULT_H

#include "board.h"
#include "engine.h"
#include "protocol.h"

enum { CYCLES_SIZE = 4 };

typedef struct {
    size_t size;
    uint8_t payload[CYCLES_SIZE + FALCON_PUBKEY_SIZE(MAX_LOGN)];
} result;

/* Turns the engine's status into a reply, whose `size` bytes follow the stopwatch's count. */
static inline reply_code result_timed(int status, size_t size, result *out)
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

#endif
