"""Signing: sample a lattice point near POINT, until the difference (s1, s2) is short."""

from functools import partial

from sw.firmware.assembler import Assembler, equal, routine
from sw.firmware.routines import checks, integers, keys, sampling
from tercel.model.signer.generator import SEED_BYTES
from tercel.operations import MAX_LOGN, Q
from tercel.registers import ErrorCause
from tercel.signer.instructions import COUNT, KEY, LOGN, WORDS, Opcode
from tercel.signer.layout import B00, B01, B10, B11, POINT, RNG_CONTEXT, S1, S2, SCRATCH, SEED, WORK
from tercel.signer.parameters import SIGMA_MIN

# At degree 512 or 1024 even a second attempt is rare. A damaged key could make them endless.
MAX_ATTEMPTS = 64

T0, T1, Z1 = (start + WORDS for start in (sampling.T0, sampling.T1, sampling.Z1))
Z0 = T0


def _seed_sampler(p: Assembler) -> None:
    p.fill(SEED + SEED_BYTES // 16, SIGMA_MIN)
    p.emit(Opcode.RESTORE, a=RNG_CONTEXT)
    p.emit(Opcode.SQUEEZE, SEED, b=SEED_BYTES)
    p.emit(Opcode.SEED, a=SEED)
    p.emit(Opcode.SAVE, RNG_CONTEXT)


def _make_target(p: Assembler) -> None:
    """(t0, t1) = (POINT, 0) times the inverse of the basis."""
    p.tofloat(T0, POINT)
    p.fft(T0)
    p.mul(T1, T0, B01)
    p.mul(T0, T0, B11)
    integers.scale(p, T1, T1, -1 / Q)
    integers.scale(p, T0, T0, 1 / Q)


def _make_signature(p: Assembler) -> None:
    """(S1, S2) = (POINT, 0) - (z0, z1) times the basis, still as binary64."""
    for half, upper, lower in ((S1, B00, B10), (S2, B01, B11)):
        p.mul(half, Z0, upper)
        p.mul(SCRATCH, Z1, lower)
        p.add(half, half, SCRATCH)
        p.ifft(half)
        integers.round_in_place(p, half)
    p.tofloat(SCRATCH, POINT)
    p.sub(S1, SCRATCH, S1)
    p.neg(S2)


@routine
def sign(p: Assembler) -> None:
    p.set(COUNT, 0)
    with p.loop(until=integers.IS_LESS):
        p.require(~equal(COUNT, MAX_ATTEMPTS), ErrorCause.BAD_KEY)
        p.set(COUNT, COUNT + 1)
        _seed_sampler(p)
        sampling.prepare(p)
        _make_target(p)
        p.choose(LOGN - 1, [partial(sampling.sample, logn=k) for k in range(1, MAX_LOGN + 1)])
        _make_signature(p)
        p.copy(WORK[0], S1)
        integers.compare_length(p, WORK[0], S2)
        p.require(~integers.IS_INVALID, ErrorCause.BAD_KEY)
    p.toint(S1)
    p.toint(S2)


@routine
def sign_tree(p: Assembler) -> None:
    checks.take_size(p)
    p.require(equal(KEY, LOGN), ErrorCause.BAD_KEY)
    checks.require_seeded(p)
    sign(p)


@routine
def sign_dyn(p: Assembler) -> None:
    """The reference works out each node as it comes to it. The values are those of the tree."""
    checks.take_size(p)
    checks.require_seeded(p)
    keys.expand(p)
    sign(p)
