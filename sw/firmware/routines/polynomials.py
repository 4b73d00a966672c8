"""Falcon on polynomials in open memory, for a host that has the key and chooses the seed."""

from sw.firmware.assembler import Assembler, equal, routine
from sw.firmware.places import SIGNER
from sw.firmware.routines import checks, integers, keys, sampling
from tercel.operations import Q
from tercel.registers import ErrorCause, ErrorDetail
from tercel.signer.instructions import COUNT, DST, KEY, LOGN, A
from tercel.signer.layout import (
    B00,
    B01,
    B10,
    B11,
    LARGE_G,
    POINT,
    PUBLIC_KEY,
    RNG_CONTEXT,
    S1,
    S2,
    SCRATCH,
    WORK,
)


@routine
def _take_size_unless_sealed(p: Assembler) -> None:
    """Whoever chooses the seed or the point could work towards a sealed key."""
    checks.take_size(p)
    p.require(~checks.IS_SEALED, ErrorCause.BAD_KEY, ErrorDetail.SEALED)


@routine
def complete(p: Assembler) -> None:
    checks.take_size(p)
    # A refused key must not leave the G of an earlier one behind.
    p.fill(LARGE_G, Q, logn=LOGN)
    keys.divide_g_by_f(p, SIGNER)
    keys.recover_large_g(p, SIGNER)


@routine
def expand(p: Assembler) -> None:
    _take_size_unless_sealed(p)
    p.set(KEY, 0)
    for polynomial in WORK[:4]:
        p.set(A, polynomial)
        keys.require_small(p, SIGNER)
    p.set(DST, B00)
    keys.make_tree(p, SIGNER)


def _subtract_lattice_point(p: Assembler) -> None:
    """(S1, S2) = (POINT, 0) - (z0, z1) times the basis, still as binary64."""
    z0, z1 = sampling.lattice_point(SIGNER)
    for half, upper, lower in ((S1, B00, B10), (S2, B01, B11)):
        p.mul(half, z0, upper)
        p.mul(SCRATCH, z1, lower)
        p.add(half, half, SCRATCH)
        p.ifft(half)
        integers.round_in_place(p, half)
    p.tofloat(SCRATCH, POINT)
    p.sub(S1, SCRATCH, S1)
    p.neg(S2)


@routine
def sign(p: Assembler) -> None:
    """Sample lattice points near POINT, until the difference (s1, s2) is short."""
    p.set(COUNT, 0)
    with p.loop(until=integers.IS_LESS):
        p.require(~equal(COUNT, sampling.MAX_ATTEMPTS), ErrorCause.BAD_KEY)
        p.set(COUNT, COUNT + 1)
        sampling.seed_sampler(p, RNG_CONTEXT, SIGNER.numbers.seed)
        sampling.draw(p, SIGNER, POINT)
        _subtract_lattice_point(p)
        p.copy(WORK[0], S1)
        integers.compare_length(p, SIGNER, WORK[0], S2)
        p.require(~integers.IS_INVALID, ErrorCause.BAD_KEY)
    p.toint(S1)
    p.toint(S2)


@routine
def sign_tree(p: Assembler) -> None:
    _take_size_unless_sealed(p)
    p.require(equal(KEY, LOGN), ErrorCause.BAD_KEY)
    checks.require_seeded(p)
    sign(p)


@routine
def sign_dyn(p: Assembler) -> None:
    """The reference works out each node as it comes to it. The values are those of the tree."""
    _take_size_unless_sealed(p)
    checks.require_seeded(p)
    expand(p)
    sign(p)


@routine
def verify(p: Assembler) -> None:
    """s1 = POINT - s2 h mod q, and (s1, s2) has to be short."""
    s1, other = WORK[4:]
    checks.take_size(p)
    p.ntt(other, PUBLIC_KEY)
    integers.to_ntt(p, SIGNER, s1, S2)
    p.mulq(s1, s1, other)
    p.intt(s1)
    p.subq(s1, POINT, s1)
    integers.centre(p, SIGNER, s1)
    p.tofloat(other, S2)
    integers.compare_length(p, SIGNER, s1, other)
    p.require(integers.IS_LESS, ErrorCause.BAD_SIGNATURE)
