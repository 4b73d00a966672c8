/* A firmware for the benchmark alone: it times calls that the protocol does not offer singly,
 * and tells how long the core took for each of its programs.
 *
 * Both keys of Falcon-1024 do not fit one frame. So DATA brings the public key, and SIGN a seed, a
 * message and the private key. The answer is `reply`, for which the core has signed all three
 * ways and verified. */

#include <string.h>

#include "board.h"
#include "engine.h"
#include "frame.h"
#include "session.h"
#include "tercel_block.h"
#include "tercel_falcon.h"

enum { MESSAGE_SIZE = 32 };
enum { FIRST_PROGRAM = TERCEL_OPERATION_HASHTOPOINT, LAST_PROGRAM = TERCEL_OPERATION_VERIFY };

static struct {
    uint32_t expanding, signing, loading, signing_sealed, verifying;
    uint32_t programs[LAST_PROGRAM - FIRST_PROGRAM + 1];
    /* With the expanded key, and then with the sealed one. */
    uint8_t signature[2 * FALCON_SIG_COMPRESSED_MAXSIZE(MAX_LOGN)];
} reply;

static uint8_t public_key[MAX_PAYLOAD];
static size_t public_size;
static uint64_t scratch[(TERCEL_FALCON_SIGNER_TMPSIZE(MAX_LOGN) + 7) / 8];

/* The linker sends the glue's calls of tercel_run here. */
__typeof__(tercel_run) __real_tercel_run, __wrap_tercel_run;

tercel_result __wrap_tercel_run(tercel_core *core, const tercel_command *command)
{
    tercel_result result = __real_tercel_run(core, command);
    unsigned program = (unsigned)command->operation - FIRST_PROGRAM;
    if (program <= LAST_PROGRAM - FIRST_PROGRAM) {
        reply.programs[program] = tercel_cycles(core);
    }
    return result;
}

/* The signature's size, or 0 after a failure. The stopwatch covers what the device's does. */
static size_t measure(const engine *falcon, const frame *request)
{
    const uint8_t *seed = request->payload, *message = seed + SEED_SIZE;
    const uint8_t *private_key = message + MESSAGE_SIZE;
    size_t private_size = request->size - SEED_SIZE - MESSAGE_SIZE;
    unsigned logn = (unsigned)falcon_get_logn((void *)private_key, private_size);
    size_t size = sizeof reply.signature, scratch_size = TERCEL_FALCON_SIGNER_TMPSIZE(logn);
    shake256_context rng, hashed, hash;
    uint8_t nonce[NONCE_SIZE];

    shake256_init(&hashed);
    int status = falcon->draw_nonce(&rng, seed, SEED_SIZE, nonce);
    status |= falcon->absorb(&hashed, nonce, NONCE_SIZE);
    status |= falcon->absorb(&hashed, message, MESSAGE_SIZE);
    hash = hashed;
    status |= falcon->sign(&rng, reply.signature, &size, FALCON_SIG_COMPRESSED, private_key,
                           private_size, &hash, nonce);

    board_start_stopwatch();
    status |= tercel_falcon_expand_privkey(private_key, private_size, scratch, scratch_size);
    reply.expanding = board_stopwatch_cycles();

    size = sizeof reply.signature;
    board_start_stopwatch();
    status |= falcon->draw_nonce(&rng, seed, SEED_SIZE, nonce);
    hash = hashed;
    status |= tercel_falcon_sign_tree_finish(&rng, reply.signature, &size, FALCON_SIG_COMPRESSED,
                                             logn, &hash, nonce, scratch, scratch_size);
    reply.signing = board_stopwatch_cycles();

    status |= falcon->verify(reply.signature, size, public_key, public_size, &hashed, NULL, 0);
    return status == 0 ? size : 0;
}

/* The same for the driver's calls on bytes. */
static size_t measure_sealed(const frame *request, uint8_t *result)
{
    static uint8_t signature[TERCEL_MAX_SIGNATURE_BYTES(MAX_LOGN)];
    tercel_core *core = tercel_session_core;
    const uint8_t *message = request->payload + SEED_SIZE;
    size_t size, private_size = request->size - SEED_SIZE - MESSAGE_SIZE;

    /* A failure of these shows in the signing. */
    tercel_zeroize(core);
    tercel_add_entropy(core, request->payload, SEED_SIZE);
    board_start_stopwatch();
    tercel_load_key(core, message + MESSAGE_SIZE, private_size, NULL, 0, NULL);
    reply.loading = board_stopwatch_cycles();

    board_start_stopwatch();
    tercel_sign(core, TERCEL_COMPRESSED, message, MESSAGE_SIZE, signature, sizeof signature, &size);
    reply.signing_sealed = board_stopwatch_cycles();

    board_start_stopwatch();
    tercel_verdict verdict =
        tercel_verify(core, signature, size, message, MESSAGE_SIZE, public_key, public_size);
    reply.verifying = board_stopwatch_cycles();

    memcpy(result, signature, size);
    return verdict.valid == TERCEL_VALID ? size : 0;
}

int main(void)
{
    board_init();
    const engine *falcon = engine_start();
    for (;;) {
        frame request = frame_await();
        if (request.code == REQUEST_DATA) {
            public_size = request.size;
            memcpy(public_key, request.payload, public_size);
            board_set_busy(false);
            frame_send(REPLY_OK, request.tag, NULL, 0);
        } else {
            size_t size = falcon != NULL ? measure(falcon, &request) : 0;
            size_t more = size > 0 ? measure_sealed(&request, reply.signature + size) : 0;
            board_set_busy(false);
            frame_send(more > 0 ? REPLY_OK : REPLY_FAULT, request.tag, (const uint8_t *)&reply,
                       offsetof(__typeof__(reply), signature) + size + more);
        }
    }
}
