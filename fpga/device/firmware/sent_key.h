/* The requests that bring their key with them: SIGN, SIGN_PADDED and VERIFY. */
#ifndef SENT_KEY_H
#define SENT_KEY_H

#include "frame.h"
#include "result.h"

reply_code sent_key_sign(const engine *falcon, const frame *request, int format, result *out);
reply_code sent_key_verify(const engine *falcon, const frame *request, result *out);

#endif
