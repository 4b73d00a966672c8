/* Tercel's 32-bit registers. Offsets count bytes.
 * Generated from bsv/bus/tercel.rdl by `make registers`. Do not edit. */

#ifndef TERCEL_REGS_H
#define TERCEL_REGS_H

enum tercel_error_cause {
    TERCEL_ERROR_CAUSE_NONE = 0, /* No command was refused */
    TERCEL_ERROR_CAUSE_UNKNOWN_OPERATION = 1, /* The operation code names no operation */
    TERCEL_ERROR_CAUSE_ABSENT_OPERATION = 2, /* This configuration lacks the operation */
    TERCEL_ERROR_CAUSE_BAD_SIZE = 3, /* logn is not in 1..10, nor a ring that applies, or see the detail */
    TERCEL_ERROR_CAUSE_BAD_ADDRESS = 4, /* An operand is not at a multiple of its size, or ends past the memory */
    TERCEL_ERROR_CAUSE_OVERLAP = 5, /* A result overlaps another operand in a way that the operation forbids */
    TERCEL_ERROR_CAUSE_BAD_KEY = 6, /* The private key is damaged, no key of this degree is expanded, or see the detail */
    TERCEL_ERROR_CAUSE_BAD_SIGNATURE = 7, /* The signature is not valid, or see the detail */
};

enum tercel_error_detail {
    TERCEL_ERROR_DETAIL_NONE = 0, /* The cause says all */
    TERCEL_ERROR_DETAIL_UNSEEDED = 1, /* With bad_key: too little entropy, or RNG_CONTEXT is fresh or not flipped */
    TERCEL_ERROR_DETAIL_SEALED = 2, /* With bad_key or bad_address: the seal forbids this until zeroize */
    TERCEL_ERROR_DETAIL_NO_KEY = 3, /* With bad_key: no key is sealed */
    TERCEL_ERROR_DETAIL_NOT_BEGUN = 4, /* With bad_signature: no message of this kind is under way */
    TERCEL_ERROR_DETAIL_ENCODING = 5, /* With bad_key or bad_signature: it does not decode, or no such format */
    TERCEL_ERROR_DETAIL_DEGREE = 6, /* With bad_size: not a degree of this core. With bad_signature: not the key's */
    TERCEL_ERROR_DETAIL_TOO_LONG = 7, /* With bad_size: b is more than the mailbox holds */
    TERCEL_ERROR_DETAIL_FAULT = 8, /* With bad_key: the signature failed the core's own check, and was wiped */
};

enum tercel_operation {
    TERCEL_OPERATION_FFT = 1, /* dst = the FFT of a */
    TERCEL_OPERATION_IFFT = 2, /* dst = the inverse FFT of a, with its factor 2/n */
    TERCEL_OPERATION_NTT = 3, /* dst = the NTT of a */
    TERCEL_OPERATION_INTT = 4, /* dst = the inverse NTT of a, with its factor 1/n */
    TERCEL_OPERATION_ZEROIZE = 5, /* Clear every bank and every register that held data */
    TERCEL_OPERATION_COPY = 6, /* dst = a, bit for bit */
    TERCEL_OPERATION_ADD = 7, /* dst = a + b */
    TERCEL_OPERATION_SUB = 8, /* dst = a - b */
    TERCEL_OPERATION_NEG = 9, /* dst = -a */
    TERCEL_OPERATION_ADJ = 10, /* dst = conj(a) */
    TERCEL_OPERATION_MUL = 11, /* dst = a * b, point by point */
    TERCEL_OPERATION_MULADJ = 12, /* dst = a * conj(b) */
    TERCEL_OPERATION_MULSELFADJ = 13, /* dst = a * conj(a) */
    TERCEL_OPERATION_MULCONST = 14, /* dst = a * the real half of the one word at b */
    TERCEL_OPERATION_MULAUTOADJ = 15, /* dst = a * the real parts of b */
    TERCEL_OPERATION_SPLIT = 16, /* dst, b = the even and the odd part of a */
    TERCEL_OPERATION_MERGE = 17, /* dst = the polynomial with even part a and odd part b */
    TERCEL_OPERATION_ADDQ = 18, /* dst = a + b mod q */
    TERCEL_OPERATION_SUBQ = 19, /* dst = a - b mod q */
    TERCEL_OPERATION_MULQ = 20, /* dst = a * b mod q, coefficient by coefficient */
    TERCEL_OPERATION_TOFLOAT = 21, /* dst = the integers of a, as binary64 */
    TERCEL_OPERATION_TOINT = 22, /* dst = a rounded to integers, ties to even */
    TERCEL_OPERATION_QUOTIENT = 32, /* dst = a / b, coefficient by coefficient */
    TERCEL_OPERATION_SQRT = 33, /* dst = the square root of each coefficient of a */
    TERCEL_OPERATION_DIV = 34, /* dst = a / b, point by point */
    TERCEL_OPERATION_DIVAUTOADJ = 35, /* dst = a / the real parts of b */
    TERCEL_OPERATION_INVNORM2 = 36, /* dst = 1 / (a * conj(a) + b * conj(b)) */
    TERCEL_OPERATION_LDL = 37, /* b, dst = l10, d11 of the matrix with g00, g01, g11 = a, b, dst */
    TERCEL_OPERATION_ABSORB = 38, /* The SHAKE256 context at dst absorbs b bytes from a */
    TERCEL_OPERATION_FLIP = 39, /* The context at dst turns from absorbing to squeezing */
    TERCEL_OPERATION_SQUEEZE = 40, /* dst = the next b bytes from the context at a */
    TERCEL_OPERATION_HASHTOPOINT = 41, /* dst = the point that the flipped context at a hashes to */
    TERCEL_OPERATION_COMPLETE = 42, /* Recover G from f, g and F */
    TERCEL_OPERATION_EXPAND = 43, /* Make the expanded key from f, g, F and G */
    TERCEL_OPERATION_SIGN_TREE = 44, /* Sign the point with the expanded key */
    TERCEL_OPERATION_SIGN_DYN = 45, /* Sign the point with f, g, F and G */
    TERCEL_OPERATION_VERIFY = 46, /* Check the signature of the point against the public key */
    TERCEL_OPERATION_ADD_ENTROPY = 47, /* Stir b secret random bytes into the pool, and wipe them */
    TERCEL_OPERATION_LOAD_KEY = 48, /* Seal the private key of b bytes, and leave its public key in their place */
    TERCEL_OPERATION_BEGIN_SIGN = 49, /* Begin a message to sign: compressed if a is 0, and padded if it is 1 */
    TERCEL_OPERATION_BEGIN_VERIFY = 50, /* Begin a message to verify, with its signature of b bytes */
    TERCEL_OPERATION_ABSORB_MESSAGE = 51, /* Take the next b bytes of the message */
    TERCEL_OPERATION_FINISH_SIGN = 52, /* Sign the message with the sealed key */
    TERCEL_OPERATION_FINISH_VERIFY = 53, /* Check the message and its signature against the public key of b bytes */
};

/* Tells a driver that it has found a Tercel. */
#define TERCEL_IDENTITY_OFFSET 0x00u
/* magic (R): The letters TRCL. */
#define TERCEL_IDENTITY_MAGIC_SHIFT 0
#define TERCEL_IDENTITY_MAGIC_MASK 0xFFFFFFFFu
#define TERCEL_IDENTITY_MAGIC_RESET 0x5452434Cu

/* Version of the registers and commands. */
#define TERCEL_VERSION_OFFSET 0x04u
/* minor (R): Rises when something is added. Cores with the commands on bytes have at least 3, and those with the rings of ML-KEM and ML-DSA 4. */
#define TERCEL_VERSION_MINOR_SHIFT 0
#define TERCEL_VERSION_MINOR_MASK 0x0000FFFFu
#define TERCEL_VERSION_MINOR_RESET 0u
/* major (R): Rises if an existing driver would break. */
#define TERCEL_VERSION_MAJOR_SHIFT 16
#define TERCEL_VERSION_MAJOR_MASK 0xFFFF0000u
#define TERCEL_VERSION_MAJOR_RESET 1u

/* How this core was built. */
#define TERCEL_CONFIGURATION_OFFSET 0x08u
/* pes (R): Processing elements. */
#define TERCEL_CONFIGURATION_PES_SHIFT 0
#define TERCEL_CONFIGURATION_PES_MASK 0x000000FFu
/* queue_depth (R): Commands that can wait in the queue. */
#define TERCEL_CONFIGURATION_QUEUE_DEPTH_SHIFT 8
#define TERCEL_CONFIGURATION_QUEUE_DEPTH_MASK 0x00000F00u
/* ring_operations (R): 1 if the core has every operation below 32; 0 if only the four transforms and zeroize. */
#define TERCEL_CONFIGURATION_RING_OPERATIONS_SHIFT 12
#define TERCEL_CONFIGURATION_RING_OPERATIONS_MASK 0x00001000u
/* signer (R): 1 if the core also has the operations from 32 to 46. */
#define TERCEL_CONFIGURATION_SIGNER_SHIFT 13
#define TERCEL_CONFIGURATION_SIGNER_MASK 0x00002000u
/* verifies (R): 1 if it has the commands on bytes that verify. Without `signer`, it then has only commands on bytes, and zeroize. */
#define TERCEL_CONFIGURATION_VERIFIES_SHIFT 14
#define TERCEL_CONFIGURATION_VERIFIES_MASK 0x00004000u
/* signs (R): 1 if it also has those that sign. */
#define TERCEL_CONFIGURATION_SIGNS_SHIFT 15
#define TERCEL_CONFIGURATION_SIGNS_MASK 0x00008000u
/* memory_kib (R): The memory in the window, in KiB. One KiB is 64 words. */
#define TERCEL_CONFIGURATION_MEMORY_KIB_SHIFT 16
#define TERCEL_CONFIGURATION_MEMORY_KIB_MASK 0xFFFF0000u

/* The modulus of the NTT. */
#define TERCEL_MODULUS_OFFSET 0x0Cu
/* q (R): Falcon's q. */
#define TERCEL_MODULUS_Q_SHIFT 0
#define TERCEL_MODULUS_Q_MASK 0xFFFFFFFFu

/* State and sticky events. Write 1 to an event to clear it. */
#define TERCEL_STATUS_OFFSET 0x10u
/* busy (R): A command is queued or running, or the core is wiping itself after a reset. */
#define TERCEL_STATUS_BUSY_SHIFT 0
#define TERCEL_STATUS_BUSY_MASK 0x00000001u
/* full (R): The queue is full, or the core is wiping itself: a write to COMMAND would wait. */
#define TERCEL_STATUS_FULL_SHIFT 1
#define TERCEL_STATUS_FULL_MASK 0x00000002u
/* done (R, W1C): The core went idle, after its last write to memory. A new command clears this. */
#define TERCEL_STATUS_DONE_SHIFT 2
#define TERCEL_STATUS_DONE_MASK 0x00000004u
#define TERCEL_STATUS_DONE_RESET 0u
/* error (R, W1C): A command was refused. ERROR says why. */
#define TERCEL_STATUS_ERROR_SHIFT 3
#define TERCEL_STATUS_ERROR_MASK 0x00000008u
#define TERCEL_STATUS_ERROR_RESET 0u
/* out_of_range (R, W1C): An operand or result was out of range, and the invalid word was written in its place. */
#define TERCEL_STATUS_OUT_OF_RANGE_SHIFT 4
#define TERCEL_STATUS_OUT_OF_RANGE_MASK 0x00000010u
#define TERCEL_STATUS_OUT_OF_RANGE_RESET 0u
/* sealed (R): The core has taken entropy or a key since the last zeroize. */
#define TERCEL_STATUS_SEALED_SHIFT 5
#define TERCEL_STATUS_SEALED_MASK 0x00000020u

/* Why the first command since STATUS.error was cleared was refused. */
#define TERCEL_ERROR_OFFSET 0x14u
/* cause (R): The first cause, in the order listed, that applies. */
#define TERCEL_ERROR_CAUSE_SHIFT 0
#define TERCEL_ERROR_CAUSE_MASK 0x00000007u
#define TERCEL_ERROR_CAUSE_RESET 0u
/* detail (R): More about that cause. */
#define TERCEL_ERROR_DETAIL_SHIFT 8
#define TERCEL_ERROR_DETAIL_MASK 0x00000F00u
#define TERCEL_ERROR_DETAIL_RESET 0u

/* The interrupt line is high while an event and its enable are both 1. */
#define TERCEL_INTERRUPT_ENABLE_OFFSET 0x18u
/* done (RW): Interrupt on STATUS.done. */
#define TERCEL_INTERRUPT_ENABLE_DONE_SHIFT 2
#define TERCEL_INTERRUPT_ENABLE_DONE_MASK 0x00000004u
#define TERCEL_INTERRUPT_ENABLE_DONE_RESET 0u
/* error (RW): Interrupt on STATUS.error. */
#define TERCEL_INTERRUPT_ENABLE_ERROR_SHIFT 3
#define TERCEL_INTERRUPT_ENABLE_ERROR_MASK 0x00000008u
#define TERCEL_INTERRUPT_ENABLE_ERROR_RESET 0u
/* out_of_range (RW): Interrupt on STATUS.out_of_range. */
#define TERCEL_INTERRUPT_ENABLE_OUT_OF_RANGE_SHIFT 4
#define TERCEL_INTERRUPT_ENABLE_OUT_OF_RANGE_MASK 0x00000010u
#define TERCEL_INTERRUPT_ENABLE_OUT_OF_RANGE_RESET 0u

/* Cycle counter. */
#define TERCEL_CYCLES_OFFSET 0x1Cu
/* count (R): Cycles from the command that last found the core idle to the last result written. */
#define TERCEL_CYCLES_COUNT_SHIFT 0
#define TERCEL_CYCLES_COUNT_MASK 0xFFFFFFFFu
#define TERCEL_CYCLES_COUNT_RESET 0u

/* Command counter. */
#define TERCEL_COMMANDS_OFFSET 0x20u
/* count (R): Commands started since reset, without those refused. One from 32 on counts when it ends well. It wraps. */
#define TERCEL_COMMANDS_COUNT_SHIFT 0
#define TERCEL_COMMANDS_COUNT_MASK 0xFFFFFFFFu
#define TERCEL_COMMANDS_COUNT_RESET 0u

/* Operand addresses of the next command, in 16-byte words. They keep their value. */
#define TERCEL_SOURCES_OFFSET 0x24u
/* a (RW): First operand. */
#define TERCEL_SOURCES_A_SHIFT 0
#define TERCEL_SOURCES_A_MASK 0x0000FFFFu
#define TERCEL_SOURCES_A_RESET 0u
/* b (RW): Second operand, or the second result of split. */
#define TERCEL_SOURCES_B_SHIFT 16
#define TERCEL_SOURCES_B_MASK 0xFFFF0000u
#define TERCEL_SOURCES_B_RESET 0u

/* Writing all four bytes queues a command. A narrower write is a bus error. Reads as 0. */
#define TERCEL_COMMAND_OFFSET 0x28u
/* dst (W): Address of the result, in 16-byte words. */
#define TERCEL_COMMAND_DST_SHIFT 0
#define TERCEL_COMMAND_DST_MASK 0x0000FFFFu
#define TERCEL_COMMAND_DST_RESET 0u
/* logn (W): n = 2^logn. For split and merge, n is that of the larger polynomial. For ntt, intt, mulq, addq and subq, 14 is ML-KEM's ring and 15 ML-DSA's, with n = 256. */
#define TERCEL_COMMAND_LOGN_SHIFT 16
#define TERCEL_COMMAND_LOGN_MASK 0x000F0000u
#define TERCEL_COMMAND_LOGN_RESET 0u
/* operation (W): What to do. */
#define TERCEL_COMMAND_OPERATION_SHIFT 20
#define TERCEL_COMMAND_OPERATION_MASK 0x03F00000u
#define TERCEL_COMMAND_OPERATION_RESET 1u
/* repeats (W): Further runs of the operation. Each operand moves on by its own size for each. */
#define TERCEL_COMMAND_REPEATS_SHIFT 26
#define TERCEL_COMMAND_REPEATS_MASK 0xFC000000u
#define TERCEL_COMMAND_REPEATS_RESET 0u

/* Where the commands on bytes take and leave them. It is 0 on a core without those. */
#define TERCEL_MAILBOX_OFFSET 0x30u
/* start (R): Its first word. */
#define TERCEL_MAILBOX_START_SHIFT 0
#define TERCEL_MAILBOX_START_MASK 0x00000FFFu
/* largest_logn (R): The largest logn that these commands take. The least is 9. */
#define TERCEL_MAILBOX_LARGEST_LOGN_SHIFT 12
#define TERCEL_MAILBOX_LARGEST_LOGN_MASK 0x0000F000u
/* capacity (R): The bytes that it holds. */
#define TERCEL_MAILBOX_CAPACITY_SHIFT 16
#define TERCEL_MAILBOX_CAPACITY_MASK 0xFFFF0000u

/* What the last command from 32 on gave. It is 0 after a refusal, and after zeroize. */
#define TERCEL_RESULT_OFFSET 0x34u
/* value (R): The bytes that load_key or finish_sign left in the mailbox, or 0x600D if finish_verify found the signature valid. */
#define TERCEL_RESULT_VALUE_SHIFT 0
#define TERCEL_RESULT_VALUE_MASK 0x0000FFFFu
#define TERCEL_RESULT_VALUE_RESET 0u

#endif
