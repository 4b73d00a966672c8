"""A firmware as assembled: the words of the hardware's ROM, and their symbols."""

import json
from dataclasses import dataclass
from functools import cache

from tercel.registers import Operation
from tercel.resources import ROOT
from tercel.signer.instructions import REGISTER_BITS, Instruction, Opcode, Register, Value

IMAGES = ROOT / "bsv" / "firmware"

_OPCODE_BITS, _REGISTER_NUMBER_BITS = 7, 4
# Each operand's offset, from the top of the word down.
_OFFSET_BITS = {"dst": REGISTER_BITS, "a": REGISTER_BITS, "b": REGISTER_BITS, "logn": 4}


def encode(instruction: Instruction) -> int:
    """The bits of the struct in bsv/signer/Instruction.bsv."""
    bits = instruction.batched << _OPCODE_BITS | instruction.opcode
    for name, width in _OFFSET_BITS.items():
        value: Value = getattr(instruction, name)
        bits = bits << _REGISTER_NUMBER_BITS | value.register
        bits = bits << width | value.offset % (1 << width)
    return bits


def decode(bits: int) -> Instruction:
    operands = {}
    for name, width in reversed(_OFFSET_BITS.items()):
        bits, offset = divmod(bits, 1 << width)
        bits, register = divmod(bits, 1 << _REGISTER_NUMBER_BITS)
        operands[name] = Value(Register(register), offset)
    batched, code = divmod(bits, 1 << _OPCODE_BITS)
    opcode = Operation(code) if code < min(Opcode) else Opcode(code)
    return Instruction(opcode, **operands, batched=bool(batched))


@dataclass(frozen=True)
class Program:
    """It starts at instruction 0. `routines` names the addresses at which each begins."""

    instructions: tuple[Instruction, ...]
    constants: tuple[float, ...]
    routines: dict[int, str]

    def to_json(self) -> str:
        image = {
            "routines": {name: address for address, name in self.routines.items()},
            "constants": self.constants,
            "instructions": [f"{encode(each):019x}" for each in self.instructions],
        }
        return json.dumps(image, indent=1)

    @classmethod
    def from_json(cls, text: str) -> "Program":
        image = json.loads(text)
        return cls(
            tuple(decode(int(word, 16)) for word in image["instructions"]),
            tuple(image["constants"]),
            {address: name for name, address in image["routines"].items()},
        )


@cache
def firmware(config: str = "signer") -> Program:
    """The image that `make verilog` last assembled from sw/firmware."""
    return Program.from_json((IMAGES / f"{config}.json").read_text())
