/* The Tercel driver: C99, no heap, no operating system. One caller at a time for each core.
 * tercel_block.h adds signing and verifying.
 *
 * Addresses and lengths count complex words of 16 bytes. A polynomial of n = 2^logn coefficients
 * takes n/2 words: coefficient j is the real half of word j, and j + n/2 its imaginary half.
 *
 * The core is memory-mapped, unless TERCEL_CALLBACK_BUS is defined for every file that includes
 * this one. Then each access is a function call, which suits simulators and DMA. */

#ifndef TERCEL_H
#define TERCEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "tercel_regs.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    TERCEL_OK = 0,
    TERCEL_BUSY,         /* From tercel_poll alone: commands are still running. */
    TERCEL_NOT_FOUND,    /* IDENTITY does not read as a Tercel's. */
    TERCEL_UNSUPPORTED,  /* The core's version or configuration does not suit the caller. */
    TERCEL_BAD_ARGUMENT, /* Nothing was sent to the core. */
    TERCEL_TIMEOUT,      /* The core was not done after poll_limit looks at STATUS. */
    TERCEL_REFUSED,      /* The core refused a command; tercel_core.refusal says why. */
    TERCEL_OUT_OF_RANGE, /* A command wrote the invalid word. */
    TERCEL_WRONG_RESULT, /* A result failed the core's check, or that of a layer above it. */
    TERCEL_SEALED,       /* The seal forbids this until tercel_zeroize. */

    /* From tercel_block.h alone. */
    TERCEL_NO_KEY,              /* No key is loaded. */
    TERCEL_NO_ENTROPY,          /* The core has had less than TERCEL_ENTROPY_BYTES. */
    TERCEL_NOT_BEGUN,           /* No message of this kind is under way. */
    TERCEL_NO_ROOM,             /* The buffer for the output is too small. */
    TERCEL_BAD_DEGREE,          /* The core lacks the degree of this key or signature. */
    TERCEL_BAD_KEY,             /* The key does not decode, or is damaged. */
    TERCEL_MALFORMED_SIGNATURE, /* The signature does not decode. */
    TERCEL_INVALID_SIGNATURE,   /* It does, but is not this key's on this message. */

    TERCEL_NO_RING /* The core lacks the command's ring. Nothing was sent to it. */
} tercel_result;

#ifdef TERCEL_CALLBACK_BUS

/* Offsets count bytes. A window access moves `count` consecutive 64-bit halves. */
typedef struct {
    void *context;
    uint32_t (*read_register)(void *context, uint32_t offset);
    void (*write_register)(void *context, uint32_t offset, uint32_t value);
    void (*read_window)(void *context, uint32_t offset, uint64_t *halves, size_t count);
    void (*write_window)(void *context, uint32_t offset, const uint64_t *halves, size_t count);
} tercel_bus;

#else

typedef struct {
    volatile uint32_t *registers;
    volatile uint32_t *window;
} tercel_bus;

/* Both regions must be mapped uncached. */
static inline tercel_bus tercel_mapped_bus(uintptr_t registers, uintptr_t window)
{
    tercel_bus bus = {(volatile uint32_t *)registers, (volatile uint32_t *)window};
    return bus;
}

#endif

typedef struct {
    /* May be changed after tercel_init. */
    uint32_t poll_limit; /* Looks at STATUS before TERCEL_TIMEOUT. */

    /* May be read. */
    uint32_t words; /* The size of the memory. */
    uint32_t modulus;
    bool ring_operations;
    bool signer;                             /* It has the operations from 32 to 46. */
    bool verifies, signs;                    /* With the calls of tercel_block.h. */
    enum tercel_error_cause refusal;         /* The cause of the core's latest refusal. */
    enum tercel_error_detail refusal_detail; /* More about that cause. */
    unsigned largest_logn;                   /* For tercel_block.h. The least is 9. */
    bool all_rings;                          /* It has those of ML-KEM and ML-DSA too. */

    /* The driver's own. */
    tercel_bus bus;
    uint32_t queue_depth;
    uint32_t queue_room; /* Commands that are certain to fit. */
    bool pending;        /* Commands were submitted, and not yet seen to end. */
    uint32_t mailbox, mailbox_bytes;
    tercel_result message; /* TERCEL_OK while one is under way, or else why none is. */
} tercel_core;

/* The other rings than Falcon's have ntt, intt, mulq, addq and subq, and only one size. */
enum tercel_ring { TERCEL_RING_FALCON = 0, TERCEL_RING_ML_KEM, TERCEL_RING_ML_DSA };
#define TERCEL_ML_LOGN 8
#define TERCEL_ML_KEM_Q 3329
#define TERCEL_ML_DSA_Q INT32_C(8380417)

typedef struct {
    enum tercel_operation operation;
    unsigned logn;
    uint32_t dst, a, b;
    unsigned repeats; /* Further runs, 0..63. Each operand moves on by its own size for each. */
    enum tercel_ring ring;
} tercel_command;

/* Finds the core, waits until it is idle, clears its flags and masks its interrupt. After a reset
 * the core is not idle until it has wiped itself. */
tercel_result tercel_init(tercel_core *core, tercel_bus bus);

/* Queues a command and returns while it runs. Waits only for room in the queue. */
tercel_result tercel_submit(tercel_core *core, const tercel_command *command);

/* TERCEL_BUSY, or the outcome of all the commands since the last outcome. Never waits. */
tercel_result tercel_poll(tercel_core *core);

/* Polls until there is an outcome. */
tercel_result tercel_wait(tercel_core *core);

/* Submits a command and waits. */
tercel_result tercel_run(tercel_core *core, const tercel_command *command);

/* Clears the memory and every register that held data, and waits. */
tercel_result tercel_zeroize(tercel_core *core);

/* Whether the core has taken entropy or a key since it was last zeroized or reset. */
bool tercel_is_sealed(const tercel_core *core);

/* Every transfer begins with tercel_wait, and moves nothing unless that gives TERCEL_OK. One that
 * would reach a sealed word gives TERCEL_SEALED. */

/* Moves bit patterns. If `imaginary` is NULL, those halves are written as 0, or not read. */
tercel_result tercel_write(tercel_core *core, uint32_t address, const uint64_t *real,
                           const uint64_t *imaginary, size_t words);
tercel_result tercel_read(tercel_core *core, uint32_t address, uint64_t *real, uint64_t *imaginary,
                          size_t words);

/* Moves a polynomial of integers or residues. Writing extends the sign; reading keeps the low 16
 * bits, so on a 32-bit bus it takes half the accesses. */
tercel_result tercel_write_integers(tercel_core *core, uint32_t address, const int16_t *values,
                                    unsigned logn);
tercel_result tercel_read_integers(tercel_core *core, uint32_t address, int16_t *values,
                                   unsigned logn);

/* Moves the 256 coefficients of a polynomial of ML-KEM or ML-DSA. Writing takes -q..q - 1, and adds
 * q to what is negative, without a branch. Any other value makes a command that reads it give
 * TERCEL_OUT_OF_RANGE. Results are in 0..q - 1. */
tercel_result tercel_write_ml_kem(tercel_core *core, uint32_t address, const int16_t *values);
tercel_result tercel_read_ml_kem(tercel_core *core, uint32_t address, int16_t *values);
tercel_result tercel_write_ml_dsa(tercel_core *core, uint32_t address, const int32_t *values);
tercel_result tercel_read_ml_dsa(tercel_core *core, uint32_t address, int32_t *values);

/* Moves bytes, in the window's order. Writing fills the rest of the last word with zeros. */
tercel_result tercel_write_bytes(tercel_core *core, uint32_t address, const uint8_t *bytes,
                                 size_t length);
tercel_result tercel_read_bytes(tercel_core *core, uint32_t address, uint8_t *bytes, size_t length);

/* `events` is a sum of TERCEL_INTERRUPT_ENABLE_*_MASK. A handler should call this with 0, and leave
 * STATUS to tercel_poll. This is the one call that may interrupt another. */
void tercel_enable_interrupts(const tercel_core *core, uint32_t events);

/* The CYCLES and COMMANDS registers. */
uint32_t tercel_cycles(const tercel_core *core);
uint32_t tercel_commands(const tercel_core *core);

const char *tercel_result_text(tercel_result result);

#ifdef __cplusplus
}
#endif

#endif
