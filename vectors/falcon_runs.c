/* Vectors from real runs of the reference: a key, a signature and its verification at each size. */

#include <stdio.h>
#include <stdlib.h>

#include <inner.h>

#include "capture.h"
#include "falcon_runs.h"
#include "write.h"

typedef struct {
    int8_t f[MAX_N], g[MAX_N], F[MAX_N], G[MAX_N];
    uint16_t h[MAX_N], hashed[MAX_N];
    int16_t s2[MAX_N];
} falcon_run;

static falcon_run runs[MAX_LOGN + 1];

/* sign_dyn needs the most: 72 bytes a coefficient. */
static uint64_t scratch[9 * MAX_N];

static inner_shake256_context seeded(const char *purpose, unsigned logn)
{
    inner_shake256_context shake;
    uint8_t size = (uint8_t)logn;

    inner_shake256_init(&shake);
    inner_shake256_inject(&shake, (const uint8_t *)purpose, strlen(purpose));
    inner_shake256_inject(&shake, &size, 1);
    inner_shake256_flip(&shake);
    return shake;
}

static uint64_t residue(int64_t x)
{
    return (uint64_t)((x % MODULUS + MODULUS) % MODULUS);
}

static void write_round_trips(unsigned logn, const char *kind, const operands *integers)
{
    operands x = write_vector(TOFLOAT, logn, kind, integers);

    x = write_vector(FFT, logn, kind, &x);
    x = write_vector(IFFT, logn, kind, &x);
    write_vector(TOINT, logn, kind, &x);
    for (size_t i = 0; i < MAX_N; i++) {
        x.values[0][i] = residue((int64_t)integers->values[0][i]);
    }
    x = write_vector(NTT, logn, kind, &x);
    write_vector(INTT, logn, kind, &x);
}

static void write_key_and_hash(unsigned logn, const falcon_run *run)
{
    operands f = {0}, hashed = {0};

    for (size_t i = 0; i < MAX_N; i++) {
        f.values[0][i] = (uint64_t)run->f[i];
        hashed.values[0][i] = run->hashed[i];
    }
    write_round_trips(logn, "key", &f);
    if (logn <= SMALL_LOGN || logn == 9) {
        write_round_trips(logn, "hashed", &hashed);
    }
}

/* verify_raw's calls are static, out of the linker's reach. So take its steps one by one, and
 * check that they end in the s2 * h - c that it leaves in its scratch space. */
static void write_verification(unsigned logn, const falcon_run *run)
{
    operands x = {0}, h = {0};
    uint16_t key[MAX_N], expected[MAX_N];
    int valid;

    memcpy(key, run->h, sizeof key);
    Zf(to_ntt_monty)(key, logn);
    valid = Zf(verify_raw)(run->hashed, run->s2, key, logn, (uint8_t *)expected);

    for (size_t i = 0; i < MAX_N; i++) {
        x.values[0][i] = residue(run->s2[i]);
        h.values[0][i] = run->h[i];
    }
    h = write_vector(NTT, logn, "verify", &h);
    x = write_vector(NTT, logn, "verify", &x);
    memcpy(x.values[1], h.values[0], sizeof x.values[1]);
    x = write_vector(MULQ, logn, "verify", &x);
    x = write_vector(INTT, logn, "verify", &x);
    for (size_t i = 0; i < MAX_N; i++) {
        x.values[1][i] = run->hashed[i];
    }
    x = write_vector(SUBQ, logn, "verify", &x);

    for (size_t i = 0; i < (size_t)1 << logn; i++) {
        valid &= x.values[0][i] == residue((int16_t)expected[i]);
    }
    if (!valid) {
        fprintf(stderr, "the signature at logn %u does not verify step by step\n", logn);
        exit(EXIT_FAILURE);
    }
}

void write_falcon_vectors(void)
{
    start_capture();
    for (unsigned logn = 1; logn <= MAX_LOGN; logn++) {
        falcon_run *run = &runs[logn];
        inner_shake256_context rng = seeded("tercel key", logn);

        Zf(keygen)(&rng, run->f, run->g, run->F, run->G, run->h, logn, (uint8_t *)scratch);
    }
    write_captured_vectors("keygen");

    start_capture();
    for (unsigned logn = 1; logn <= MAX_LOGN; logn++) {
        falcon_run *run = &runs[logn];
        inner_shake256_context message = seeded("tercel message", logn);
        inner_shake256_context rng = seeded("tercel signature", logn);

        Zf(hash_to_point_vartime)(&message, run->hashed, logn);
        Zf(sign_dyn)(run->s2, &rng, run->f, run->g, run->F, run->G, run->hashed, logn,
                     (uint8_t *)scratch);
    }
    write_captured_vectors("signing");

    for (unsigned logn = 1; logn <= MAX_LOGN; logn++) {
        write_key_and_hash(logn, &runs[logn]);
        write_verification(logn, &runs[logn]);
    }
}
