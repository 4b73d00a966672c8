/* The core would make a full queue or a busy window wait on the bus, where nothing can time out.
 * So the driver asks STATUS first, whenever it is not certain of the answer. */

#include "tercel.h"

#include "tercel_access.h"
#include "tercel_signer_map.h"

#define FITS(value, field) ((uint32_t)(value) <= EXTRACT(UINT32_MAX, field))

#define FAULTS (TERCEL_STATUS_ERROR_MASK | TERCEL_STATUS_OUT_OF_RANGE_MASK)

/* A look takes a cycle or more, and a full queue of the longest commands about 25,000. */
#define DEFAULT_POLL_LIMIT 100000u
/* The longest program is a signature of degree 1024 that fails all of its 64 attempts. */
#define SIGNER_POLL_LIMIT 40000000u

enum { WORDS_PER_KIB = 1024 / WORD_BYTES, MAX_LOGN = 10 };
enum { ML_WORDS = 1 << (TERCEL_ML_LOGN - 1), MINOR_WITH_RINGS = 4 };
/* The values of COMMAND.logn that name a ring. */
enum { ML_KEM_CODE = 14, ML_DSA_CODE = 15 };

/* Waits until `flag` is clear in STATUS, and learns what room the queue has. */
static tercel_result await_clear(tercel_core *core, uint32_t flag)
{
    for (uint32_t looks = 0; looks < core->poll_limit; looks++) {
        uint32_t status = read_register(&core->bus, TERCEL_STATUS_OFFSET);
        if (!(status & flag)) {
            core->queue_room = status & TERCEL_STATUS_BUSY_MASK ? 1 : core->queue_depth;
            return TERCEL_OK;
        }
    }
    return TERCEL_TIMEOUT;
}

tercel_result tercel_init(tercel_core *core, tercel_bus bus)
{
    *core =
        (tercel_core){.bus = bus, .poll_limit = DEFAULT_POLL_LIMIT, .message = TERCEL_NOT_BEGUN};
    if (read_register(&bus, TERCEL_IDENTITY_OFFSET) != TERCEL_IDENTITY_MAGIC_RESET)
        return TERCEL_NOT_FOUND;
    uint32_t version = read_register(&bus, TERCEL_VERSION_OFFSET);
    if (EXTRACT(version, VERSION_MAJOR) != TERCEL_VERSION_MAJOR_RESET)
        return TERCEL_UNSUPPORTED;
    core->all_rings = EXTRACT(version, VERSION_MINOR) >= MINOR_WITH_RINGS;

    uint32_t configuration = read_register(&bus, TERCEL_CONFIGURATION_OFFSET);
    core->words = EXTRACT(configuration, CONFIGURATION_MEMORY_KIB) * WORDS_PER_KIB;
    core->ring_operations = EXTRACT(configuration, CONFIGURATION_RING_OPERATIONS);
    core->signer = EXTRACT(configuration, CONFIGURATION_SIGNER);
    core->verifies = EXTRACT(configuration, CONFIGURATION_VERIFIES);
    core->signs = EXTRACT(configuration, CONFIGURATION_SIGNS);
    /* Earlier cores have no such register. */
    if (core->verifies) {
        uint32_t mailbox = read_register(&bus, TERCEL_MAILBOX_OFFSET);
        core->mailbox = EXTRACT(mailbox, MAILBOX_START);
        core->mailbox_bytes = EXTRACT(mailbox, MAILBOX_CAPACITY);
        core->largest_logn = EXTRACT(mailbox, MAILBOX_LARGEST_LOGN);
    }
    if (core->signer || core->verifies)
        core->poll_limit = SIGNER_POLL_LIMIT;
    core->queue_depth = EXTRACT(configuration, CONFIGURATION_QUEUE_DEPTH);
    core->modulus = read_register(&bus, TERCEL_MODULUS_OFFSET);

    tercel_enable_interrupts(core, 0);
    tercel_result result = await_clear(core, TERCEL_STATUS_BUSY_MASK);
    write_register(&bus, TERCEL_STATUS_OFFSET, TERCEL_STATUS_DONE_MASK | FAULTS);
    return result;
}

static bool suits_its_ring(const tercel_command *command)
{
    if (command->ring != TERCEL_RING_ML_KEM && command->ring != TERCEL_RING_ML_DSA)
        return command->ring == TERCEL_RING_FALCON;
    switch (command->operation) {
    case TERCEL_OPERATION_NTT:
    case TERCEL_OPERATION_INTT:
    case TERCEL_OPERATION_ADDQ:
    case TERCEL_OPERATION_SUBQ:
    case TERCEL_OPERATION_MULQ:
        return command->logn == TERCEL_ML_LOGN;
    default:
        return false;
    }
}

static unsigned logn_field(const tercel_command *command)
{
    if (command->ring != TERCEL_RING_FALCON)
        return command->ring == TERCEL_RING_ML_KEM ? ML_KEM_CODE : ML_DSA_CODE;
    /* A size that is too large must stay refused, and not be taken for a ring's code. */
    return command->logn < ML_KEM_CODE ? command->logn : MAX_LOGN + 1;
}

tercel_result tercel_submit(tercel_core *core, const tercel_command *command)
{
    /* A field that spilled into its neighbour could make a valid command of a wrong one. */
    if (!FITS(command->dst | command->a | command->b, COMMAND_DST) ||
        !FITS(command->logn, COMMAND_LOGN) || !FITS(command->operation, COMMAND_OPERATION) ||
        !FITS(command->repeats, COMMAND_REPEATS) || !suits_its_ring(command))
        return TERCEL_BAD_ARGUMENT;
    if (command->ring != TERCEL_RING_FALCON && !core->all_rings)
        return TERCEL_NO_RING;
    if (core->queue_room == 0 && await_clear(core, TERCEL_STATUS_FULL_MASK) != TERCEL_OK)
        return TERCEL_TIMEOUT;

    core->queue_room--;
    core->pending = true;
    write_register(&core->bus, TERCEL_SOURCES_OFFSET,
                   PLACE(command->a, SOURCES_A) | PLACE(command->b, SOURCES_B));
    write_register(&core->bus, TERCEL_COMMAND_OFFSET,
                   PLACE(command->dst, COMMAND_DST) | PLACE(logn_field(command), COMMAND_LOGN) |
                       PLACE(command->operation, COMMAND_OPERATION) |
                       PLACE(command->repeats, COMMAND_REPEATS));
    return TERCEL_OK;
}

static tercel_result take_fault(tercel_core *core, uint32_t status)
{
    tercel_result result = TERCEL_OUT_OF_RANGE;
    if (status & TERCEL_STATUS_ERROR_MASK) {
        uint32_t error = read_register(&core->bus, TERCEL_ERROR_OFFSET);
        core->refusal = (enum tercel_error_cause)EXTRACT(error, ERROR_CAUSE);
        core->refusal_detail = (enum tercel_error_detail)EXTRACT(error, ERROR_DETAIL);
        bool sealed = core->refusal_detail == TERCEL_ERROR_DETAIL_SEALED;
        result = sealed ? TERCEL_SEALED : TERCEL_REFUSED;
    }
    write_register(&core->bus, TERCEL_STATUS_OFFSET, FAULTS);
    return result;
}

tercel_result tercel_poll(tercel_core *core)
{
    if (!core->pending)
        return TERCEL_OK;
    /* "Not busy" is not enough: a core that was reset, or a dead bus, says that too. */
    uint32_t status = read_register(&core->bus, TERCEL_STATUS_OFFSET);
    if ((status & (TERCEL_STATUS_BUSY_MASK | TERCEL_STATUS_DONE_MASK)) != TERCEL_STATUS_DONE_MASK)
        return TERCEL_BUSY;
    core->pending = false;
    core->queue_room = core->queue_depth;
    return status & FAULTS ? take_fault(core, status) : TERCEL_OK;
}

tercel_result tercel_wait(tercel_core *core)
{
    for (uint32_t looks = 0; looks < core->poll_limit; looks++) {
        tercel_result result = tercel_poll(core);
        if (result != TERCEL_BUSY)
            return result;
    }
    return TERCEL_TIMEOUT;
}

tercel_result tercel_run(tercel_core *core, const tercel_command *command)
{
    tercel_result result = tercel_submit(core, command);
    return result == TERCEL_OK ? tercel_wait(core) : result;
}

tercel_result tercel_zeroize(tercel_core *core)
{
    static const tercel_command zeroize = {.operation = TERCEL_OPERATION_ZEROIZE};
    return tercel_run(core, &zeroize);
}

bool tercel_is_sealed(const tercel_core *core)
{
    return core->signs &&
           read_register(&core->bus, TERCEL_STATUS_OFFSET) & TERCEL_STATUS_SEALED_MASK;
}

static inline tercel_result begin_transfer(tercel_core *core, stream *s, uint32_t address,
                                           size_t words)
{
    if (address > core->words || words > core->words - address)
        return TERCEL_BAD_ARGUMENT;
    tercel_result result = core->pending ? tercel_wait(core) : TERCEL_OK;
    if (result != TERCEL_OK)
        return result;
    /* Those words would read as zeros, and the error would be taken for the next command's. */
    if (address + words > TERCEL_SIGNER_B00 && tercel_is_sealed(core))
        return TERCEL_SEALED;
    stream_open(s, &core->bus, address * WORD_BYTES, 2 * words);
    return TERCEL_OK;
}

/* The words of a polynomial. A bad size gets more than any memory has, and so is refused. */
static size_t polynomial_words(unsigned logn)
{
    return logn >= 1 && logn <= MAX_LOGN ? (size_t)1 << (logn - 1) : SIZE_MAX;
}

tercel_result tercel_write(tercel_core *core, uint32_t address, const uint64_t *real,
                           const uint64_t *imaginary, size_t words)
{
    stream s;
    tercel_result result = begin_transfer(core, &s, address, words);
    if (result != TERCEL_OK)
        return result;
    for (size_t j = 0; j < words; j++) {
        stream_put(&s, real[j]);
        stream_put(&s, imaginary ? imaginary[j] : 0);
    }
    stream_close(&s);
    return TERCEL_OK;
}

tercel_result tercel_read(tercel_core *core, uint32_t address, uint64_t *real, uint64_t *imaginary,
                          size_t words)
{
    stream s;
    tercel_result result = begin_transfer(core, &s, address, words);
    if (result != TERCEL_OK)
        return result;
    for (size_t j = 0; j < words; j++) {
        real[j] = stream_get(&s);
        if (imaginary)
            imaginary[j] = stream_get(&s);
        else
            stream_skip(&s);
    }
    stream_close(&s);
    return TERCEL_OK;
}

tercel_result tercel_write_integers(tercel_core *core, uint32_t address, const int16_t *values,
                                    unsigned logn)
{
    stream s;
    size_t words = polynomial_words(logn);
    tercel_result result = begin_transfer(core, &s, address, words);
    if (result != TERCEL_OK)
        return result;
    for (size_t j = 0; j < words; j++) {
        stream_put(&s, (uint64_t)values[j]);
        stream_put(&s, (uint64_t)values[j + words]);
    }
    stream_close(&s);
    return TERCEL_OK;
}

tercel_result tercel_read_integers(tercel_core *core, uint32_t address, int16_t *values,
                                   unsigned logn)
{
    stream s;
    size_t words = polynomial_words(logn);
    tercel_result result = begin_transfer(core, &s, address, words);
    if (result != TERCEL_OK)
        return result;
    for (size_t j = 0; j < words; j++) {
        values[j] = (int16_t)stream_get_low(&s);
        values[j + words] = (int16_t)stream_get_low(&s);
    }
    stream_close(&s);
    return TERCEL_OK;
}

tercel_result tercel_write_ml_kem(tercel_core *core, uint32_t address, const int16_t *values)
{
    stream s;
    tercel_result result = begin_transfer(core, &s, address, ML_WORDS);
    if (result != TERCEL_OK)
        return result;
    for (size_t j = 0; j < ML_WORDS; j++) {
        stream_put(&s, nonnegative((uint32_t)values[j], TERCEL_ML_KEM_Q));
        stream_put(&s, nonnegative((uint32_t)values[j + ML_WORDS], TERCEL_ML_KEM_Q));
    }
    stream_close(&s);
    return TERCEL_OK;
}

tercel_result tercel_read_ml_kem(tercel_core *core, uint32_t address, int16_t *values)
{
    return tercel_read_integers(core, address, values, TERCEL_ML_LOGN);
}

tercel_result tercel_write_ml_dsa(tercel_core *core, uint32_t address, const int32_t *values)
{
    stream s;
    tercel_result result = begin_transfer(core, &s, address, ML_WORDS);
    if (result != TERCEL_OK)
        return result;
    for (size_t j = 0; j < ML_WORDS; j++) {
        stream_put(&s, nonnegative((uint32_t)values[j], TERCEL_ML_DSA_Q));
        stream_put(&s, nonnegative((uint32_t)values[j + ML_WORDS], TERCEL_ML_DSA_Q));
    }
    stream_close(&s);
    return TERCEL_OK;
}

tercel_result tercel_read_ml_dsa(tercel_core *core, uint32_t address, int32_t *values)
{
    stream s;
    tercel_result result = begin_transfer(core, &s, address, ML_WORDS);
    if (result != TERCEL_OK)
        return result;
    for (size_t j = 0; j < ML_WORDS; j++) {
        values[j] = (int32_t)stream_get_low(&s);
        values[j + ML_WORDS] = (int32_t)stream_get_low(&s);
    }
    stream_close(&s);
    return TERCEL_OK;
}

static size_t words_reached(size_t bytes)
{
    return bytes / WORD_BYTES + (bytes % WORD_BYTES != 0);
}

tercel_result tercel_write_bytes(tercel_core *core, uint32_t address, const uint8_t *bytes,
                                 size_t length)
{
    stream s;
    tercel_result result = begin_transfer(core, &s, address, words_reached(length));
    if (result != TERCEL_OK)
        return result;
    stream_put_bytes(&s, bytes, length);
    if (halves_reached(length) % 2 != 0)
        stream_put(&s, 0);
    stream_close(&s);
    return TERCEL_OK;
}

tercel_result tercel_read_bytes(tercel_core *core, uint32_t address, uint8_t *bytes, size_t length)
{
    stream s;
    tercel_result result = begin_transfer(core, &s, address, words_reached(length));
    if (result != TERCEL_OK)
        return result;
    stream_get_bytes(&s, bytes, length);
    stream_close(&s);
    return TERCEL_OK;
}

void tercel_enable_interrupts(const tercel_core *core, uint32_t events)
{
    write_register(&core->bus, TERCEL_INTERRUPT_ENABLE_OFFSET, events);
}

uint32_t tercel_cycles(const tercel_core *core)
{
    return read_register(&core->bus, TERCEL_CYCLES_OFFSET);
}

uint32_t tercel_commands(const tercel_core *core)
{
    return read_register(&core->bus, TERCEL_COMMANDS_OFFSET);
}

const char *tercel_result_text(tercel_result result)
{
    switch (result) {
    case TERCEL_OK:
        return "no error";
    case TERCEL_BUSY:
        return "the core is busy";
    case TERCEL_NOT_FOUND:
        return "no Tercel core answers at this address";
    case TERCEL_UNSUPPORTED:
        return "the core's version or configuration is not supported";
    case TERCEL_BAD_ARGUMENT:
        return "an address, size, count or ring is out of range";
    case TERCEL_TIMEOUT:
        return "the core did not finish in time";
    case TERCEL_REFUSED:
        return "the core refused a command";
    case TERCEL_OUT_OF_RANGE:
        return "a value on the core was out of range";
    case TERCEL_WRONG_RESULT:
        return "a result from the core failed its check";
    case TERCEL_SEALED:
        return "the core is sealed: zeroize it first, which ends its key";
    case TERCEL_NO_KEY:
        return "no key is loaded";
    case TERCEL_NO_ENTROPY:
        return "the core needs 32 bytes of entropy before it signs";
    case TERCEL_NOT_BEGUN:
        return "no message of this kind is under way";
    case TERCEL_NO_ROOM:
        return "the buffer for the output is too small";
    case TERCEL_BAD_DEGREE:
        return "the core lacks the degree of this key or signature";
    case TERCEL_BAD_KEY:
        return "the key does not decode, or is damaged";
    case TERCEL_MALFORMED_SIGNATURE:
        return "the signature does not decode";
    case TERCEL_INVALID_SIGNATURE:
        return "the signature is not valid";
    case TERCEL_NO_RING:
        return "the core lacks the rings of ML-KEM and ML-DSA: standard, wide and signer have them";
    }
    return "unknown result";
}
