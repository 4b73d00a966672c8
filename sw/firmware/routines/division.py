"""The commands that divide or take roots, with the reference's roundings."""

from sw.firmware.assembler import Assembler, Source, equal, routine
from sw.firmware.places import SIGNER, Places
from sw.firmware.routines import checks
from tercel.registers import Operation
from tercel.signer.instructions import DST, LOGN, OPERATION, REPEATS, WORDS, A, B, Value, X
from tercel.signer.layout import SCRATCH


@routine
def quotient(p: Assembler) -> None:
    p.quotient(DST, A, B)


@routine
def sqrt(p: Assembler) -> None:
    p.root(DST, A)


def _divide(p: Assembler, dst: Value | int, a: Value, b: Value, scratch: int) -> None:
    """a / b = a conj(b / |b|^2)."""
    p.mulselfadj(scratch, b)
    p.invert(scratch)
    p.mulautoadj(scratch, b, scratch)
    p.muladj(dst, a, scratch)


@routine
def div(p: Assembler) -> None:
    _divide(p, DST, A, B, SCRATCH)


@routine
def divautoadj(p: Assembler) -> None:
    p.invert(SCRATCH, B)
    p.mulautoadj(DST, A, SCRATCH)


@routine
def invnorm2(p: Assembler) -> None:
    p.mulselfadj(SCRATCH, A)
    p.mulselfadj(DST, B)
    p.add(DST, SCRATCH, DST)
    p.invert(DST)


@routine
def ldl(p: Assembler, at: Places = SIGNER) -> None:
    """l10 takes the place of g01, and d11 that of g11."""
    g00, g01, g11, mu = A, B, DST, at.scratch
    _divide(p, mu, g01, g00, at.scratch)
    p.muladj(g01, mu, g01)
    p.sub(g11, g11, g01)
    p.adj(g01, mu)


ROUTINES: dict[Operation, Source] = {
    Operation.QUOTIENT: quotient,
    Operation.SQRT: sqrt,
    Operation.DIV: div,
    Operation.DIVAUTOADJ: divautoadj,
    Operation.INVNORM2: invnorm2,
    Operation.LDL: ldl,
}


def _check_operands(p: Assembler) -> None:
    span = X
    checks.take_size(p)
    p.shift_left(span, REPEATS + 1, LOGN - 1)
    with p.when(equal(OPERATION, Operation.SQRT)):
        p.set(B, A)
    for start in (DST, A, B):
        checks.require_aligned(p, start)
        checks.require_inside(p, start, span)
    with p.when(equal(OPERATION, Operation.LDL)):
        for one, other in ((DST, A), (DST, B), (A, B)):
            checks.require_apart(p, one, span, other, span)
    for start in (A, B):
        with p.when(~equal(DST, start)):
            checks.require_apart(p, DST, span, start, span)


@routine
def command(p: Assembler) -> None:
    _check_operands(p)
    with p.loop(until=equal(REPEATS, -1)):
        p.choose(OPERATION - min(ROUTINES), list(ROUTINES.values()))
        for start in (DST, A, B):
            p.plus(start, start, WORDS)
        p.set(REPEATS, REPEATS - 1)
