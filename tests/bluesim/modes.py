"""Random operands for each mode of a PE, and the results that bsv/pe/Mode.bsv promises."""

from typing import NamedTuple

import numpy as np

from bluesim.bits import Bits, bits, flag, halves, pipe_case, struct, vector
from bsv.compiler import bsc
from bsv.schedule.operations import read_modes
from bus.programs import random_words
from tercel.model import integers
from tercel.model.arithmetic import add, half, mul, normalize, sub
from tercel.model.complex_arithmetic import conjugate, cooley_tukey, product
from tercel.operations import INVALID_WORD, Kind, Q

_EXPONENTS = (0, 1, 2, 511, 970, 1022, 1023, 1024, 1074, 1075, 1535, 2045, 2046, 2047)

# Each takes x, y, w and 2^-shrink, and gives one or two results.
_FLOAT_MODES = {
    "Forward": lambda x, y, w, _: cooley_tukey(x, y, w),
    "Inverse": lambda x, y, w, scale: (mul(add(x, y), scale), mul(product(sub(x, y), w), scale)),
    "Keep": lambda x, *_: [normalize(x)],
    "Clear": lambda *_: np.zeros((2, 2)),
    "SplitEven": lambda x, y, *_: [half(add(x, y))],
    "SplitOdd": lambda x, y, w, _: [half(product(sub(x, y), w))],
    "Copy": lambda x, *_: [x],
    "Add": lambda x, y, *_: [add(x, y)],
    "Subtract": lambda x, y, *_: [sub(x, y)],
    "Negate": lambda x, *_: [normalize(-x)],
    "Conjugate": lambda x, *_: [normalize(conjugate(x))],
    "ToFloat": lambda x, *_: [integers.tofloat(x.view(np.int64))],
    "ToInteger": lambda x, *_: [integers.toint(x)],
    "Multiply": lambda x, y, *_: [product(y, x)],
    "MultiplyConjugate": lambda x, y, *_: [product(y, conjugate(x))],
    "MultiplyReal": lambda x, y, *_: [mul(y, x[0])],
}

# Each takes one butterfly's x, y and w, and 1/2.
MODULAR_MODES = {
    "ForwardModQ": lambda x, y, w, _: (x + y * w, x - y * w),
    "InverseModQ": lambda x, y, w, half: ((x + y) * half, (y - x) * w * half),
    "AddModQ": lambda x, y, *_: [x + y],
    "SubtractModQ": lambda x, y, *_: [x - y],
    "MultiplyModQ": lambda x, y, *_: [x * y],
}

_CODES = list(read_modes(bsc.ROOT))
MODES = [mode for mode in _CODES if mode != "Idle"]


class Case(NamedTuple):
    control: Bits
    x: Bits
    y: Bits
    w: Bits
    modular_w: Bits
    results: list[Bits]


def awkward_floats(rng, count):
    """Close exponents, near the limits or not, and fractions whose runs make ties and carries."""
    around = rng.choice(_EXPONENTS) if rng.random() < 0.3 else rng.randint(990, 1080)

    def draw():
        exponent = min(max(around + rng.choice((0, 0, 1, -1, rng.randint(-60, 60))), 0), 2047)
        run = (1 << rng.randint(0, 52)) - 1
        fraction = rng.choice((rng.getrandbits(52), rng.getrandbits(52) & ~run, run, ~run, run + 1))
        return rng.getrandbits(1) << 63 | exponent << 52 | fraction % 2**52

    return np.array([draw() for _ in range(count)], np.uint64).view(np.float64)


def _control(mode, shrink=0, within_words=False):
    code = bits(_CODES.index(mode), (len(_CODES) - 1).bit_length())
    return struct(code, bits(shrink, 4), flag(within_words))


def modular_case(rng, mode, q=Q):
    def residue():
        return rng.choice((0, 1, q - 1)) if rng.random() < 0.2 else rng.randrange(q)

    def operand():
        too_large = (q, q + 1, 1 << rng.randint(q.bit_length(), 63), 2**64 - 1)
        return rng.choice(too_large) if rng.random() < 0.03 else residue()

    def butterfly(x, y, w):
        results = MODULAR_MODES[mode](x, y, w, pow(2, -1, q))
        return [result % q if max(x, y) < q else INVALID_WORD for result in results]

    x, y, w = [operand(), operand()], [operand(), operand()], [residue(), residue()]
    within_words = mode in ("ForwardModQ", "InverseModQ") and rng.random() < 0.3
    if within_words:
        results = [butterfly(*x, w[0]), butterfly(*y, w[1])]
    else:
        results = zip(*map(butterfly, x, y, w), strict=True)
    x, y, *results = (halves(np.array(word, np.uint64)) for word in (x, y, *results))
    twiddles = vector(bits(twiddle, q.bit_length()) for twiddle in w)
    unused = halves(random_words(rng, 1))
    return Case(_control(mode, within_words=within_words), x, y, unused, twiddles, results)


def pe_case(rng, mode):
    if mode in MODULAR_MODES:
        return modular_case(rng, mode)
    x, y = awkward_floats(rng, 4).reshape(2, 2)
    if mode == "ToFloat" and rng.random() < 0.8:
        x = random_words(rng, 1, Kind.INTEGER)[0].view(np.float64)
    w = np.array([rng.uniform(-1, 1), rng.uniform(-1, 1)])
    shrink = rng.randint(0, 9) if mode == "Inverse" else 0
    results = [halves(result) for result in _FLOAT_MODES[mode](x, y, w, 2.0**-shrink)]
    unused = bits(0, 2 * Q.bit_length())
    return Case(_control(mode, shrink), halves(x), halves(y), halves(w), unused, results)


def modular_unit_cases(rng, count, q=Q):
    """For ModularUnitBench.bsv."""
    cases = [modular_case(rng, rng.choice(list(MODULAR_MODES)), q) for _ in range(count)]
    return [
        pipe_case(
            struct(case.control, case.x, case.y, case.modular_w),
            expected=[case.results[-1], case.results[0]],
            defined=[len(case.results) == 2, True],
        )
        for case in cases
    ]
