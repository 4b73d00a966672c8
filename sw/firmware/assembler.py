"""An assembler whose source is Python: each call on an Assembler adds an instruction.

A function marked @routine is assembled once for each set of integer arguments, and called. Any
other function is a macro. So Python's own loops and conditions act while the program is assembled,
and `when`, `loop` and `choose` while it runs.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial, partialmethod, wraps
from typing import Any, Concatenate, ParamSpec, TypeAlias

from tercel.registers import ErrorCause, ErrorDetail, Operation
from tercel.signer.image import Program
from tercel.signer.instructions import LOGN, Instruction, Opcode, Register, Value

Operand: TypeAlias = Value | int
Source: TypeAlias = Callable[["Assembler"], None]
Arguments = ParamSpec("Arguments")


@dataclass(frozen=True)
class Condition:
    jump: Opcode
    a: Operand
    b: Operand

    def __invert__(self) -> "Condition":
        return replace(self, jump=Opcode(self.jump ^ 1))


below = partial(Condition, Opcode.JUMP_IF_BELOW)
equal = partial(Condition, Opcode.JUMP_IF_EQUAL)
ALWAYS = equal(0, 0)


def _value(operand: Operand) -> Value:
    return operand if isinstance(operand, Value) else Value(offset=int(operand))


class Assembler:
    def __init__(self, constants: Sequence[float], on_refusal: Source | None) -> None:
        self._instructions: list[Instruction] = []
        self._constants = list(constants)
        self._on_refusal = on_refusal
        self._labels: dict[Hashable, int] = {}
        self._references: dict[int, Hashable] = {}
        self._bodies: dict[str, Source] = {}
        self._definitions: dict[str, object] = {}

    @classmethod
    def assemble(
        cls, main: Source, *, constants: Sequence[float] = (), on_refusal: Source | None = None
    ) -> Program:
        """The table of `fill` starts with `constants`. A failed `require` runs `on_refusal`."""
        self = cls(constants, on_refusal)
        self._define("main", main, main)
        while waiting := [name for name in self._bodies if name not in self._labels]:
            self._place(waiting[0])
            self._bodies[waiting[0]](self)
        code = self._instructions
        for address, label in self._references.items():
            code[address] = replace(code[address], dst=code[address].dst + self._labels[label])
        routines = {self._labels[name]: name for name in self._bodies}
        return Program(tuple(code), tuple(self._constants), routines)

    def emit(
        self,
        opcode: Opcode | Operation,
        dst: Operand = 0,
        a: Operand = 0,
        b: Operand = 0,
        logn: Operand = 0,
        batched: bool = False,
    ) -> None:
        self._instructions.append(
            Instruction(opcode, _value(dst), _value(a), _value(b), _value(logn), batched)
        )

    # ---- Polynomials: result first, and of size LOGN unless told otherwise

    def _sized(
        self,
        opcode: Opcode | Operation,
        dst: Operand,
        a: Operand | None = None,
        b: Operand = 0,
        *,
        logn: Operand = LOGN,
        batched: bool = False,
    ) -> None:
        """With no operand but the result, the operation is in place."""
        self.emit(opcode, dst, dst if a is None else a, b, logn, batched)

    fft = partialmethod(_sized, Operation.FFT)
    ifft = partialmethod(_sized, Operation.IFFT)
    ntt = partialmethod(_sized, Operation.NTT)
    intt = partialmethod(_sized, Operation.INTT)
    copy = partialmethod(_sized, Operation.COPY)
    add = partialmethod(_sized, Operation.ADD)
    sub = partialmethod(_sized, Operation.SUB)
    neg = partialmethod(_sized, Operation.NEG)
    adj = partialmethod(_sized, Operation.ADJ)
    mul = partialmethod(_sized, Operation.MUL)
    muladj = partialmethod(_sized, Operation.MULADJ)
    mulselfadj = partialmethod(_sized, Operation.MULSELFADJ)
    mulconst = partialmethod(_sized, Operation.MULCONST)
    mulautoadj = partialmethod(_sized, Operation.MULAUTOADJ)
    merge = partialmethod(_sized, Operation.MERGE)
    subq = partialmethod(_sized, Operation.SUBQ)
    mulq = partialmethod(_sized, Operation.MULQ)
    tofloat = partialmethod(_sized, Operation.TOFLOAT)
    toint = partialmethod(_sized, Operation.TOINT)
    quotient = partialmethod(_sized, Opcode.QUOTIENT)
    root = partialmethod(_sized, Opcode.ROOT)
    invert = partialmethod(_sized, Opcode.INVERT)

    def split(
        self, even: Operand, odd: Operand, f: Operand, *, logn: Operand, batched: bool = False
    ) -> None:
        self.emit(Operation.SPLIT, even, f, odd, logn, batched)

    def fill(self, dst: Operand, number: float | Sequence[float], *, logn: Operand = 1) -> None:
        """Set every coefficient. A sequence has the numbers for LOGN = 1, 2 and so on."""
        numbers = list(number) if isinstance(number, Sequence) else [number]
        starts = range(len(self._constants))
        found = (i for i in starts if self._constants[i : i + len(numbers)] == numbers)
        if (index := next(found, None)) is None:
            index = len(self._constants)
            self._constants += map(float, numbers)
        self.emit(Opcode.FILL, dst, LOGN + index - 1 if len(numbers) > 1 else index, logn=logn)

    # ---- Bytes

    def clear(self, words: range) -> None:
        """Zeros, in a power of two of words."""
        self.fill(words.start, 0, logn=len(words).bit_length())

    def copy_words(self, dst: Operand, a: Operand, words: int) -> None:
        """A power of two of them, at multiples of that."""
        self.copy(dst, a, logn=words.bit_length())

    def store(self, word: Operand, size: int, first: Operand, second: Operand = 0) -> None:
        self.emit(Opcode.STORE, word, first, second, size)

    def peek(self, word: Operand, quarter: int = 3) -> None:
        """X = 16 bits of the real half: by default the sign and the exponent."""
        self.emit(Opcode.PEEK, a=word, logn=quarter)

    def match(self, word: Operand, half: Operand, number: Operand) -> None:
        """X = 1 if that half, counted from the word, is the number, or else 0."""
        self.emit(Opcode.MATCH, a=word, b=number, logn=half)

    # ---- Registers

    def _compute(self, opcode: Opcode, register: Value, a: Operand, b: Operand = 0) -> None:
        if register.offset or register.register is Register.ZERO:
            raise ValueError(f"{opcode.name} needs a register for its result, not {register}")
        self.emit(opcode, register, a, b)

    set = plus = partialmethod(_compute, Opcode.PLUS)
    minus = partialmethod(_compute, Opcode.MINUS)
    shift_left = partialmethod(_compute, Opcode.SHIFT_LEFT)
    shift_right = partialmethod(_compute, Opcode.SHIFT_RIGHT)
    mask = partialmethod(_compute, Opcode.MASK)

    # ---- Control

    def _place(self, label: Hashable) -> None:
        self._labels[label] = len(self._instructions)

    def _jump(self, label: Hashable, condition: Condition = ALWAYS, offset: Operand = 0) -> None:
        self._references[len(self._instructions)] = label
        self.emit(condition.jump, offset, condition.a, condition.b)

    def _define(self, name: str, body: Source, definition: object) -> None:
        if self._definitions.setdefault(name, definition) is not definition:
            raise ValueError(f"two routines are named {name}")
        self._bodies.setdefault(name, body)

    def call(self, name: str, body: Source, definition: object) -> None:
        self._define(name, body, definition)
        self._jump(name, Condition(Opcode.CALL, 0, 0))

    @contextmanager
    def when(self, condition: Condition) -> Iterator[None]:
        end = object()
        self._jump(end, ~condition)
        yield
        self._place(end)

    @contextmanager
    def loop(self, *, until: Condition) -> Iterator[None]:
        """The body runs at least once."""
        start = object()
        self._place(start)
        yield
        self._jump(start, ~until)

    def choose(self, index: Value, routines: Sequence[Source]) -> None:
        """Call routine number `index`, which has to be one of them."""
        table, end = object(), object()
        self._jump(table, Condition(Opcode.CALL, 0, 0), index)
        self._jump(end)
        self._place(table)
        for source in routines:
            source(self)
            if self._instructions.pop().opcode is not Opcode.CALL:
                raise ValueError("choose takes routines, not macros")
            self.emit(ALWAYS.jump)
        self._place(end)

    def leave(self) -> None:
        """Return from the routine."""
        self.emit(Opcode.RETURN)

    def finish(self, result: Operand = 0) -> None:
        self.emit(Opcode.FINISH, result)

    def require(
        self, condition: Condition, cause: ErrorCause, detail: ErrorDetail = ErrorDetail.NONE
    ) -> None:
        """End the command with an error, unless the condition holds."""

        def refuse(p: Assembler) -> None:
            if self._on_refusal:
                self._on_refusal(p)
            p.emit(Opcode.FINISH, a=cause, b=detail)

        name = f"{cause.name}({detail.name})".lower()
        self._define(name, refuse, cause)
        self._jump(name, ~condition)

    def refuse(self, cause: ErrorCause, detail: ErrorDetail = ErrorDetail.NONE) -> None:
        self.require(~ALWAYS, cause, detail)


def routine(
    source: Callable[Concatenate[Assembler, Arguments], None],
) -> Callable[Concatenate[Assembler, Arguments], None]:
    @wraps(source)
    def call(assembler: Assembler, /, *arguments: Any, **named: Any) -> None:
        def body(p: Assembler) -> None:
            source(p, *arguments, **named)
            p.leave()

        given = ", ".join(str(x) for x in (*arguments, *named.values()) if isinstance(x, int))
        assembler.call(source.__name__ + (f"({given})" if given else ""), body, source)

    return call
