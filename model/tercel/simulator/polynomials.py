"""Each operation as a method: send the arguments, run one command, fetch the results."""

from typing import Any

from numpy.typing import ArrayLike, NDArray

from tercel.command import Command
from tercel.operations import OPERATIONS, Floats, Integers, Operand, Signature, Words, pack, unpack
from tercel.simulator.build import SimulatorError
from tercel.simulator.core import SimulatedCore


def command_for(signature: Signature, logn: int) -> Command:
    """The operation with its operands side by side from address 0, in place where it can be."""
    addresses: dict[str, int] = {"dst": 0} if signature.in_place else {}
    free = 0
    # Largest first, so that each lands on a multiple of its size.
    for operand in sorted(signature.inputs + signature.outputs, key=lambda x: -x.words(logn)):
        if operand.field not in addresses:
            addresses[operand.field] = free
            free += operand.words(logn)
    return Command(signature.code, logn, **addresses)


class Simulator(SimulatedCore):
    """The generated Verilog under Verilator, with the names and arguments of `tercel.model`.

    An operation clears the flags and uses the memory from address 0. After it, `last_cycles` is the
    hardware's count from the command to the last result written, and `last_transfer_cycles` the
    whole call's.
    """

    last_transfer_cycles = 0

    def _apply(self, name: str, *arguments: ArrayLike) -> list[NDArray[Any]]:
        signature = OPERATIONS[name]
        if not signature.runs_on(self.config):
            instead = f"signer, or tercel.model.{name}" if signature.is_program else "standard"
            raise ValueError(f"{self.config.name} has no {name}: use configuration {instead}")
        logn, vectors = signature.check(*arguments)
        command = command_for(signature, logn)

        start = self.clock
        self.clear_flags()
        for operand, vector in zip(signature.inputs, vectors, strict=True):
            self._send(command, operand, pack(vector))
        self.run(command)
        if cause := self.error:
            raise SimulatorError(f"the core refused {command}: {cause.name.lower()}")
        results = [unpack(self._fetch(command, each), each, logn) for each in signature.outputs]
        self.last_transfer_cycles = self.clock - start
        return results

    def _send(self, command: Command, operand: Operand, words: Words) -> None:
        self.write(command.span(operand).start, words)

    def _fetch(self, command: Command, operand: Operand) -> Words:
        return self.read(command.span(operand).start, operand.words(command.logn))

    def fft(self, a: ArrayLike) -> Floats:
        return self._apply("fft", a)[0]

    def ifft(self, a: ArrayLike) -> Floats:
        return self._apply("ifft", a)[0]

    def ntt(self, a: ArrayLike) -> Integers:
        return self._apply("ntt", a)[0]

    def intt(self, a: ArrayLike) -> Integers:
        return self._apply("intt", a)[0]

    def copy(self, a: ArrayLike) -> Floats:
        return self._apply("copy", a)[0]

    def add(self, a: ArrayLike, b: ArrayLike) -> Floats:
        return self._apply("add", a, b)[0]

    def sub(self, a: ArrayLike, b: ArrayLike) -> Floats:
        return self._apply("sub", a, b)[0]

    def neg(self, a: ArrayLike) -> Floats:
        return self._apply("neg", a)[0]

    def adj(self, a: ArrayLike) -> Floats:
        return self._apply("adj", a)[0]

    def mul(self, a: ArrayLike, b: ArrayLike) -> Floats:
        return self._apply("mul", a, b)[0]

    def muladj(self, a: ArrayLike, b: ArrayLike) -> Floats:
        return self._apply("muladj", a, b)[0]

    def mulselfadj(self, a: ArrayLike) -> Floats:
        return self._apply("mulselfadj", a)[0]

    def mulconst(self, a: ArrayLike, x: float) -> Floats:
        return self._apply("mulconst", a, x)[0]

    def mulautoadj(self, a: ArrayLike, b: ArrayLike) -> Floats:
        return self._apply("mulautoadj", a, b)[0]

    def split(self, f: ArrayLike) -> tuple[Floats, Floats]:
        f0, f1 = self._apply("split", f)
        return f0, f1

    def merge(self, f0: ArrayLike, f1: ArrayLike) -> Floats:
        return self._apply("merge", f0, f1)[0]

    def addq(self, a: ArrayLike, b: ArrayLike) -> Integers:
        return self._apply("addq", a, b)[0]

    def subq(self, a: ArrayLike, b: ArrayLike) -> Integers:
        return self._apply("subq", a, b)[0]

    def mulq(self, a: ArrayLike, b: ArrayLike) -> Integers:
        return self._apply("mulq", a, b)[0]

    def tofloat(self, a: ArrayLike) -> Floats:
        return self._apply("tofloat", a)[0]

    def toint(self, a: ArrayLike) -> Integers:
        return self._apply("toint", a)[0]

    def quotient(self, a: ArrayLike, b: ArrayLike) -> Floats:
        return self._apply("quotient", a, b)[0]

    def sqrt(self, a: ArrayLike) -> Floats:
        return self._apply("sqrt", a)[0]

    def div(self, a: ArrayLike, b: ArrayLike) -> Floats:
        return self._apply("div", a, b)[0]

    def divautoadj(self, a: ArrayLike, b: ArrayLike) -> Floats:
        return self._apply("divautoadj", a, b)[0]

    def invnorm2(self, a: ArrayLike, b: ArrayLike) -> Floats:
        return self._apply("invnorm2", a, b)[0]

    def ldl(self, g00: ArrayLike, g01: ArrayLike, g11: ArrayLike) -> tuple[Floats, Floats]:
        l10, d11 = self._apply("ldl", g00, g01, g11)
        return l10, d11
