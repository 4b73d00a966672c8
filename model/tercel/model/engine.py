"""What an accepted operation on polynomials does to a memory image."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tercel.command import Command
from tercel.model.kernels import compute
from tercel.operations import COMMANDS, INVALID_WORD, Operand, Words
from tercel.registers import Operation


def execute(memory: Words, command: Command) -> bool:
    """Run the command, and return whether it raises the flag for a result out of range."""
    if command.operation == Operation.ZEROIZE:
        memory.fill(0)
        return False
    # No run of an accepted command reads what another writes, so all can go at once.
    signature = COMMANDS[command.operation].in_ring(command.ring)
    results = compute(signature, [_load(memory, command, x) for x in signature.inputs])
    invalid = False
    for operand, result in zip(signature.outputs, results, strict=True):
        bits, halves = result.view(np.uint64), _halves(memory, command, operand)
        halves[...] = bits.reshape(halves.shape)
        invalid |= bool((bits == INVALID_WORD).any())
    return invalid and command.operation != Operation.COPY


def written(command: Command) -> list[range]:
    """The words of its results."""
    return [command.span(operand) for operand in COMMANDS[command.operation].outputs]


def _load(memory: Words, command: Command, operand: Operand) -> NDArray[Any]:
    bits = _halves(memory, command, operand).copy()
    return bits.reshape(command.count, -1).view(operand.kind.dtype)


def _halves(memory: Words, command: Command, operand: Operand) -> Words:
    """A view of an operand, by run, half and word. A lone coefficient has only a real half."""
    span = command.span(operand)
    words = memory[span.start : span.stop].reshape(command.count, -1, 2)
    return words.swapaxes(1, 2)[:, : operand.length(command.logn)]
