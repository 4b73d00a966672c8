#ifndef ENTROPY_H
#define ENTROPY_H

#include "engine.h"
#include "protocol.h"

enum { HOST_ENTROPY_SIZE = 32 };

/* SHAKE256 of fresh samples and then the host's bytes. Either alone is enough, if it is secret.
 * Gives REPLY_SOURCE_FAULT if a health test has failed since the reset. */
reply_code entropy_seed(const engine *falcon, const uint8_t host[HOST_ENTROPY_SIZE],
                        uint8_t seed[SEED_SIZE]);

/* Consecutive samples, 8 to a byte with the oldest highest, whether the source is healthy or not.
 * No sample is given twice, here or for a seed. The size is a multiple of 4. */
void entropy_samples(uint8_t *samples, size_t size);

#endif
