"""The operations on polynomials, as data.

Generated from bsv/schedule/operations.toml by `make registers`. Do not edit.
"""

from tercel.operations.signature import Extent, Kind, Operand, Signature
from tercel.registers import Operation

SIGNATURES = (
    Signature(
        "fft",
        Operation.FFT,
        inputs=(Operand("a", "a", Kind.FLOAT, Extent.WHOLE),),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="the FFT of a",
    ),
    Signature(
        "ifft",
        Operation.IFFT,
        inputs=(Operand("a", "a", Kind.FLOAT, Extent.WHOLE),),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="the inverse FFT of a, with its factor 2/n",
    ),
    Signature(
        "ntt",
        Operation.NTT,
        inputs=(Operand("a", "a", Kind.RESIDUE, Extent.WHOLE),),
        outputs=(Operand("result", "dst", Kind.RESIDUE, Extent.WHOLE),),
        summary="the NTT of a",
        takes_ring=True,
    ),
    Signature(
        "intt",
        Operation.INTT,
        inputs=(Operand("a", "a", Kind.RESIDUE, Extent.WHOLE),),
        outputs=(Operand("result", "dst", Kind.RESIDUE, Extent.WHOLE),),
        summary="the inverse NTT of a, with its factor 1/n",
        takes_ring=True,
    ),
    Signature(
        "copy",
        Operation.COPY,
        inputs=(Operand("a", "a", Kind.FLOAT, Extent.WHOLE),),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="a, bit for bit",
    ),
    Signature(
        "add",
        Operation.ADD,
        inputs=(
            Operand("a", "a", Kind.FLOAT, Extent.WHOLE),
            Operand("b", "b", Kind.FLOAT, Extent.WHOLE),
        ),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="a + b",
    ),
    Signature(
        "sub",
        Operation.SUB,
        inputs=(
            Operand("a", "a", Kind.FLOAT, Extent.WHOLE),
            Operand("b", "b", Kind.FLOAT, Extent.WHOLE),
        ),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="a - b",
    ),
    Signature(
        "neg",
        Operation.NEG,
        inputs=(Operand("a", "a", Kind.FLOAT, Extent.WHOLE),),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="-a",
    ),
    Signature(
        "adj",
        Operation.ADJ,
        inputs=(Operand("a", "a", Kind.FLOAT, Extent.WHOLE),),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="conj(a)",
    ),
    Signature(
        "mul",
        Operation.MUL,
        inputs=(
            Operand("a", "a", Kind.FLOAT, Extent.WHOLE),
            Operand("b", "b", Kind.FLOAT, Extent.WHOLE),
        ),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="a * b, point by point",
    ),
    Signature(
        "muladj",
        Operation.MULADJ,
        inputs=(
            Operand("a", "a", Kind.FLOAT, Extent.WHOLE),
            Operand("b", "b", Kind.FLOAT, Extent.WHOLE),
        ),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="a * conj(b)",
    ),
    Signature(
        "mulselfadj",
        Operation.MULSELFADJ,
        inputs=(Operand("a", "a", Kind.FLOAT, Extent.WHOLE),),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="a * conj(a)",
    ),
    Signature(
        "mulconst",
        Operation.MULCONST,
        inputs=(
            Operand("a", "a", Kind.FLOAT, Extent.WHOLE),
            Operand("x", "b", Kind.FLOAT, Extent.SCALAR),
        ),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="a * the real number x",
    ),
    Signature(
        "mulautoadj",
        Operation.MULAUTOADJ,
        inputs=(
            Operand("a", "a", Kind.FLOAT, Extent.WHOLE),
            Operand("b", "b", Kind.FLOAT, Extent.WHOLE),
        ),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="a * the real parts of b",
    ),
    Signature(
        "split",
        Operation.SPLIT,
        inputs=(Operand("f", "a", Kind.FLOAT, Extent.WHOLE),),
        outputs=(
            Operand("f0", "dst", Kind.FLOAT, Extent.HALF),
            Operand("f1", "b", Kind.FLOAT, Extent.HALF),
        ),
        summary="the even part f0, then the odd part f1, of f",
    ),
    Signature(
        "merge",
        Operation.MERGE,
        inputs=(
            Operand("f0", "a", Kind.FLOAT, Extent.HALF),
            Operand("f1", "b", Kind.FLOAT, Extent.HALF),
        ),
        outputs=(Operand("f", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="the polynomial f with even part f0 and odd part f1",
    ),
    Signature(
        "addq",
        Operation.ADDQ,
        inputs=(
            Operand("a", "a", Kind.RESIDUE, Extent.WHOLE),
            Operand("b", "b", Kind.RESIDUE, Extent.WHOLE),
        ),
        outputs=(Operand("result", "dst", Kind.RESIDUE, Extent.WHOLE),),
        summary="a + b mod q",
        takes_ring=True,
    ),
    Signature(
        "subq",
        Operation.SUBQ,
        inputs=(
            Operand("a", "a", Kind.RESIDUE, Extent.WHOLE),
            Operand("b", "b", Kind.RESIDUE, Extent.WHOLE),
        ),
        outputs=(Operand("result", "dst", Kind.RESIDUE, Extent.WHOLE),),
        summary="a - b mod q",
        takes_ring=True,
    ),
    Signature(
        "mulq",
        Operation.MULQ,
        inputs=(
            Operand("a", "a", Kind.RESIDUE, Extent.WHOLE),
            Operand("b", "b", Kind.RESIDUE, Extent.WHOLE),
        ),
        outputs=(Operand("result", "dst", Kind.RESIDUE, Extent.WHOLE),),
        summary="a * b mod q, coefficient by coefficient",
        takes_ring=True,
    ),
    Signature(
        "tofloat",
        Operation.TOFLOAT,
        inputs=(Operand("a", "a", Kind.INTEGER, Extent.WHOLE),),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="the integers of a, as binary64",
    ),
    Signature(
        "toint",
        Operation.TOINT,
        inputs=(Operand("a", "a", Kind.ROUNDABLE, Extent.WHOLE),),
        outputs=(Operand("result", "dst", Kind.INTEGER, Extent.WHOLE),),
        summary="a rounded to integers, ties to even",
    ),
    Signature(
        "quotient",
        Operation.QUOTIENT,
        inputs=(
            Operand("a", "a", Kind.FLOAT, Extent.WHOLE),
            Operand("b", "b", Kind.FLOAT, Extent.WHOLE),
        ),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="a / b, coefficient by coefficient",
    ),
    Signature(
        "sqrt",
        Operation.SQRT,
        inputs=(Operand("a", "a", Kind.FLOAT, Extent.WHOLE),),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="the square root of each coefficient of a",
    ),
    Signature(
        "div",
        Operation.DIV,
        inputs=(
            Operand("a", "a", Kind.FLOAT, Extent.WHOLE),
            Operand("b", "b", Kind.FLOAT, Extent.WHOLE),
        ),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="a / b, point by point",
    ),
    Signature(
        "divautoadj",
        Operation.DIVAUTOADJ,
        inputs=(
            Operand("a", "a", Kind.FLOAT, Extent.WHOLE),
            Operand("b", "b", Kind.FLOAT, Extent.WHOLE),
        ),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="a / the real parts of b",
    ),
    Signature(
        "invnorm2",
        Operation.INVNORM2,
        inputs=(
            Operand("a", "a", Kind.FLOAT, Extent.WHOLE),
            Operand("b", "b", Kind.FLOAT, Extent.WHOLE),
        ),
        outputs=(Operand("result", "dst", Kind.FLOAT, Extent.WHOLE),),
        summary="1 / (a * conj(a) + b * conj(b))",
    ),
    Signature(
        "ldl",
        Operation.LDL,
        inputs=(
            Operand("g00", "a", Kind.FLOAT, Extent.WHOLE),
            Operand("g01", "b", Kind.FLOAT, Extent.WHOLE),
            Operand("g11", "dst", Kind.FLOAT, Extent.WHOLE),
        ),
        outputs=(
            Operand("l10", "b", Kind.FLOAT, Extent.WHOLE),
            Operand("d11", "dst", Kind.FLOAT, Extent.WHOLE),
        ),
        summary="l10, then d11, the LDL factors of [[g00, g01], [conj(g01), g11]]",
    ),
)

# Of those that treat each word alone: the route through a PE, and what they read.
ELEMENTWISE: dict[Operation, tuple[str, tuple[str, ...]]] = {
    Operation.COPY: ("STRAIGHT", ("a",)),
    Operation.ADD: ("ADDERS", ("a", "b")),
    Operation.SUB: ("ADDERS", ("a", "b")),
    Operation.NEG: ("ADDERS", ("a",)),
    Operation.ADJ: ("ADDERS", ("a",)),
    Operation.MUL: ("MULTIPLIERS", ("b", "a")),
    Operation.MULADJ: ("MULTIPLIERS", ("b", "a")),
    Operation.MULSELFADJ: ("MULTIPLIERS", ("a", "a")),
    Operation.MULCONST: ("MULTIPLIERS", ("b", "a")),
    Operation.MULAUTOADJ: ("MULTIPLIERS", ("b", "a")),
    Operation.ADDQ: ("MODULAR_UNIT", ("a", "b")),
    Operation.SUBQ: ("MODULAR_UNIT", ("a", "b")),
    Operation.MULQ: ("MODULAR_UNIT", ("a", "b")),
    Operation.TOFLOAT: ("ADDERS", ("a",)),
    Operation.TOINT: ("ADDERS", ("a",)),
}
