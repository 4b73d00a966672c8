"""What each cell of a liberty file does. The PDK has no Verilog models to say so."""

import ast
import operator
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from tercel.tools import FlowError

MAX_INPUTS = 6

_GROUP = r'\b(?:{})\s*\("?(\w+)"?\)\s*\{{'
# Liberty's ^ binds tighter than its &, as Python's @ does.
_SPELLING = str.maketrans({"!": "~", "^": "@", "*": "&", "+": "|"})
_OPERATORS = {ast.BitAnd: operator.and_, ast.BitOr: operator.or_, ast.MatMult: operator.xor}


class Kind(Enum):
    LOGIC = auto()
    FLIP_FLOP = auto()
    CLOCK_GATE = auto()
    MEMORY = auto()
    OTHER = auto()


@dataclass(frozen=True)
class CellType:
    kind: Kind
    inputs: tuple[str, ...]
    functions: dict[str, str]  # by output


def read_cells(liberty: str) -> dict[str, CellType]:
    return {name: _cell_type(body) for name, body in _groups("cell", liberty).items()}


def _groups(kind: str, text: str) -> dict[str, str]:
    """The text from each group's start to the next one's."""
    _, *parts = re.split(_GROUP.format(kind), text)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def _attribute(name: str, text: str) -> str:
    match = re.search(rf'\b{name}\s*:\s*"?([^";]*)', text)
    return match[1].strip() if match else ""


def _cell_type(body: str) -> CellType:
    pins = _groups("pin|bus", body)
    directions = {pin: _attribute("direction", text) for pin, text in pins.items()}
    inputs = tuple(pin for pin in pins if directions[pin] == "input")
    outputs = (pin for pin in pins if directions[pin] == "output")
    functions = {pin: _attribute("function", pins[pin]) for pin in outputs}
    return CellType(_kind(body, set(inputs), functions), inputs, functions)


def _kind(body: str, inputs: set[str], functions: dict[str, str]) -> Kind:
    if inputs == {"clk", "rstb", "ce", "we", "addr", "wmask", "din"}:
        return Kind.MEMORY
    if inputs == {"CLK", "GATE"} and functions.keys() == {"GCLK"}:
        return Kind.CLOCK_GATE
    if inputs == {"CLK", "D"} and functions == {"Q": "IQ"}:
        return Kind.FLIP_FLOP if _attribute("clocked_on", body) == "CLK" else Kind.OTHER
    has_state = re.search(r"\b(ff|latch|statetable)\s*\(|\bthree_state\b", body)
    return Kind.OTHER if has_state or len(inputs) > MAX_INPUTS else Kind.LOGIC


def truth_table(function: str, inputs: Sequence[str]) -> int:
    """Bit r is the function's value when input i is bit i of r."""
    rows = range(1 << len(inputs))
    columns = {pin: sum(1 << r for r in rows if r >> i & 1) for i, pin in enumerate(inputs)}

    def value(term: ast.expr) -> int:
        match term:
            case ast.Constant(0 | 1 as constant):
                return -1 if constant else 0
            case ast.Name(pin) if pin in columns:
                return columns[pin]
            case ast.UnaryOp(ast.Invert(), operand):
                return ~value(operand)
            case ast.BinOp(left, operation, right) if type(operation) in _OPERATORS:
                return int(_OPERATORS[type(operation)](value(left), value(right)))
        raise SyntaxError

    try:
        expression = ast.parse(function.translate(_SPELLING), mode="eval").body
        return value(expression) & (1 << len(rows)) - 1
    except SyntaxError:
        raise FlowError(f"cannot read the liberty function {function!r}") from None
