"""Fast Fourier sampling. A node with the factor l turns a target (t0, t1) into (z0, z1):

    z1 = merge(child from d11 (split(t1)))
    z0 = merge(child from d00 (split(t0 + (t1 - z1) l)))

Each size has a routine and operands of its own, and z0 takes the place of t0. NODE is where the
present node lies within its slot of the tree.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from math import sqrt

from sw.firmware.assembler import Assembler, equal, routine
from tercel.registers import Operation
from tercel.signer.instructions import NODE, OPERATION, WORDS, Opcode
from tercel.signer.layout import (
    INVERSE_ROOT_2,
    INVERSE_ROOT_8,
    LEAVES,
    ONE_PLUS_I,
    SLOT,
    TREE,
    TURNED,
    UNUSED,
    WORK,
)

# A polynomial of w words lies w words after these, so that all sizes fit in two slots.
T0, T1, Z1 = WORK[::2]


def _operands(logn: int) -> tuple[int, int, int]:
    words = 1 << (logn - 1)
    return T0 + words, T1 + words, Z1 + words


def prepare(p: Assembler) -> None:
    p.fill(ONE_PLUS_I, 1)
    p.fill(INVERSE_ROOT_2, sqrt(1 / 2))
    p.fill(INVERSE_ROOT_8, sqrt(1 / 8))
    p.set(NODE, 0)


@contextmanager
def _at_child(p: Assembler, from_d11: bool) -> Iterator[None]:
    if from_d11:
        p.plus(NODE, NODE, WORDS)
    p.shift_right(NODE, NODE, 1)
    yield
    p.plus(NODE, NODE, NODE)
    if from_d11:
        p.minus(NODE, NODE, WORDS)


def _correct_t0(p: Assembler, logn: int) -> None:
    t0, t1, z1 = _operands(logn)
    p.sub(t1, t1, z1, logn=logn)
    p.mul(t1, t1, TREE + logn * SLOT + NODE, logn=logn)
    p.add(t0, t0, t1, logn=logn)


def _descend(p: Assembler, logn: int, z: int, t: int, from_d11: bool) -> None:
    even, odd, sampled_odd = _operands(logn - 1)
    p.split(even, odd, t, logn=logn)
    with _at_child(p, from_d11):
        sample(p, logn - 1)
    p.merge(z, even, sampled_odd, logn=logn)


def _descend_as_sign_tree(p: Assembler, logn: int, z: int, t: int, from_d11: bool) -> None:
    """At n = 4, `sign_tree` has the twiddle as (1 + i) / sqrt(2), which rounds in another way."""
    even, odd, sampled_odd = _operands(1)
    p.sub(odd, t, t + 1, logn=1)
    p.split(even, UNUSED, t, logn=logn)
    p.muladj(odd, odd, ONE_PLUS_I, logn=1)
    p.mulconst(odd, odd, INVERSE_ROOT_8, logn=1)
    with _at_child(p, from_d11):
        p.emit(Opcode.SAMPLE_IM, sampled_odd, odd, LEAVES + NODE)
        # The merge's two products fill the waits between the correction's three steps.
        p.sub(odd, odd, sampled_odd, logn=1)
        p.mul(TURNED, sampled_odd, ONE_PLUS_I, logn=1)
        p.mul(odd, odd, TREE + SLOT + NODE, logn=1)
        p.mulconst(TURNED, TURNED, INVERSE_ROOT_2, logn=1)
        p.add(even, even, odd, logn=1)
        p.emit(Opcode.SAMPLE_RE, even, even, LEAVES + NODE)
    p.add(z, even, TURNED, logn=1)
    p.sub(z + 1, even, TURNED, logn=1)


@routine
def sample(p: Assembler, logn: int) -> None:
    t0, t1, z1 = _operands(logn)
    if logn == 1:
        p.emit(Opcode.SAMPLE_IM, z1, t1, LEAVES + NODE)
        _correct_t0(p, logn)
        p.emit(Opcode.SAMPLE_RE, t0, t0, LEAVES + NODE)
        return
    if logn == 2:
        with p.when(equal(OPERATION, Operation.SIGN_TREE)):
            _descend_as_sign_tree(p, logn, z1, t1, from_d11=True)
            _correct_t0(p, logn)
            _descend_as_sign_tree(p, logn, t0, t0, from_d11=False)
            p.leave()
    _descend(p, logn, z1, t1, from_d11=True)
    _correct_t0(p, logn)
    _descend(p, logn, t0, t0, from_d11=False)
