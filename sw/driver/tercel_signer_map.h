/* Where the signer's programs take and leave their operands, in words.
 * Generated from sw/firmware by its generate.py. Do not edit. */

#ifndef TERCEL_SIGNER_MAP_H
#define TERCEL_SIGNER_MAP_H

#define TERCEL_SIGNER_RNG_CONTEXT 0u
#define TERCEL_SIGNER_HASH_CONTEXT 16u
#define TERCEL_SIGNER_BYTES 64u
#define TERCEL_SIGNER_POINT 512u
#define TERCEL_SIGNER_SMALL_F 1024u
#define TERCEL_SIGNER_SMALL_G 1536u
#define TERCEL_SIGNER_LARGE_F 2048u
#define TERCEL_SIGNER_LARGE_G 2560u
#define TERCEL_SIGNER_PUBLIC_KEY 1024u
#define TERCEL_SIGNER_S1 2048u
#define TERCEL_SIGNER_S2 2560u
#define TERCEL_SIGNER_B00 4096u
#define TERCEL_SIGNER_B01 4608u
#define TERCEL_SIGNER_CONTEXT_WORDS 13u

/* Signing draws this many bytes from RNG_CONTEXT for each of its attempts. */
#define TERCEL_SIGNER_SEED_BYTES 56
#define TERCEL_SIGNER_MAX_ATTEMPTS 64

/* begin_sign needs this much entropy. finish_verify puts VALID in RESULT. */
#define TERCEL_SIGNER_ENTROPY_BYTES 32
#define TERCEL_SIGNER_VALID 0x600Du

#endif
