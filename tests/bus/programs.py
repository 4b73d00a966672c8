"""Short seeded programs, for the benches under Icarus and under Bluesim alike."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from tercel.command import Command
from tercel.operations import COMMANDS, Kind
from tercel.registers import Operation

# The lowest code above the engine's that names no operation.
FREE_CODE = min(set(range(1, 64)) - COMMANDS.keys())


@dataclass(frozen=True)
class Program:
    """Commands that stay within `words`, which are to be stored at `address` first."""

    address: int
    words: np.ndarray
    commands: tuple[Command, ...]


def random_words(rng, count, kind=Kind.FLOAT):
    if kind.is_float:
        values = [rng.gauss(0, 1000) for _ in range(2 * count)]
    else:
        low, high = (0, kind.modulus) if kind.modulus else (-(2**40), 2**40)
        values = [rng.randrange(low, high) for _ in range(2 * count)]
    return np.array(values, kind.dtype).view(np.uint64).reshape(count, 2)


def operations_of(config):
    return [Operation(code) for code, signature in COMMANDS.items() if signature.runs_on(config)]


def ordered_pairs(config):
    return list(product(operations_of(config), repeat=2))


def _with_operands(rng, address, count, commands):
    words = random_words(rng, count)
    for command in commands:
        for operand in COMMANDS[command.operation].in_ring(command.ring).inputs:
            span = command.span(operand)
            start = span.start - address
            words[start : start + len(span)] = random_words(rng, len(span), operand.kind)
    return Program(address, words, tuple(commands))


def single(rng, operation, logn, address=0, ring="falcon"):
    """One command, in place if the operation allows that."""
    signature, size = COMMANDS[operation], 1 << (logn - 1)
    dst = 0 if signature.in_place else 2
    used = max(dst + 1, len(signature.inputs))
    command = Command(
        operation, logn, dst=address + dst * size, a=address, b=address + size, ring=ring
    )
    return _with_operands(rng, address, used * size, [command])


def dependent_pair(rng, config, first, second, logn):
    """Two commands of two runs each. The second overwrites the first's operand.

    One run of the second reads a result of the first. The other gets fresh operands, so it shows
    real arithmetic even when that result is of the wrong kind, and it may follow without a wait.
    """
    size = 1 << (logn - 1)
    address = size * rng.randrange(config.words // size - 9)

    def slot(index):
        return address + index * size

    earlier = Command(first, logn, a=slot(0), b=slot(2), dst=slot(5), count=2)
    fields = {"dst": slot(0), "a": slot(8), "b": slot(8)}
    if COMMANDS[second].inputs:
        operand = rng.choice(COMMANDS[second].inputs)
        results = [earlier.span(x) for x in COMMANDS[first].outputs] or [range(slot(5), slot(7))]
        written = results[0]
        step = operand.words(logn)
        fields[operand.field] = rng.choice(
            [written.start - step, (written.stop - 1) // step * step]
        )
    return _with_operands(
        rng, address, 10 * size, [earlier, Command(second, logn, count=2, **fields)]
    )
