"""The texts that follow from operations.toml, in each language that needs them."""

import re
from collections.abc import Callable, Iterator, Sequence
from textwrap import indent

from bsv.schedule.operations import ADDRESSES, DEFINITIONS, MODES, Operand, Operation

Operations = Sequence[Operation]

NOTICE = f"Generated from {DEFINITIONS} by `make registers`. Do not edit."
_RDL_ENUM = re.compile(r"(?:^// Generated .*\n)?^enum operation \{\n(?:.*\n)*?\};\n", re.MULTILINE)


def pascal_case(name: str) -> str:
    return name.title().replace("_", "")


def _upper_case(pascal: str) -> str:
    return re.sub(r"\B(?=[A-Z])", "_", pascal).upper()


def with_enum(description: str, operations: Operations) -> str:
    """The SystemRDL, with its `enum operation` renewed. Integrators get it as one file."""
    width = max(len(op.name) for op in operations)
    members = "".join(
        f'    {op.name:{width}} = {op.code:<2} {{ desc = "{op.command}"; }};\n' for op in operations
    )
    enum = f"// {NOTICE}\nenum operation {{\n{members}}};\n"
    return _RDL_ENUM.sub(lambda _: enum, description)


# ---- Hardware

_BLUESPEC_TYPES = """
package Operations;

import Mode        :: *;
import RegisterMap :: *;

export Extent(..), Shape(..), shapeOf, Field(..), Elementwise(..), elementwiseOf;

// The size of an operand, for a polynomial of n/2 words.
typedef enum {
   Unused,
   Whole,   // n/2 words
   Part,    // n/4 words, or one for n = 2
   Scalar   // one word
} Extent deriving (Bits, Eq);

typedef struct {
   Extent dst;
   Extent a;
   Extent b;
} Shape deriving (Bits);

// One of a command's addresses.
typedef enum { Dst, A, B } Field deriving (Bits, Eq);

// dst = mode(x, y), word by word.
typedef struct {
   Mode          mode;
   Field         x;
   Maybe#(Field) y;
} Elementwise deriving (Bits);
"""
_BLUESPEC_USES = """\
   function Maybe#(Elementwise) unary(Mode mode, Field x) =
      tagged Valid Elementwise { mode: mode, x: x, y: tagged Invalid };
   function Maybe#(Elementwise) binary(Mode mode, Field x, Field y) =
      tagged Valid Elementwise { mode: mode, x: x, y: tagged Valid y };"""
_BLUESPEC_EXTENTS = {None: "Unused", "n": "Whole", "n/2": "Part", "1": "Scalar"}


def _bluespec_case(arms: dict[str, str], default: str) -> Iterator[str]:
    width = max(map(len, arms)) + len("Op:")
    yield "   return case (operation)"
    for name, value in arms.items():
        if value != default:
            yield f"      {f'Op{pascal_case(name)}:':{width}} {value};"
    yield f"      {'default:':{width}} {default};\n   endcase;\nendfunction\n"


def bluespec_lines(operations: Operations) -> Iterator[str]:
    shapes, uses = {}, {}
    for op in operations:
        if not op.is_program:
            extents = (_BLUESPEC_EXTENTS[op.length_at(address)] for address in ADDRESSES)
            shapes[op.name] = f"shape({', '.join(extents)})"
        if op.elementwise:
            fields = ", ".join(map(pascal_case, op.elementwise.reads))
            arity = "unary" if len(op.elementwise.reads) == 1 else "binary"
            uses[op.name] = f"{arity}({op.elementwise.mode}, {fields})"

    yield f"// The operands of each operation, and what the PEs do with them.\n// {NOTICE}"
    yield _BLUESPEC_TYPES
    yield "function Shape shapeOf(Operation operation);"
    yield "   function shape(dst, a, b) = Shape { dst: dst, a: a, b: b };"
    yield from _bluespec_case(shapes, "shape(Whole, Whole, Unused)")
    yield "function Maybe#(Elementwise) elementwiseOf(Operation operation);"
    yield _BLUESPEC_USES
    yield from _bluespec_case(uses, "tagged Invalid")
    yield "endpackage"


def harness_lines(operations: Operations) -> Iterator[str]:
    engine = [op for op in operations if not op.is_program]
    yield f"// The engine's operations.\n// {NOTICE}\n"
    yield from (f"localparam [4:0] OP_{op.name.upper()} = {op.code};" for op in engine)
    yield f"localparam [4:0] LAST_OPERATION = {engine[-1].code};\n"
    for macro, length in (("OPS_WITH_WHOLE_B", "n"), ("OPS_WITH_SCALAR_B", "1")):
        names = (f"OP_{op.name.upper()}" for op in engine if op.length_at("b") == length)
        yield f"`define {macro} {', '.join(names)}"


def harness_mode_lines(modes: dict[str, str]) -> Iterator[str]:
    yield f"// The PE's modes, and those of each route.\n// {NOTICE.replace(DEFINITIONS, MODES)}\n"
    yield from (f"localparam [4:0] {_upper_case(x)} = {code};" for code, x in enumerate(modes))
    yield ""
    for route in dict.fromkeys(modes.values()):
        names = (_upper_case(mode) for mode in modes if modes[mode] == route)
        yield f"`define ROUTE_{_upper_case(route)} {', '.join(names)}"


# ---- Python

_PYTHON_EXTENTS = {"n": "WHOLE", "n/2": "HALF", "1": "SCALAR"}
_MODEL_HEAD = f'''\
"""Each operation as a function of polynomials. A bad argument raises ValueError.

{NOTICE}
"""

from numpy.typing import ArrayLike

from tercel.model.kernels import apply
from tercel.operations import Floats, Integers
'''
_METHODS_HEAD = f'''\
"""Each operation as a method.

{NOTICE}
"""

from abc import ABC, abstractmethod
from typing import Any

from numpy.typing import ArrayLike, NDArray

from tercel.operations import Floats, Integers


class OperationMethods(ABC):
    """The names and arguments of `tercel.model`, for whatever can run an operation."""

    @abstractmethod
    def _apply(self, name: str, *arguments: ArrayLike, ring: str = "falcon") -> list[NDArray[Any]]:
        """The operation's results."""'''


def _on_polynomials(operations: Operations) -> list[Operation]:
    return [op for op in operations if op.inputs]


def _python_operands(keyword: str, operands: Sequence[Operand]) -> Iterator[str]:
    texts = [
        f'Operand("{x.name}", "{x.address}", Kind.{x.kind.upper()}, '
        f"Extent.{_PYTHON_EXTENTS[x.length]}),"
        for x in operands
    ]
    if len(texts) == 1:
        yield f"        {keyword}=({texts[0]}),"
    else:
        yield from (f"        {keyword}=(", *(f"            {x}" for x in texts), "        ),")


def table_lines(operations: Operations) -> Iterator[str]:
    yield f'"""The operations on polynomials, as data.\n\n{NOTICE}\n"""\n'
    yield "from tercel.operations.signature import Extent, Kind, Operand, Signature"
    yield "from tercel.registers import Operation\n\nSIGNATURES = ("
    for op in _on_polynomials(operations):
        yield f'    Signature(\n        "{op.name}",\n        Operation.{op.name.upper()},'
        yield from _python_operands("inputs", op.inputs)
        yield from _python_operands("outputs", op.outputs)
        yield f'        summary="{op.summary}",'
        if op.rings:
            yield "        takes_ring=True,"
        yield "    ),"
    yield ")\n\n# Of those that treat each word alone: the route through a PE, and what they read."
    yield "ELEMENTWISE: dict[Operation, tuple[str, tuple[str, ...]]] = {"
    for op in operations:
        if op.elementwise:
            entry = repr((_upper_case(op.elementwise.route), op.elementwise.reads))
            yield f"    Operation.{op.name.upper()}: {entry},".replace("'", '"')
    yield "}"


def _python_function(op: Operation, apply: str, receiver: Sequence[str] = ()) -> Iterator[str]:
    parameters = [f"{x.name}: {'float' if x.length == '1' else 'ArrayLike'}" for x in op.inputs]
    arguments = [x.name for x in op.inputs]
    notes = [op.note] if op.note else []
    if op.rings:
        parameters.append('*, ring: str = "falcon"')
        arguments.append("ring=ring")
        notes.append('`ring` is "falcon", or at n = 256 "ml-kem" or "ml-dsa".')
    results = ["Floats" if x.kind in ("float", "roundable") else "Integers" for x in op.outputs]
    returned = results[0] if len(results) == 1 else f"tuple[{', '.join(results)}]"
    names = ", ".join(x.name for x in op.outputs)
    call = f'{apply}("{op.name}", {", ".join(arguments)})'
    yield f"def {op.name}({', '.join([*receiver, *parameters])}) -> {returned}:"
    if notes:
        yield from (f'    """Return {op.summary}.', "", *(f"    {x}" for x in notes), '    """')
    else:
        yield f'    """Return {op.summary}."""'
    if len(results) == 1:
        yield f"    return {call}[0]"
    else:
        yield from (f"    {names} = {call}", f"    return {names}")


def function_lines(operations: Operations) -> Iterator[str]:
    functions = _on_polynomials(operations)
    yield _MODEL_HEAD
    yield from ("__all__ = [", *sorted(f'    "{op.name}",' for op in functions), "]")
    for op in functions:
        yield from ("", "", *_python_function(op, "apply"))


def method_lines(operations: Operations) -> Iterator[str]:
    yield _METHODS_HEAD
    for op in _on_polynomials(operations):
        yield indent("\n".join(["", *_python_function(op, "self._apply", ["self"])]), "    ")


# ---- The manual

_WORDS = {None: "", "n": "n/2", "n/2": "n/4", "1": "1"}


def markdown_lines(operations: Operations) -> Iterator[str]:
    """A section of the page on the registers."""
    yield "\n## Operations on polynomials\n"
    yield "Each is a function of `tercel.model`, a method of `Simulator` and a command of `tercel`."
    yield "The last three columns give the words at each address of the command, for one run: at"
    yield "least one. An address with no entry is ignored. Only the signer has codes from 32 on.\n"
    yield "| code | operation | result | inputs | `dst` | `a` | `b` |"
    yield "| --- | --- | --- | --- | --- | --- | --- |"
    for op in _on_polynomials(operations):
        call = f"`{op.name}({', '.join(x.name for x in op.inputs)})`"
        result = op.summary.replace("*", "\N{MULTIPLICATION SIGN}")
        kinds = ", ".join(dict.fromkeys(x.kind for x in op.inputs))
        words = " | ".join(_WORDS[op.length_at(address)] for address in ADDRESSES)
        yield f"| {op.code} | {call} | {result} | {kinds} | {words} |"
    yield "\nA float is a finite binary64 number, and a residue is in 0..q - 1. An integer is in"
    yield "-2^51..2^51 - 1, and a roundable is a float from -2^51 to below 2^51 - 0.5."


OUTPUTS: dict[str, Callable[[Operations], Iterator[str]]] = {
    "bsv/schedule/Operations.bsv": bluespec_lines,
    "model/tercel/operations/table.py": table_lines,
    "model/tercel/model/functions.py": function_lines,
    "model/tercel/simulator/methods.py": method_lines,
    "tests/formal/harness/operations.svh": harness_lines,
}
