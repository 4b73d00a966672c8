"""Fast Fourier sampling. A node with the factor l turns a target (t0, t1) into (z0, z1):

    z1 = merge(child from d11 (split(t1)))
    z0 = merge(child from d00 (split(t0 + (t1 - z1) l)))

Each size has a routine and operands of its own, and z0 takes the place of t0. NODE is where the
present node lies within its slot of the tree.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from math import sqrt

from sw.firmware.assembler import Assembler, Operand, equal, routine
from sw.firmware.places import Places
from sw.firmware.routines import integers
from tercel.model.signer.generator import SEED_BYTES
from tercel.operations import MAX_LOGN, WORD_BYTES, Q
from tercel.registers import Operation
from tercel.signer.instructions import LOGN, NODE, OPERATION, WORDS, Opcode
from tercel.signer.parameters import SIGMA_MIN

# At degree 512 or 1024 even a second attempt is rare. A damaged key could make them endless.
MAX_ATTEMPTS = 64


def lattice_point(at: Places) -> tuple[Operand, Operand]:
    """Where `draw` leaves z0 and z1."""
    return at.t0 + WORDS, (at.z1 if at.is_open else at.t1) + WORDS


def draw(p: Assembler, at: Places, generator: int, point: Operand) -> None:
    """One attempt at a lattice point near the residues at `point`, seeded from that context."""
    _seed_sampler(p, at, generator)
    _make_target(p, at, point)
    p.fill(at.numbers.one_plus_i, 1)
    p.fill(at.numbers.inverse_root_2, sqrt(1 / 2))
    p.fill(at.numbers.inverse_root_8, sqrt(1 / 8))
    p.set(NODE, 0)
    if at.is_open:
        p.choose(LOGN - 1, [partial(sample, at=at, logn=k) for k in range(1, MAX_LOGN + 1)])
    else:
        _sample_in_five_slots(p, at)


def _seed_sampler(p: Assembler, at: Places, generator: int) -> None:
    seed = at.numbers.seed
    p.fill(seed + SEED_BYTES // WORD_BYTES, SIGMA_MIN)
    p.emit(Opcode.RESTORE, a=generator)
    p.emit(Opcode.SQUEEZE, seed, b=SEED_BYTES)
    p.emit(Opcode.SEED, a=seed)
    p.emit(Opcode.SAVE, generator)


def _make_target(p: Assembler, at: Places, point: Operand) -> None:
    """(t0, t1) = (point, 0) times the inverse of the basis."""
    t0, t1 = at.t0 + WORDS, at.t1 + WORDS
    p.tofloat(t0, point)
    p.fft(t0)
    p.mul(t1, t0, at.b01)
    p.mul(t0, t0, at.b11)
    integers.scale(p, at, t1, t1, -1 / Q)
    integers.scale(p, at, t0, t0, 1 / Q)


def _operands(at: Places, logn: int) -> tuple[int, int, int]:
    words = 1 << (logn - 1)
    return at.t0 + words, at.t1 + words, at.z1 + words


@contextmanager
def _at_child(p: Assembler, from_d11: bool) -> Iterator[None]:
    if from_d11:
        p.plus(NODE, NODE, WORDS)
    p.shift_right(NODE, NODE, 1)
    yield
    p.plus(NODE, NODE, NODE)
    if from_d11:
        p.minus(NODE, NODE, WORDS)


def _correct_t0(p: Assembler, at: Places, logn: int, z1: int) -> None:
    t0, t1, _ = _operands(at, logn)
    p.sub(t1, t1, z1, logn=logn)
    p.mul(t1, t1, at.tree + logn * at.slot + NODE, logn=logn)
    p.add(t0, t0, t1, logn=logn)


def _descend(p: Assembler, at: Places, logn: int, z: int, t: int, from_d11: bool) -> None:
    even, odd, sampled_odd = _operands(at, logn - 1)
    p.split(even, odd, t, logn=logn)
    with _at_child(p, from_d11):
        sample(p, at, logn - 1)
    p.merge(z, even, sampled_odd, logn=logn)


def _descend_as_sign_tree(
    p: Assembler, at: Places, logn: int, z: int, t: int, from_d11: bool
) -> None:
    """At n = 4, `sign_tree` has the twiddle as (1 + i) / sqrt(2), which rounds in another way."""
    (even, odd, sampled_odd), numbers, leaf = _operands(at, 1), at.numbers, at.tree + NODE
    p.sub(odd, t, t + 1, logn=1)
    p.split(even, numbers.unused, t, logn=logn)
    p.muladj(odd, odd, numbers.one_plus_i, logn=1)
    p.mulconst(odd, odd, numbers.inverse_root_8, logn=1)
    with _at_child(p, from_d11):
        p.emit(Opcode.SAMPLE_IM, sampled_odd, odd, leaf)
        # The merge's two products fill the waits between the correction's three steps.
        p.sub(odd, odd, sampled_odd, logn=1)
        p.mul(numbers.turned, sampled_odd, numbers.one_plus_i, logn=1)
        p.mul(odd, odd, leaf + at.slot, logn=1)
        p.mulconst(numbers.turned, numbers.turned, numbers.inverse_root_2, logn=1)
        p.add(even, even, odd, logn=1)
        p.emit(Opcode.SAMPLE_RE, even, even, leaf)
    p.add(z, even, numbers.turned, logn=1)
    p.sub(z + 1, even, numbers.turned, logn=1)


def _both_children(p: Assembler, at: Places, logn: int, *, as_sign_tree: bool = False) -> None:
    (t0, t1, z1), descend = _operands(at, logn), _descend_as_sign_tree if as_sign_tree else _descend
    descend(p, at, logn, z1, t1, from_d11=True)
    _correct_t0(p, at, logn, z1)
    descend(p, at, logn, t0, t0, from_d11=False)


@routine
def sample(p: Assembler, at: Places, logn: int) -> None:
    t0, t1, z1 = _operands(at, logn)
    if logn == 1:
        p.emit(Opcode.SAMPLE_IM, z1, t1, at.tree + NODE)
        _correct_t0(p, at, logn, z1)
        p.emit(Opcode.SAMPLE_RE, t0, t0, at.tree + NODE)
        return
    if logn == 2 and at.is_open:
        with p.when(equal(OPERATION, Operation.SIGN_DYN)):
            _both_children(p, at, logn)
            p.leave()
    _both_children(p, at, logn, as_sign_tree=logn == 2)


def _sample_in_five_slots(p: Assembler, at: Places) -> None:
    """The root's z1 waits where its children had their t1, until it can replace its own."""
    logn = at.memory.largest_logn
    t0, t1, _ = _operands(at, logn)
    _descend(p, at, logn, at.t1, t1, from_d11=True)
    _correct_t0(p, at, logn, at.t1)
    p.copy(t1, at.t1)
    _descend(p, at, logn, t0, t0, from_d11=False)
