/* Power follows the bits that change. Were one share to replace the other in a register or an SRAM
 * word, the change would depend on their sum. So zeros go between them, everywhere. */

#include "tercel_masked.h"

#include "tercel_access.h"

enum { FALCON_Q = 12289, FALCON_MAX_LOGN = 10 };
/* Half the banks of the widest core. */
enum { LONGEST_LINE = 16 };

/* 0 if there is no such ring or size. */
static uint32_t modulus_of(const tercel_masked *masked)
{
    switch (masked->ring) {
    case TERCEL_RING_FALCON:
        return masked->logn >= 1 && masked->logn <= FALCON_MAX_LOGN ? FALCON_Q : 0;
    case TERCEL_RING_ML_KEM:
        return masked->logn == TERCEL_ML_LOGN ? TERCEL_ML_KEM_Q : 0;
    case TERCEL_RING_ML_DSA:
        return masked->logn == TERCEL_ML_LOGN ? TERCEL_ML_DSA_Q : 0;
    }
    return 0;
}

/* floor(random * q / 2^64), which is within 2^-41 of uniform, with no division and no rejection. */
static uint32_t below(uint32_t q, uint64_t random)
{
    uint64_t low = (uint64_t)(uint32_t)random * q, high = (random >> 32) * q;
    return (uint32_t)((high + (low >> 32)) >> 32);
}

tercel_result tercel_mask(const tercel_masked *masked, const int32_t *secret,
                          const uint64_t *random)
{
    uint32_t q = modulus_of(masked);
    if (q == 0)
        return TERCEL_BAD_ARGUMENT;
    uint32_t outside = 0;
    for (size_t j = 0; j < (size_t)1 << masked->logn; j++) {
        uint32_t mask = below(q, random[j]), value = nonnegative((uint32_t)secret[j], q);
        masked->shares[0][j] = mask;
        masked->shares[1][j] = nonnegative(value - mask, q);
        outside |= value | (q - 1 - value);
    }
    return outside >> 31 ? TERCEL_OUT_OF_RANGE : TERCEL_OK;
}

tercel_result tercel_unmask(const tercel_masked *masked, int32_t *values)
{
    uint32_t q = modulus_of(masked);
    if (q == 0)
        return TERCEL_BAD_ARGUMENT;
    for (size_t j = 0; j < (size_t)1 << masked->logn; j++)
        values[j] = (int32_t)nonnegative(masked->shares[0][j] + masked->shares[1][j] - q, q);
    return TERCEL_OK;
}

static void send(const tercel_core *core, uint32_t address, const uint32_t *share, size_t words)
{
    stream s;
    stream_open(&s, &core->bus, address * WORD_BYTES, 2 * words);
    for (size_t j = 0; j < words; j++) {
        stream_put(&s, share[j]);
        stream_put(&s, share[j + words]);
    }
    stream_close(&s);
}

static void fetch(const tercel_core *core, uint32_t address, uint32_t *share, size_t words)
{
    stream s;
    stream_open(&s, &core->bus, address * WORD_BYTES, 2 * words);
    for (size_t j = 0; j < words; j++) {
        share[j] = stream_get_low(&s);
        share[j + words] = stream_get_low(&s);
    }
    stream_close(&s);
}

/* x - x clears the words, and 0 - 0 then every register on their way. Zeroize would also end the
 * caller's other data, and a signer's key. */
static tercel_result wipe(tercel_core *core, tercel_command in_place)
{
    in_place.operation = TERCEL_OPERATION_SUBQ;
    tercel_result result = tercel_submit(core, &in_place);
    return result == TERCEL_OK ? tercel_run(core, &in_place) : result;
}

/* A word from the host also enters a register in front of the other half of the banks. A polynomial
 * within one line never gets there, so only the host's own zeros replace that copy. */
static void wipe_other_side(const tercel_core *core, uint32_t address, size_t words)
{
    static const uint32_t zeros[2 * LONGEST_LINE];
    if (words <= LONGEST_LINE)
        send(core, address, zeros, words);
}

static tercel_result transform(tercel_core *core, enum tercel_operation operation, uint32_t address,
                               const tercel_masked *masked)
{
    /* Whatever the core would refuse is found first, or a share would stay behind in it. */
    if (modulus_of(masked) == 0)
        return TERCEL_BAD_ARGUMENT;
    if (masked->ring != TERCEL_RING_FALCON && !core->all_rings)
        return TERCEL_NO_RING;
    if (!core->ring_operations || core->modulus != FALCON_Q)
        return TERCEL_UNSUPPORTED;
    uint32_t words = (uint32_t)1 << (masked->logn - 1);
    if (address % words != 0 || address >= core->words)
        return TERCEL_BAD_ARGUMENT;
    /* An empty write at the polynomial's end waits for the core, and checks the seal. */
    tercel_result result = tercel_write(core, address + words, NULL, NULL, 0);

    tercel_command command = {operation, masked->logn, address, address, address, 0, masked->ring};
    for (size_t i = 0; i < 2 && result == TERCEL_OK; i++) {
        send(core, address, masked->shares[i], words);
        result = tercel_run(core, &command);
        if (result == TERCEL_OK)
            fetch(core, address, masked->shares[i], words);
        tercel_result wiped = wipe(core, command);
        if (wiped == TERCEL_OK)
            wipe_other_side(core, address, words);
        if (result == TERCEL_OK)
            result = wiped;
    }
    return result;
}

tercel_result tercel_masked_ntt(tercel_core *core, uint32_t address, const tercel_masked *masked)
{
    return transform(core, TERCEL_OPERATION_NTT, address, masked);
}

tercel_result tercel_masked_intt(tercel_core *core, uint32_t address, const tercel_masked *masked)
{
    return transform(core, TERCEL_OPERATION_INTT, address, masked);
}
