"""What a host does in a session, and seeded random sessions. Any list of steps is a session."""

import random
from dataclasses import dataclass, replace

from bus.bursts import PAGE_BYTES, RESERVED, Burst, random_beats, random_burst
from bus.scoreboard import EVENTS, WORD_BYTES
from hardware.falcon_work import FALCON, falcon_area, falcon_operands
from hardware.programs import KINDS, random_command, random_memory
from tercel import Command, Operation, registers
from tercel.operations import Kind

# Words in a program's window, and how often. Small ones give the most hazards in a second.
WINDOWS = {8: 450, 16: 350, 32: 140, 64: 45, 128: 10, 256: 3, 512: 1, 2048: 1}


@dataclass(frozen=True)
class Store:
    """Random numbers of one kind go into these words."""

    words: range
    kind: str
    seed: int

    def numbers(self):
        return random_memory(random.Random(self.seed), len(self.words), Kind[self.kind])


@dataclass(frozen=True)
class StoreFalcon:
    """A key and a point, or what verifying takes, go where Falcon's commands expect them."""

    logn: int
    verifying: bool
    seed: int

    def operands(self):
        return falcon_operands(random.Random(self.seed), self.logn, self.verifying)


@dataclass(frozen=True)
class WriteRegister:
    offset: int
    value: int
    strobes: int = 0xF


@dataclass(frozen=True)
class Bursts:
    """Writes of random data and reads, all at once. Reads alone cut in between the commands."""

    writes: tuple[Burst, ...]
    reads: tuple[Burst, ...]
    seed: int

    def with_data(self):
        rng = random.Random(self.seed)
        return [(burst, random_beats(rng, burst)) for burst in self.writes]


@dataclass(frozen=True)
class Pause:
    cycles: int


@dataclass(frozen=True)
class Reset:
    """So many cycles after the host began to send what it has gathered since it last waited."""

    after: int


@dataclass(frozen=True)
class Check:
    """Wait until the core is idle. Then compare these words, every register, and the interrupt."""

    words: range


def random_register_write(rng):
    offset = rng.choice(
        [registers.STATUS, registers.INTERRUPT_ENABLE, registers.SOURCES, rng.randrange(64)]
    )
    if rng.random() < 0.2:
        offset ^= 1 << rng.randrange(12)
    strobes = rng.randrange(15 if offset & ~3 == registers.COMMAND else 16)
    return WriteRegister(offset, rng.getrandbits(32), strobes)


def random_bursts(rng, config, bus, window):
    area = range(window.start * WORD_BYTES, window.stop * WORD_BYTES)
    past_memory = range((config.words * WORD_BYTES).bit_length() - 1, 20)

    def one():
        burst = random_burst(rng, area)
        page = burst.offset - burst.offset % PAGE_BYTES
        changes = [{"offset": burst.offset | 1 << rng.choice(past_memory)}]
        if bus == "axi":
            changes += [{"kind": RESERVED}, {"size": rng.randrange(4, 8), "offset": page}]
        return replace(burst, **rng.choice(changes)) if rng.random() < 0.15 else burst

    writes, reads = (tuple(one() for _ in range(rng.randrange(4))) for _ in range(2))
    return Bursts(writes, reads, rng.getrandbits(32))


def random_program(rng, config, bus):
    """Fresh numbers in a window, commands on them with disturbances in between, and a check."""
    [size] = rng.choices(list(WINDOWS), WINDOWS.values())
    size, kind = min(size, config.words), rng.choice(KINDS)
    start = rng.randrange(0, config.words - size + 1, size)
    window = range(start, start + size)

    def store():
        return Store(window, kind.name, rng.getrandbits(32))

    if rng.random() < 0.8:
        yield WriteRegister(registers.STATUS, EVENTS)
    yield store()
    for _ in range(rng.randint(1, 24)):
        yield random_command(rng, config, kind, window)
        luck = rng.random()
        if luck < 0.002:
            yield Command(Operation.ZEROIZE, *(rng.getrandbits(bits) for bits in (4, 16, 16, 16)))
            yield rng.choice([Check(window), Reset(rng.randint(1, 600)), Pause(1)])
            yield store()
        elif luck < 0.012:
            if rng.random() < 0.3:
                yield random_bursts(rng, config, bus, window)
            yield Reset(rng.randint(1, rng.choice([20, 200])))
            yield rng.choice([Check(window), Pause(1), store()])
            yield store()
        elif luck < 0.025:
            yield random_bursts(rng, config, bus, window)
        elif luck < 0.05:
            yield random_register_write(rng)
        elif luck < 0.1:
            yield Pause(rng.randint(1, 40))
    yield Check(window)


def random_falcon_program(rng, config, bus):
    """Falcon's commands in any order on a small key, with others that may damage what they use."""
    logn = rng.choice([1, 2, 2, 3, 3, 4, 5])
    area = falcon_area(logn)

    def store(verifying=False):
        return StoreFalcon(logn, verifying, rng.getrandbits(32))

    yield from (Store(words, "FLOAT", rng.getrandbits(32)) for words in area)
    for _ in range(rng.randint(2, 6)):
        operation = rng.choice([*FALCON, Operation.SIGN_DYN, Operation.SIGN_TREE])
        if rng.random() < 0.8:
            yield WriteRegister(registers.STATUS, EVENTS)
            yield store(verifying=operation == Operation.VERIFY)
        if operation == Operation.SIGN_TREE and rng.random() < 0.7:
            yield Command(Operation.EXPAND, logn)
        if rng.random() < 0.3:
            yield random_command(rng, config, Kind.FLOAT, rng.choice(area))
        unused = (rng.getrandbits(16) for _ in range(3))
        yield Command(operation, logn - (rng.random() < 0.05), *unused, rng.randint(1, 64))
        luck = rng.random()
        if luck < 0.15:
            yield Reset(rng.randint(1, 1500 << logn >> 1))
            if rng.random() < 0.7:  # Otherwise the generator stays unseeded.
                yield from (Store(words, "FLOAT", rng.getrandbits(32)) for words in area)
        elif luck < 0.2:
            yield Command(Operation.ZEROIZE)
        elif luck < 0.3:
            yield random_bursts(rng, config, bus, area[0])
        elif luck < 0.8:
            yield Check(rng.choice(area[:6]))
    yield from map(Check, area)


def random_session(seed, config, bus, commands):
    """Programs with at least so many commands in all, and then a check of the whole memory."""
    rng, steps = random.Random(f"{config.name} {bus} {seed}"), []
    while commands > 0:
        make = random_falcon_program if config.signer and rng.random() < 0.3 else random_program
        program = list(make(rng, config, bus))
        commands -= sum(isinstance(step, Command) for step in program)
        steps += program
    return [*steps, Check(range(config.words))]
