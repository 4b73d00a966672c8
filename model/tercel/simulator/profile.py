"""Where the signer's cycles go, found by watching its sequencer in the simulated hardware."""

import ctypes
from collections import Counter, deque
from dataclasses import dataclass
from enum import Enum

from tercel.command import Command, check_commands
from tercel.registers import Operation
from tercel.signer.image import firmware
from tercel.signer.instructions import Opcode
from tercel.simulator.build import SimulatorError
from tercel.simulator.core import SIGNER_WATCHDOG
from tercel.simulator.polynomials import Simulator

_CORE = "TOP.mkTercelSigner.core"
_SEQUENCER = f"{_CORE}.sequencer"
_INTEGERS = {1: ctypes.c_uint8, 2: ctypes.c_uint16}


class Part(Enum):
    SAMPLER = "sampling and the lowest three levels"
    DIVISION = "division and roots"
    HASHING = "hashing"
    TRANSFORMS = "FFTs and NTTs"
    DESCENT = "descending the upper levels"
    TREE = "making the basis and the tree"
    CODING = "encoding, decoding and norms"
    WIPING = "wiping"
    REST = "the rest"


_BY_OPCODE: dict[int, Part] = {
    **dict.fromkeys(range(Opcode.SEED, Opcode.SAMPLE_8 + 1), Part.SAMPLER),
    **dict.fromkeys((Opcode.QUOTIENT, Opcode.ROOT, Opcode.INVERT), Part.DIVISION),
    **dict.fromkeys(range(Opcode.RESTORE, Opcode.DISTANCE + 1), Part.HASHING),
    **dict.fromkeys(range(Opcode.UNPACK, Opcode.JUDGE + 1), Part.CODING),
    **dict.fromkeys(range(Operation.FFT, Operation.INTT + 1), Part.TRANSFORMS),
}
_BY_ROUTINE = {
    "sample": Part.DESCENT,
    **dict.fromkeys(("divide_g_by_f", "recover_large_g", "make_tree", "ldl"), Part.TREE),
    **dict.fromkeys(("wipe_work", "wipe_descent"), Part.WIPING),
}


@dataclass(frozen=True)
class Profile:
    """One command's cycles. They add up to the hardware's own count."""

    command: Command
    cycles: Counter[Part]


def _part_at(address: int) -> Part:
    code = firmware()
    routine = code.routines[max(start for start in code.routines if start <= address)]
    fallback = _BY_ROUTINE.get(routine.partition("(")[0], Part.REST)
    instruction = code.instructions[address]
    if instruction.opcode is Opcode.FILL and code.constants[instruction.a.offset] == 0:
        return Part.WIPING
    return _BY_OPCODE.get(instruction.opcode, fallback)


class ProfilingSimulator(Simulator):
    """The signer, whose `run` takes one command at a time and adds each to `profiles`.

    A cycle counts for the instruction that the engine or a unit last began.
    """

    def __init__(self) -> None:
        super().__init__("signer")
        self.profiles: list[Profile] = []

    def run(self, *commands: Command) -> None:
        for command in check_commands(commands):
            self.submit(command)
            cycles = self._follow() if command.runs_program(self.config) else Counter()
            self.wait()
            cycles[Part.REST] += self.last_cycles - cycles.total()
            self.profiles.append(Profile(command, cycles))

    def _follow(self) -> Counter[Part]:
        """Step through a program, up to its last instruction."""
        address, handed_on = (self._signal(_SEQUENCER, name) for name in ("address", "EN_take"))
        engine_begins = self._signal(_CORE, "engine_intake_queue_popped_whas")
        instructions, step, handle = (
            firmware().instructions,
            self.library.tercel_sim_step,
            self.handle,
        )
        spent = [0] * len(instructions)
        queued: deque[int] = deque()
        current = 0
        for _ in range(SIGNER_WATCHDOG):
            if engine_begins.value:
                current = queued.popleft()
            if handed_on.value:
                opcode = instructions[address.value].opcode
                if opcode is Opcode.FINISH:
                    return sum((Counter({_part_at(i): n}) for i, n in enumerate(spent)), Counter())
                if isinstance(opcode, Operation):
                    queued.append(address.value)
                else:
                    current = address.value
            spent[current] += 1
            step(handle, 1)
        raise SimulatorError(f"watchdog: the program did not end in {SIGNER_WATCHDOG} cycles")

    def _signal(self, scope: str, name: str) -> "ctypes._SimpleCData[int]":
        size = ctypes.c_size_t()
        names = scope.encode(), name.encode()
        if not (place := self.library.tercel_sim_signal(self.handle, *names, ctypes.byref(size))):
            raise SimulatorError(f"the Verilog has no {scope}.{name}: see profile.vlt")
        return _INTEGERS[size.value].from_address(place)
