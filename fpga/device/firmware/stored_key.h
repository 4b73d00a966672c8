/* The requests about the device's own key, which never leaves it. */
#ifndef STORED_KEY_H
#define STORED_KEY_H

#include "frame.h"
#include "result.h"

reply_code stored_key_make(const engine *falcon, const frame *request, result *out);
reply_code stored_key_public(const engine *falcon, const frame *request, result *out);
reply_code stored_key_erase(const frame *request);
reply_code stored_key_begin(const engine *falcon, const frame *request);
reply_code stored_key_sign(const engine *falcon, const frame *request, result *out);

#endif
