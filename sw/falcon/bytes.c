#include "bytes.h"

#include "falcon.h"
#include "session.h"
#include "tercel_block.h"

enum { ANY_FORMAT = 0, LEAST_LOGN = 9, COMPRESSED_HEADER = 0x30 };

/* The reference has its own order of errors for headers and sizes, so it is left all that are
 * wrong. It also keeps FALCON_SIG_CT, whose point must be hashed in constant time. */
bool tercel_bytes_suit(const void *sig, size_t sig_len, int sig_type, const void *pubkey,
                       size_t pubkey_len, size_t tmp_len)
{
    const uint8_t *signature = sig;
    if (!tercel_session_core->verifies || sig_len == 0 || pubkey_len == 0)
        return false;
    unsigned logn = *(const uint8_t *)pubkey;
    if (logn < LEAST_LOGN || logn > tercel_session_core->largest_logn ||
        signature[0] != COMPRESSED_HEADER + logn || sig_len > FALCON_SIG_COMPRESSED_MAXSIZE(logn) ||
        pubkey_len != FALCON_PUBKEY_SIZE(logn) || tmp_len < FALCON_TMPSIZE_VERIFY(logn))
        return false;
    /* The core takes both formats. Only padding ends in a zero. */
    return sig_type == ANY_FORMAT ||
           (sig_type == FALCON_SIG_COMPRESSED && signature[sig_len - 1] != 0) ||
           (sig_type == FALCON_SIG_PADDED && sig_len == FALCON_SIG_PADDED_SIZE(logn));
}

int tercel_bytes_verify(const void *sig, size_t sig_len, const void *pubkey, size_t pubkey_len,
                        const void *data, size_t data_len)
{
    tercel_verdict verdict =
        tercel_verify(tercel_session_core, sig, sig_len, data, data_len, pubkey, pubkey_len);
    if (verdict.valid == TERCEL_VALID)
        return 0;
    if (verdict.error == TERCEL_INVALID_SIGNATURE)
        return FALCON_ERR_BADSIG;
    if (verdict.error == TERCEL_MALFORMED_SIGNATURE || verdict.error == TERCEL_BAD_KEY)
        return FALCON_ERR_FORMAT;
    tercel_session_fail(verdict.error == TERCEL_OK ? TERCEL_WRONG_RESULT : verdict.error);
}
