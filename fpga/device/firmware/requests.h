/* Carries out the requests of docs/fpga.md. */
#ifndef REQUESTS_H
#define REQUESTS_H

#include "engine.h"
#include "frame.h"

enum { CYCLES_SIZE = 4 };

typedef struct {
    size_t size;
    uint8_t payload[CYCLES_SIZE + FALCON_SIG_COMPRESSED_MAXSIZE(MAX_LOGN)];
} result;

/* Leaves the result empty unless it returns REPLY_OK. Afterwards, secrets remain only in the
 * request and on the stack. */
reply_code request_run(const engine *falcon, const frame *request, result *out);

#endif
