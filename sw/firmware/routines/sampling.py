"""Fast Fourier sampling. A node with the factor l turns a target (t0, t1) into (z0, z1):

    z1 = merge(child from d11 (split(t1)))
    z0 = merge(child from d00 (split(t0 + (t1 - z1) l)))

Each size has a routine and operands of its own, and z0 takes the place of t0. NODE is where the
present node lies within its slot of the tree. The descent unit does the lowest three levels.
"""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial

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

_IN_REGISTERS = {1: Opcode.SAMPLE_2, 2: Opcode.SAMPLE_4, 3: Opcode.SAMPLE_8}


def lattice_point(at: Places) -> tuple[Operand, Operand]:
    """Where `draw` leaves z0 and z1."""
    return at.t0 + WORDS, (at.z1 if at.is_open else at.t1) + WORDS


def draw(p: Assembler, at: Places, point: Operand) -> None:
    """One attempt at a lattice point near the residues at `point`, after `seed_sampler`."""
    _make_target(p, at, point)
    p.set(NODE, 0)
    if at.is_open:
        p.choose(LOGN - 1, [partial(sample, at=at, logn=k) for k in range(1, MAX_LOGN + 1)])
    else:
        _sample_in_five_slots(p, at)


def seed_sampler(p: Assembler, generator: int, seed: int) -> None:
    """From the next bytes of that context, which pass through the four words at `seed`."""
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
        if logn - 1 in _IN_REGISTERS and not at.is_open:
            _sample_in_registers(p, at, logn - 1)
        else:
            sample(p, at, logn - 1)
    p.merge(z, even, sampled_odd, logn=logn)


@routine
def sample(p: Assembler, at: Places, logn: int) -> None:
    t0, t1, z1 = _operands(at, logn)
    if logn in _IN_REGISTERS:
        # `sign_dyn` rounds in another way at n = 4, which is the engine's.
        with p.when(~equal(OPERATION, Operation.SIGN_DYN)) if logn > 1 else nullcontext():
            _sample_in_registers(p, at, logn)
            p.leave()
    if logn > 1:
        _descend(p, at, logn, z1, t1, from_d11=True)
        _correct_t0(p, at, logn, z1)
        _descend(p, at, logn, t0, t0, from_d11=False)


def _sample_in_registers(p: Assembler, at: Places, logn: int) -> None:
    p.emit(_IN_REGISTERS[logn], NODE, _operands(at, logn)[0], at.tree, LOGN)


def _sample_in_five_slots(p: Assembler, at: Places) -> None:
    """The root's z1 waits where its children had their t1, until it can replace its own."""
    logn = at.memory.largest_logn
    t0, t1, _ = _operands(at, logn)
    _descend(p, at, logn, at.t1, t1, from_d11=True)
    _correct_t0(p, at, logn, at.t1)
    p.copy(t1, at.t1)
    _descend(p, at, logn, t0, t0, from_d11=False)
