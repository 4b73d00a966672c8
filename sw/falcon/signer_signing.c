/* Signing and verifying on a signer. No branch or address depends on a valid private key. */

#include "chip.h"
#include "signer.h"
#include "tercel_signer_map.h"

static tercel_result run_program(enum tercel_operation operation, unsigned logn)
{
    return tercel_signer_run(operation, logn, 0, 0, 0);
}

static bool is_refusal(tercel_result result, enum tercel_error_cause cause)
{
    return result == TERCEL_REFUSED && tercel_session_core->refusal == cause;
}

/* The generator was checked before it was sent, so only a fault makes the core find it unseeded. */
static void require_sound_key(tercel_result result)
{
    if (is_refusal(result, TERCEL_ERROR_CAUSE_BAD_KEY) &&
        tercel_session_core->refusal_detail != TERCEL_ERROR_DETAIL_UNSEEDED)
        tercel_session_abandon(FALCON_ERR_FORMAT);
    require(result);
}

static void put_small(address dst, const int8_t *f, unsigned logn, int16_t *tmp)
{
    for (size_t j = 0; j < (size_t)1 << logn; j++)
        tmp[j] = f[j];
    tercel_chip_put_integers(dst, tmp, logn);
}

static void put_key(const int8_t *f, const int8_t *g, const int8_t *F, unsigned logn, int16_t *tmp)
{
    put_small(TERCEL_SIGNER_SMALL_F, f, logn, tmp);
    put_small(TERCEL_SIGNER_SMALL_G, g, logn, tmp);
    put_small(TERCEL_SIGNER_LARGE_F, F, logn, tmp);
    require_sound_key(run_program(TERCEL_OPERATION_COMPLETE, logn));
}

/* Whether s1 + s2 g/f is the point mod q, for the s2 that reached the CPU. The core has f and g
 * only as B01 = -FFT(f) and B00 = FFT(g), so this asks if q divides s2 g - (point - s1) f. Its
 * coefficients are so far below 2^53 that the FFT's error is much less than 1/2. */
static bool solves(const int16_t *s2, unsigned logn, int16_t *tmp)
{
    enum { X = TERCEL_SIGNER_SMALL_F, Y = TERCEL_SIGNER_SMALL_G, S1 = TERCEL_SIGNER_S1 };
    enum { INVERSE_OF_Q = TERCEL_SIGNER_BYTES, Q };
    const fpr constants[] = {fpr_inverse_of_q, fpr_q};
    tercel_chip_put_reals(INVERSE_OF_Q, constants, 2);
    tercel_chip_put_fft(X, s2, logn);
    BINARY(X, MUL, X, TERCEL_SIGNER_B00);

    UNARY(Y, TOFLOAT, TERCEL_SIGNER_POINT);
    UNARY(S1, TOFLOAT, S1);
    BINARY(Y, SUB, Y, S1);
    UNARY(Y, FFT, Y);
    BINARY(Y, MUL, Y, TERCEL_SIGNER_B01);
    BINARY(X, ADD, X, Y);
    UNARY(X, IFFT, X);

    BINARY(X, MULCONST, X, INVERSE_OF_Q);
    UNARY(Y, TOINT, X);
    UNARY(Y, TOFLOAT, Y);
    BINARY(X, SUB, X, Y);
    BINARY(X, MULCONST, X, Q);
    UNARY(X, TOINT, X);
    return tercel_chip_is_zero(X, logn, tmp);
}

static void sign(enum tercel_operation operation, int16_t *sig, inner_shake256_context *rng,
                 unsigned logn, int16_t *tmp)
{
    require_sound_key(tercel_signer_run_seeded(operation, logn, rng));
    tercel_chip_get_integers(sig, TERCEL_SIGNER_S2, logn);
    if (!solves(sig, logn, tmp))
        tercel_session_fail(TERCEL_WRONG_RESULT);
}

void tercel_signer_sign_dyn(int16_t *sig, inner_shake256_context *rng, const int8_t *f,
                            const int8_t *g, const int8_t *F, unsigned logn, uint8_t *tmp)
{
    put_key(f, g, F, logn, (int16_t *)tmp);
    sign(TERCEL_OPERATION_SIGN_DYN, sig, rng, logn, (int16_t *)tmp);
}

void tercel_signer_expand_privkey(const int8_t *f, const int8_t *g, const int8_t *F, unsigned logn,
                                  uint8_t *tmp)
{
    put_key(f, g, F, logn, (int16_t *)tmp);
    require_sound_key(run_program(TERCEL_OPERATION_EXPAND, logn));
}

void tercel_signer_sign_tree(int16_t *sig, inner_shake256_context *rng, unsigned logn, uint8_t *tmp)
{
    sign(TERCEL_OPERATION_SIGN_TREE, sig, rng, logn, (int16_t *)tmp);
}

int tercel_signer_verify(const int16_t *s2, const uint16_t *h, unsigned logn)
{
    tercel_chip_put_integers(TERCEL_SIGNER_PUBLIC_KEY, (const int16_t *)h, logn);
    tercel_chip_put_integers(TERCEL_SIGNER_S2, s2, logn);
    tercel_result result = run_program(TERCEL_OPERATION_VERIFY, logn);
    if (is_refusal(result, TERCEL_ERROR_CAUSE_BAD_SIGNATURE))
        return 0;
    require(result);
    return 1;
}
