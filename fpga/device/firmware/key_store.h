/* The one private key in the flash. docs/fpga.md has the format.
 *
 * A power cut at any moment of a write leaves the old key or the new one. Every call first finishes
 * what such a cut has left undone, so that no older copy stays. */
#ifndef KEY_STORE_H
#define KEY_STORE_H

#include "protocol.h"

enum { MAX_PRIVATE_KEY_SIZE = 2305 };

typedef struct {
    size_t size;
    uint8_t bytes[MAX_PRIVATE_KEY_SIZE];
} private_key;

/* REPLY_OK, or else NO_KEY, DAMAGED_STORE, NEWER_STORE or FLASH_FAULT. */
reply_code key_store_read(private_key *key);

/* Replaces whatever is there, and with a size of 0 leaves no key. REPLY_OK or FLASH_FAULT. */
reply_code key_store_write(const private_key *key);

/* For the start of the firmware. */
void key_store_recover(void);

#endif
