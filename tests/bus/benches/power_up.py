"""An operation's results are defined even when all the memory around its operands is X."""

import cocotb
from cocotb.types import LogicArray

from bus.hierarchy import srams
from bus.host import bench, connect
from bus.programs import operations_of, random_words
from bus.scoreboard import WORD_BYTES
from tercel.command import Command
from tercel.operations import COMMANDS
from tercel.registers import Operation


def forget(banks):
    """Put the rows that these tests use, and the SRAMs' outputs, back as they power up."""
    unknown = LogicArray("X" * 8 * WORD_BYTES)
    for bank in banks:
        for signal in (bank.read_data, bank.words[0], bank.words[1]):
            signal.value = unknown


def halves_of(command, operand):
    """The offsets of the halves that the command is said to read or write."""
    real_only = operand.length(command.logn) == 1 or (
        command.operation == Operation.MULAUTOADJ and operand.field == "b"
    )
    halves = (0,) if real_only else (0, 8)
    return [word * WORD_BYTES + half for word in command.span(operand) for half in halves]


@bench
async def unwritten_memory_does_not_reach_a_result(dut):
    host = await connect(dut, stalls=False)
    banks = srams(dut)
    for operation in operations_of(host.config):
        signature = COMMANDS[operation]
        if not signature.inputs:
            continue
        forget(banks)
        command = Command(operation, logn=1, a=0, b=2, dst=4)
        for operand in signature.inputs:
            for offset in halves_of(command, operand):
                host.model.store(
                    offset, data := random_words(host.rng, 1, operand.kind).tobytes()[:8]
                )
                await host.window.write(offset, data)
        cocotb.log.info("%s", command)
        await host.submit(command)
        await host.finish()
        for operand in signature.outputs:
            for offset in halves_of(command, operand):
                assert (await host.window.read(offset, 8)).data == host.model.load(offset, 8)
