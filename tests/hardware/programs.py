"""Seeded random programs, run on the hardware and on the model side by side."""

import os
import random
from dataclasses import replace
from functools import cache

import numpy as np

from tercel import Command, Operation, registers
from tercel.model import Machine
from tercel.operations import (
    COMMANDS,
    FIRST_PROGRAM,
    INVALID_WORD,
    ML_DSA,
    ML_KEM,
    RESIDUES,
    RINGS,
    WORD_BYTES,
    Kind,
    Q,
)
from tercel.schedule import ours
from tercel.signer.layout import CONTEXT_WORDS

HASHING = (Operation.ABSORB, Operation.FLIP, Operation.SQUEEZE, Operation.HASHTOPOINT)
KINDS = (Kind.FLOAT, Kind.FLOAT, Kind.RESIDUE, Kind.RESIDUE, Kind.INTEGER)
ODD_HALVES = np.array(
    [
        *(0, 1, Q - 1, Q, 1 << 14, 1 << 32, 1 << 63, (1 << 63) | 5, INVALID_WORD, (1 << 64) - 1),
        *((1 << 51) - 1, 1 << 51, (1 << 64) - (1 << 51), (1 << 64) - (1 << 51) - 1),
        *np.array(
            [np.inf, -np.inf, 1e308, -1e308, 2.0**-1022, -(2.0**-1020), 2.0**51 - 0.5, -(2.0**51)]
        ).view(np.uint64),
    ],
    dtype=np.uint64,
)
# The edges of every ring's range, and valid residues with any one bit more.
ODD_RESIDUES = np.array(
    [
        *(ring.q + step for ring in RINGS.values() for step in (-1, 0, 1)),
        *(1 << bit | 5 for bit in range(11, 64)),
        *((1 << bits) - 1 for bits in (12, 14, 23, 32, 64)),
        INVALID_WORD,
    ],
    dtype=np.uint64,
)
OTHER_RINGS = {RESIDUES[ring]: ring for ring in (ML_KEM, ML_DSA)}
RING_WORDS = 128


def random_memory(rng, words, kind):
    """Numbers of one kind, and in some programs a few halves that are out of range or nearly so."""
    numbers = np.random.default_rng(rng.getrandbits(32))
    shape = (words, 2)
    if kind.is_float:
        scale, spread = rng.choice([(0, 4), (0, 4), (0, 60), (-1018, 4), (1015, 4)])
        exponents = scale + numbers.integers(-spread, spread + 1, shape)
        memory = np.ldexp(numbers.normal(size=shape), exponents)
    elif kind in OTHER_RINGS:
        return random_ring_memory(rng, numbers, shape, kind.modulus)
    elif kind is Kind.RESIDUE:
        memory = numbers.integers(0, Q, shape)
    else:
        memory = numbers.integers(-(1 << 52), 1 << 52, shape) >> numbers.integers(0, 53, shape)
    odd = numbers.random(shape) < rng.choice([0, 0, 0.01, 0.2])
    return np.where(odd, numbers.choice(ODD_HALVES, shape), memory.view(np.uint64))


def random_ring_memory(rng, numbers, shape, q):
    """Halves out of range are rare, since one is enough to spoil a whole transform."""
    edges = numbers.choice([0, 1, q // 2, q - 2, q - 1], shape)
    at_an_edge = numbers.random(shape) < rng.choice([0, 0, 0.5, 1])
    memory = np.where(at_an_edge, edges, numbers.integers(0, q, shape)).view(np.uint64)
    odd = numbers.random(shape) < rng.choice([0, 0, 0, 0.003, 0.05])
    return np.where(odd, numbers.choice(ODD_RESIDUES, shape), memory)


@cache
def signatures_in(ring):
    return [each.in_ring(ring.name) for each in COMMANDS.values() if each.takes_ring]


@cache
def signatures_on(config, floats):
    """Those that take floats, those that do not, or with None both."""
    signatures = [s for s in COMMANDS.values() if s.inputs and s.runs_on(config)]
    return [s for s in signatures if floats in (None, s.inputs[0].kind.is_float)]


def random_hashing(rng, window):
    """Any bits will do for a context. With most, its position is out of range."""
    operation, logn = rng.choice(HASHING), rng.randint(1, len(window).bit_length() - 1)
    length = rng.choice([rng.randrange(20), rng.randrange(300), 136, 8 * rng.randrange(36)])
    context = rng.choice([window.start, rng.choice(window[: 1 - CONTEXT_WORDS])])
    words = 1 << (logn - 1) if operation == Operation.HASHTOPOINT else 1
    data = rng.choice(window[::words])
    length = min(length, WORD_BYTES * (window.stop - data))
    dst, a = (context, data) if operation <= Operation.FLIP else (data, context)
    return Command(operation, logn, dst, a, length, rng.randint(1, 64))


def random_command(rng, config, kind, window):
    """Mostly one that is legal, on operands of this kind, at addresses in `window`."""
    if ring := OTHER_RINGS.get(kind):
        signature = rng.choice(signatures_in(ring))
    elif config.signer and len(window) > CONTEXT_WORDS and rng.random() < 0.2:
        return random_hashing(rng, window)
    else:
        floats = kind.is_float if rng.random() < 0.9 else None
        signature = rng.choice(signatures_on(config, floats))
    operands = signature.inputs + signature.outputs
    # Division is slow, and as a rule a short one shows as much.
    words = min(len(window), 16) if signature.is_program and rng.random() < 0.98 else len(window)
    for _ in range(8):
        logn = ring.logns[0] if ring else rng.randint(1, min(10, words.bit_length()))
        count = rng.randint(1, min(64, words * 2 >> logn)) if rng.random() < 0.3 else 1
        fields = {"dst": rng.getrandbits(16), "a": rng.getrandbits(16), "b": rng.getrandbits(16)}
        for operand in operands:
            size = operand.words(logn)
            fields[operand.field] = rng.randrange(
                window.start, window.stop - count * size + 1, size
            )
        if rng.random() < 0.3:
            fields["dst"] = fields[rng.choice(signature.inputs).field]
        command = Command(signature.code, logn, count=count, ring=signature.ring.name, **fields)
        if not command.check(config):
            break
    return spoiled(rng, config, command) if rng.random() < 0.08 else command


def spoiled(rng, config, command):
    field = rng.choice(["dst", "a", "b"])
    address = getattr(command, field)
    changes = [
        {"operation": rng.randrange(64)},
        {"operation": rng.choice([op for op in Operation if config.signer or op < FIRST_PROGRAM])},
        {"logn": rng.randrange(16)},
        {"count": rng.randint(1, 64)},
        {field: address ^ 1 << rng.randrange(16)},
        {field: config.words - rng.choice([0, 1, 2, 4, 8])},
        {field: getattr(command, rng.choice(["dst", "a", "b"]))},
    ]
    change = rng.choice(changes)
    # In the registers, where any operation can meet the code of any ring.
    logn = registers.COMMAND_LOGN.place(change.get("logn", command.logn_field))
    sources, word = replace(command, **change | {"logn": 0, "ring": "falcon"}).registers()
    return Command.from_registers(sources, word | logn)


def random_areas(rng, config):
    """Adjoining windows in any order: one for floats, and one for the residues of each ring."""
    kinds = rng.sample([Kind.FLOAT, *RESIDUES.values()], 4)
    size = min(RING_WORDS * rng.choice([1, 2, 2, 4]), config.words // len(kinds))
    start = rng.randrange(0, config.words - len(kinds) * size + 1, size)
    return {kind: range(start + k * size, start + (k + 1) * size) for k, kind in enumerate(kinds)}


def random_command_in_any_ring(rng, config, areas):
    """Mostly in its own area, since the numbers of another are often out of its range."""
    kind = rng.choice([*areas, *OTHER_RINGS])
    area = areas[kind if rng.random() < 0.93 else rng.choice(list(areas))]
    return random_command(rng, config, kind, area)


def random_ring_program(seed, config, length=12):
    rng = random.Random(seed)
    areas, memory = random_areas(rng, config), np.zeros((config.words, 2), np.uint64)
    for kind, area in areas.items():
        memory[area] = random_memory(rng, len(area), kind)
    return memory, [random_command_in_any_ring(rng, config, areas) for _ in range(length)]


def random_program(seed, config, length=12):
    """A memory image and commands. A small window makes the commands depend on each other."""
    rng = random.Random(seed)
    kind = rng.choice(KINDS)
    size = rng.choice([8, 16, 32, 64, 64, 128, 256, config.words])
    start = rng.randrange(0, config.words, size)
    window = range(start, start + size)
    commands = [random_command(rng, config, kind, window) for _ in range(length)]
    return random_memory(rng, config.words, kind), commands


def predicted_cycles(config, commands):
    """None if a program runs, which the cycle model knows nothing of."""
    if any(command.runs_program(config) for command in commands):
        return None
    return ours.cycles(config, *commands)


def disagreement(simulator, memory, commands):
    """How the hardware differs from the model and the cycle model, or None."""
    machine = Machine(simulator.config)
    if simulator.sealed:  # By a spoiled command of the program before.
        simulator.reset()
    for core in (simulator, machine):
        core.clear_flags()
        core.write(0, memory)
        core.run(*commands)
    got, wanted = (core.read(0, len(memory)) for core in (simulator, machine))
    if len(wrong := np.argwhere(got != wanted)):
        at = tuple(wrong[0])
        return f"word {at[0]}, half {at[1]}: got {got[at]:016x}, wanted {wanted[at]:016x}"
    for name, found, expected in [
        ("error", simulator.error, machine.error),
        ("out_of_range", simulator.out_of_range, machine.out_of_range),
        ("cycles", simulator.last_cycles, predicted_cycles(simulator.config, commands)),
    ]:
        if expected not in (None, found):
            return f"{name}: got {found!r}, wanted {expected!r}"
    return None


def shrink(steps, fails):
    """Leave out ever shorter runs of steps while the rest still fails, unless SHRINK=0 is set."""
    run = len(steps) // 2 if os.environ.get("SHRINK") != "0" else 0
    while run:
        before = len(steps)
        for start in reversed(range(0, before, run)):
            if (fewer := steps[:start] + steps[start + run :]) and fails(fewer):
                steps = fewer
        run = min(run // 2, len(steps) // 2) or int(1 < len(steps) < before)
    return steps


def check_program(simulator, seed, make=random_program):
    """Fails with the seed, and with the program cut down to the commands that matter."""
    memory, commands = make(seed, simulator.config)
    if not disagreement(simulator, memory, commands):
        return
    commands = shrink(commands, lambda fewer: disagreement(simulator, memory, fewer))
    listing = "\n".join(map(repr, commands))
    problem = disagreement(simulator, memory, commands)
    raise AssertionError(f"{simulator.config.name}, seed {seed}: {problem}, after\n{listing}")
