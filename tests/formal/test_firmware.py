"""What the proof of the seal leaves to the firmware: only zeroize orders the engine's zeroize."""

import pytest

from tercel.registers import Operation
from tercel.signer.image import firmware
from tercel.signer.instructions import Opcode, Register

CODES = range(64)
WRITES_A_REGISTER = range(Opcode.PLUS, Opcode.MASK + 1)
JUMPS_IF = {
    Opcode.JUMP_IF_BELOW: lambda a, b: a < b,
    Opcode.JUMP_UNLESS_BELOW: lambda a, b: a >= b,
    Opcode.JUMP_IF_EQUAL: lambda a, b: a == b,
    Opcode.JUMP_UNLESS_EQUAL: lambda a, b: a != b,
}


def within_reach(instructions, code):
    """All that a command can run. Only its code is known, so every other branch goes both ways."""
    registers = {Register.ZERO: 0, Register.OPERATION: code}

    def known(value):
        base = registers.get(value.register)
        return None if base is None else (base + value.offset) % 2**16

    seen, waiting = set(), [0]
    while waiting:
        if (address := waiting.pop()) in seen:
            continue
        seen.add(address)
        step = instructions[address]
        assert not (step.opcode in WRITES_A_REGISTER and step.dst.register in registers)
        target, a, b = known(step.dst), known(step.a), known(step.b)
        if step.opcode in JUMPS_IF and None not in (a, b):
            waiting.append(target if JUMPS_IF[step.opcode](a, b) else address + 1)
        elif step.opcode is Opcode.CALL and target is None:
            # `choose` calls into its table, which the next instruction jumps over.
            waiting += range(address + 1, known(instructions[address + 1].dst))
        elif step.opcode in (*JUMPS_IF, Opcode.CALL):
            waiting += [target, address + 1]
        elif step.opcode not in (Opcode.RETURN, Opcode.FINISH):
            waiting.append(address + 1)
        assert None not in waiting, f"instruction {address} jumps to an unknown address"
    return {instructions[address].opcode for address in seen}


@pytest.mark.parametrize("config", ["signer", "signer512"])
def test_no_other_command_can_reach_the_engines_zeroize(config):
    instructions = firmware(config).instructions
    wiping = [code for code in CODES if Operation.ZEROIZE in within_reach(instructions, code)]
    assert wiping == [Operation.ZEROIZE]
