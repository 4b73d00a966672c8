/* Carries out the requests of docs/fpga.md. */
#ifndef REQUESTS_H
#define REQUESTS_H

#include "frame.h"
#include "result.h"

/* The result is empty unless this returns REPLY_OK. Afterwards, secrets remain only in the request,
 * on the stack, and in the core while it hashes a message for the stored key. */
reply_code request_run(const engine *falcon, const frame *request, result *out);

/* Call the first once the result is sent, and the second for each BOARD_SILENCE. */
void request_answered(result *out);
void request_silence(result *out);

#endif
