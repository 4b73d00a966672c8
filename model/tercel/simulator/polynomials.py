"""An operation on the simulated core: send the arguments, run one command, fetch the results."""

from typing import Any

from numpy.typing import ArrayLike, NDArray

from tercel.command import Command
from tercel.operations import FALCON, OPERATIONS, Operand, Signature, Words, pack, unpack
from tercel.simulator.build import SimulatorError
from tercel.simulator.core import SimulatedCore
from tercel.simulator.methods import OperationMethods


def command_for(signature: Signature, logn: int) -> Command:
    """The operation with its operands side by side from address 0, in place where it can be."""
    addresses: dict[str, int] = {"dst": 0} if signature.in_place else {}
    free = 0
    # Largest first, so that each lands on a multiple of its size.
    for operand in sorted(signature.inputs + signature.outputs, key=lambda x: -x.words(logn)):
        if operand.field not in addresses:
            addresses[operand.field] = free
            free += operand.words(logn)
    return Command(signature.code, logn, ring=signature.ring.name, **addresses)


class Simulator(SimulatedCore, OperationMethods):
    """The generated Verilog under Verilator, with the names and arguments of `tercel.model`.

    An operation clears the flags and uses the memory from address 0. After it, `last_cycles` is the
    hardware's count from the command to the last result written, and `last_transfer_cycles` the
    whole call's.
    """

    last_transfer_cycles = 0

    def _apply(
        self, name: str, *arguments: ArrayLike, ring: str = FALCON.name
    ) -> list[NDArray[Any]]:
        signature = OPERATIONS[name].in_ring(ring)
        if absence := signature.ring.absence(self.config):
            raise ValueError(absence)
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
