/* Seeded inputs aimed at the corners of the arithmetic.
 * No expression draws twice, since C leaves the order of the two draws to the compiler. */

#include <inner.h>

#include "random.h"
#include "synthetic.h"
#include "write.h"

#define LENGTH(array) (sizeof(array) / sizeof *(array))
#define PICK(array) ((array)[random_below(LENGTH(array))])
#define SIGN ((uint64_t)1 << 63)
#define FRACTION (((uint64_t)1 << 52) - 1)
#define INTEGER_LIMIT ((int64_t)1 << 51)

typedef enum { RANDOM, ROUNDING, SIGNED_ZEROS, CANCELLATION, IMPULSE, WIDE, EXTREMES, ZEROS } kind;

static const char *const kind_names[] = {
    "random", "rounding", "signed_zeros", "cancellation", "impulse", "wide", "extremes", "zeros",
};

static uint64_t random_sign(void)
{
    return random_below(2) ? SIGN : 0;
}

static uint64_t either_sign(int exponent, uint64_t fraction)
{
    return random_sign() | (uint64_t)(1023 + exponent) << 52 | fraction;
}

static uint64_t random_float(int spread)
{
    int exponent = (int)random_below(2 * (uint64_t)spread + 1) - spread;
    return either_sign(exponent, random_below(FRACTION + 1));
}

/* Few bits set or few bits clear, at distances that put them next to the rounding position. */
static uint64_t rounding_float(void)
{
    static const int exponents[] = {0, 0, 0, 1, -1, -26, -27, -52, -53, -54};
    int exponent = PICK(exponents);
    uint64_t fraction = random_below(4);

    fraction |= (uint64_t)1 << random_below(53);
    fraction = (random_below(2) ? fraction : ~fraction) & FRACTION;
    return either_sign(exponent, fraction);
}

static int64_t random_integer(void)
{
    uint64_t magnitude = random_below((uint64_t)2 << random_below(50));
    return random_below(2) ? (int64_t)magnitude : -(int64_t)magnitude;
}

/* Halfway between two integers, or one place to either side. */
static uint64_t near_tie(void)
{
    uint64_t tie = fpr_scaled(2 * random_integer() + 1, -1);
    return tie + random_below(3) - 1;
}

/* As wide as the operation allows without overflow or underflow. */
static int wide_spread(operation op)
{
    if (op == LDL) {
        return 200;
    }
    return MUL <= op && op <= MULAUTOADJ ? 425 : 850;
}

static uint64_t draw_float(operation op, unsigned logn, kind k, uint64_t base)
{
    static const int64_t quarters[] = {
        -4 * INTEGER_LIMIT, -4 * INTEGER_LIMIT + 2, 4 * INTEGER_LIMIT - 3, -2, -1, 1, 2,
    };
    static const uint64_t nudges[] = {0, 0, 0, 1, 2, 1 << 26};
    uint64_t magnitude;

    switch (k) {
    case ROUNDING: return op == TOINT ? near_tie() : rounding_float();
    case WIDE: return random_float(wide_spread(op));
    case EXTREMES: return fpr_scaled(PICK(quarters), -2);
    case SIGNED_ZEROS: magnitude = logn % 2 == 0 && random_below(4) == 0 ? fpr_one : 0; break;
    case CANCELLATION: magnitude = base ^ PICK(nudges); break;
    default: return random_float(20);
    }
    return magnitude ^ random_sign();
}

static uint64_t draw(operation op, unsigned logn, kind k, uint64_t base)
{
    static const uint64_t residues[] = {0, 1, MODULUS / 2, MODULUS / 2 + 1, MODULUS - 1};
    static const int64_t integers[] = {-INTEGER_LIMIT, -1, 0, 1, INTEGER_LIMIT - 1};

    switch (signatures[op].input_type) {
    case RESIDUE: return k == EXTREMES ? PICK(residues) : random_below(MODULUS);
    case INTEGER: return (uint64_t)(k == EXTREMES ? PICK(integers) : random_integer());
    default: return draw_float(op, logn, k, base);
    }
}

static int applies(operation op, kind k)
{
    int is_float = signatures[op].input_type == BINARY64;

    switch (k) {
    case ROUNDING:
    case SIGNED_ZEROS: return is_float;
    case CANCELLATION:
    case WIDE: return is_float && op != TOINT;
    case EXTREMES: return !is_float || op == TOINT;
    default: return 1;
    }
}

static void write_synthetic(operation op, unsigned logn, kind k)
{
    operands inputs = {0};
    uint64_t base = random_float(20);
    size_t points = (size_t)1 << (logn - 1);

    for (size_t i = 0; k != ZEROS && i < signatures[op].inputs; i++) {
        size_t length = input_length(op, logn, i);
        uint64_t *values = inputs.values[i];

        if (k == IMPULSE) {
            for (size_t j = random_below(length); values[j] == 0;) {
                values[j] = draw(op, logn, k, base);
            }
        } else {
            for (size_t j = 0; j < length; j++) {
                values[j] = draw(op, logn, k, base);
            }
        }
    }
    /* LDL divides by g00. */
    for (size_t j = 0; op == LDL && j < points; j++) {
        if (((inputs.values[0][j] | inputs.values[0][j + points]) & ~SIGN) == 0) {
            inputs.values[0][j] |= fpr_one;
        }
    }
    write_vector(op, logn, kind_names[k], &inputs);
}

void write_synthetic_vectors(void)
{
    for (operation op = 0; op < OPERATION_COUNT; op++) {
        kind turn = (kind)(op % ZEROS);

        for (unsigned logn = 1; logn <= SMALL_LOGN; logn++) {
            for (kind k = 0; k <= ZEROS; k++) {
                if (applies(op, k)) {
                    write_synthetic(op, logn, k);
                }
            }
        }
        /* The larger sizes get one kind each, in turn. All zeros would say too little. */
        for (unsigned logn = SMALL_LOGN + 1; logn <= MAX_LOGN; logn++) {
            do {
                turn = (turn + 1) % ZEROS;
            } while (!applies(op, turn));
            write_synthetic(op, logn, turn);
        }
    }
}
