/* A firmware for the benchmark alone: it times one call of ML-KEM-512, with Tercel or without.
 *
 * A request's code is the job, plus ON_TERCEL. Its payload has the call's inputs in their order,
 * and the reply has the cycles and then the outputs. */

#include <string.h>

#include "board.h"
#include "coprocessor.h"
#include "frame.h"
#include "mlkem_native.h"
#include "tercel_mlkem.h"
#include "wipe.h"

enum { KEYGEN = 1, ENCAPSULATE, DECAPSULATE, ON_TERCEL = 0x10 };
enum {
    PUBLIC_KEY = TERCEL_MLKEM_PUBLIC_KEY_BYTES,
    PRIVATE_KEY = TERCEL_MLKEM_PRIVATE_KEY_BYTES,
    CIPHERTEXT = TERCEL_MLKEM_CIPHERTEXT_BYTES,
    SECRET = TERCEL_MLKEM_SECRET_BYTES
};

/* Aligned, as a user's keys would be: memcpy is slow otherwise. */
static uint8_t in[MAX_PAYLOAD] __attribute__((aligned));
static struct {
    uint32_t cycles;
    uint8_t out[PUBLIC_KEY + PRIVATE_KEY];
} reply;

/* All that AWS-LC's Keccak needs of the rest of it. */
void OPENSSL_cleanse(void *secret, size_t size)
{
    wipe(secret, size);
}

/* The size of the outputs, or 0 after a failure. */
static size_t run(unsigned code, tercel_core *core)
{
    uint8_t *out = reply.out;
    switch (code) {
    case KEYGEN:
        return software_keypair_derand(out, out + PUBLIC_KEY, in) ? 0 : PUBLIC_KEY + PRIVATE_KEY;
    case KEYGEN + ON_TERCEL:
        return tercel_mlkem_keygen(core, out, out + PUBLIC_KEY, in) ? 0 : PUBLIC_KEY + PRIVATE_KEY;
    case ENCAPSULATE:
        return software_enc_derand(out, out + CIPHERTEXT, in, in + PUBLIC_KEY)
                   ? 0
                   : CIPHERTEXT + SECRET;
    case ENCAPSULATE + ON_TERCEL:
        return tercel_mlkem_encapsulate(core, out, out + CIPHERTEXT, in, in + PUBLIC_KEY)
                   ? 0
                   : CIPHERTEXT + SECRET;
    case DECAPSULATE:
        return software_dec(out, in, in + CIPHERTEXT) ? 0 : SECRET;
    case DECAPSULATE + ON_TERCEL:
        return tercel_mlkem_decapsulate(core, out, in, in + CIPHERTEXT) ? 0 : SECRET;
    }
    return 0;
}

int main(void)
{
    board_init();
    tercel_core *core = coprocessor_start();
    for (;;) {
        frame request = frame_await();
        memcpy(in, request.payload, request.size);
        board_start_stopwatch();
        size_t size = core != NULL ? run(request.code, core) : 0;
        reply.cycles = board_stopwatch_cycles();
        board_set_busy(false);
        frame_send(size > 0 && !board_take_fault() ? REPLY_OK : REPLY_FAULT, request.tag,
                   (const uint8_t *)&reply, sizeof reply.cycles + size);
    }
}
