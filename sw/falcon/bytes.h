/* falcon_verify by the core's commands on bytes, which leave the CPU nothing to decode. */

#ifndef TERCEL_BYTES_H
#define TERCEL_BYTES_H

#include <stdbool.h>
#include <stddef.h>

/* Whether the attached core has those commands, and they are certain to judge as the reference. */
bool tercel_bytes_suit(const void *sig, size_t sig_len, int sig_type, const void *pubkey,
                       size_t pubkey_len, size_t tmp_len);

/* For arguments that suit. After a failure of the hardware it does not return. */
int tercel_bytes_verify(const void *sig, size_t sig_len, const void *pubkey, size_t pubkey_len,
                        const void *data, size_t data_len);

#endif
