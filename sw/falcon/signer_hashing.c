/* SHAKE256 on a signer. A context travels to the core for each step, and back if it has changed. */

#include "chip.h"
#include "signer.h"
#include "tercel_signer_map.h"

enum {
    CONTEXT = TERCEL_SIGNER_HASH_CONTEXT,
    BYTES = TERCEL_SIGNER_BYTES,
    WORD_BYTES = 16,
    PIECE_BYTES = (TERCEL_SIGNER_POINT - BYTES) * WORD_BYTES,
    CLEARING_WORDS = 16,
};

static size_t next_piece(size_t len)
{
    return len < PIECE_BYTES ? len : PIECE_BYTES;
}

void tercel_signer_inject(inner_shake256_context *sc, const uint8_t *in, size_t len)
{
    require(tercel_signer_write_context(CONTEXT, sc));
    for (size_t piece; (piece = next_piece(len)) > 0; in += piece, len -= piece) {
        require(tercel_write_bytes(tercel_session_core, BYTES, in, piece));
        require(tercel_signer_run(TERCEL_OPERATION_ABSORB, 0, CONTEXT, BYTES, (address)piece));
    }
    require(tercel_signer_read_context(sc, CONTEXT));
}

void tercel_signer_extract(inner_shake256_context *sc, uint8_t *out, size_t len)
{
    require(tercel_signer_write_context(CONTEXT, sc));
    for (size_t piece; (piece = next_piece(len)) > 0; out += piece, len -= piece) {
        require(tercel_signer_run(TERCEL_OPERATION_SQUEEZE, 0, BYTES, CONTEXT, (address)piece));
        require(tercel_read_bytes(tercel_session_core, BYTES, out, piece));
    }
    require(tercel_signer_read_context(sc, CONTEXT));
}

void tercel_signer_hash_to_point(const inner_shake256_context *sc, unsigned logn)
{
    require(tercel_signer_write_context(CONTEXT, sc));
    require(tercel_signer_run(TERCEL_OPERATION_HASHTOPOINT, logn, TERCEL_SIGNER_POINT, CONTEXT, 0));
}

/* On the CPU, since `hashtopoint` takes a time that depends on the hash. */
void tercel_signer_hash_to_point_ct(inner_shake256_context *sc, uint16_t *hm, unsigned logn,
                                    uint8_t *tmp)
{
    Zf(hash_to_point_ct)(sc, hm, logn, tmp);
    tercel_chip_put_integers(TERCEL_SIGNER_POINT, (const int16_t *)hm, logn);
}

/* The contexts and the sampler's seed all lie below BYTES. */
tercel_result tercel_signer_clear_seed(size_t seed_len)
{
    static const uint64_t zeros[CLEARING_WORDS];
    size_t end = BYTES + (next_piece(seed_len) + WORD_BYTES - 1) / WORD_BYTES;
    tercel_result result = TERCEL_OK;
    for (address next = 0; next < end && result == TERCEL_OK; next += CLEARING_WORDS)
        result = tercel_write(tercel_session_core, next, zeros, NULL, CLEARING_WORDS);
    return result;
}
