"""What a host does in a session, and seeded random sessions. Any list of steps is a session."""

import random
from dataclasses import dataclass, replace
from functools import partial

from bus.bursts import PAGE_BYTES, RESERVED, Burst, random_beats, random_burst
from bus.scoreboard import EVENTS, WORD_BYTES
from hardware.byte_work import FORMS, ON_BYTES, Call, signing, verifying
from hardware.falcon_work import FALCON, falcon_area, falcon_operands
from hardware.programs import (
    KINDS,
    random_areas,
    random_command,
    random_command_in_any_ring,
    random_memory,
)
from tercel import Command, Operation, registers
from tercel.operations import Kind
from tercel.signer import layout
from tercel.signer.memories import MEMORIES

# Words in a program's window, and how often. Small ones give the most hazards in a second.
WINDOWS = {8: 450, 16: 350, 32: 140, 64: 45, 128: 10, 256: 3, 512: 1, 2048: 1}
# Of the signer's programs, those on bytes. They have Falcon's full degrees, and are slow.
BYTES_SHARE = 0.05
# Of the engine's programs, those that mix the rings. Each is as slow as fifteen others.
RINGS_SHARE = 0.03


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
    # A core without the other rings has only to refuse them.
    if rng.random() < (RINGS_SHARE if config.all_rings else RINGS_SHARE / 6):
        areas = random_areas(rng, config)
        window = range(min(x.start for x in areas.values()), max(x.stop for x in areas.values()))
        command = partial(random_command_in_any_ring, rng, config, areas)
    else:
        [size] = rng.choices(list(WINDOWS), WINDOWS.values())
        size, kind = min(size, config.words), rng.choice(KINDS)
        start = rng.randrange(0, config.words - size + 1, size)
        window = range(start, start + size)
        areas, command = {kind: window}, partial(random_command, rng, config, kind, window)

    def stores():
        return [Store(area, kind.name, rng.getrandbits(32)) for kind, area in areas.items()]

    if rng.random() < 0.8:
        yield WriteRegister(registers.STATUS, EVENTS)
    yield from stores()
    for _ in range(rng.randint(1, 24)):
        yield command()
        luck = rng.random()
        if luck < 0.002:
            yield Command(Operation.ZEROIZE, *(rng.getrandbits(bits) for bits in (4, 16, 16, 16)))
            yield rng.choice([Check(window), Reset(rng.randint(1, 600)), Pause(1)])
            yield from stores()
        elif luck < 0.012:
            if rng.random() < 0.3:
                yield random_bursts(rng, config, bus, window)
            yield Reset(rng.randint(1, rng.choice([20, 200])))
            yield rng.choice([Check(window), Pause(1), stores()[0]])
            yield from stores()
        elif luck < 0.025:
            yield random_bursts(rng, config, bus, window)
        elif luck < 0.05:
            yield random_register_write(rng)
        elif luck < 0.1:
            yield Pause(rng.randint(1, 40))
    yield Check(window)


def near_the_key(rng, config, bus):
    """An access at an edge of the signer's key area, which may end the key or meet the seal."""
    start = rng.choice([layout.B00 - 16, layout.B00, layout.B00, config.words - 16])
    window = range(start, min(start + 32, config.words))
    return rng.choice(
        [
            random_bursts(rng, config, bus, window),
            random_command(rng, config, Kind.FLOAT, window),
            Store(window, "FLOAT", rng.getrandbits(32)),
            Check(window),
        ]
    )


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
                yield near_the_key(rng, config, bus)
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


def damaged(rng, config, call):
    data, capacity = bytearray(call.data), MEMORIES[config.name].mailbox_bytes
    if data:
        data[rng.choice([0, -1, rng.randrange(len(data))])] ^= 1 << rng.randrange(8)
    length = rng.choice([0, len(data) + 1, rng.randint(0, len(data)), capacity, capacity + 1])
    changes = [{"data": bytes(data)}] * 2 + [{"data": call.data[:length].ljust(length, b"\0")}]
    changes += [{"a": rng.choice([2, rng.getrandbits(16)])}, {"operation": rng.choice(ON_BYTES)}]
    return replace(call, **rng.choice(changes))


def random_calls(rng, config):
    """A signature, a verification or both. Now and then a call is damaged, lost or out of turn."""
    capacity = MEMORIES[config.name].mailbox_bytes

    def job(make):
        lengths = [0, 1, 95, 96, 97, 136, rng.randrange(400), rng.choice([17, capacity])]
        chunks = [rng.randbytes(rng.choice(lengths)) for _ in range(rng.randrange(4))]
        return make(rng, rng.choice([9, 9, 9, 10]), rng.randrange(2), chunks, rng.choice(FORMS))

    signs = rng.random() < (0.4 if config.signs else 0.05)
    calls = job(signing) * signs + job(verifying) * (not signs or rng.random() < 0.5)
    for call in calls:
        luck = rng.random()
        if luck < 0.04:
            yield rng.choice(calls)
        if luck < 0.97:
            yield damaged(rng, config, call) if rng.random() < 0.1 else call


def disturbance_on_bytes(rng, config, bus):
    mailbox = MEMORIES[config.name].mailbox
    any_command = Command(rng.randrange(64), *(rng.getrandbits(bits) for bits in (4, 16, 16, 16)))
    choices = [random_bursts(rng, config, bus, mailbox), random_register_write(rng), any_command]
    choices += [Pause(rng.randint(1, 400)), Reset(rng.randint(1, 10 ** rng.randint(1, 5)))]
    if config.signer:
        work = rng.choice(layout.WORK)
        choices.append(random_command(rng, config, Kind.RESIDUE, range(work, work + 32)))
        choices += [near_the_key(rng, config, bus) for _ in range(3)]
    return rng.choice(choices)


def random_byte_program(rng, config, bus):
    """The commands on bytes, with disturbances in between. Most programs end with the seal open."""
    mailbox = MEMORIES[config.name].mailbox
    for call in random_calls(rng, config):
        if rng.random() < 0.7:
            yield WriteRegister(registers.STATUS, EVENTS)
        yield call
        if rng.random() < 0.2:
            yield disturbance_on_bytes(rng, config, bus)
        if rng.random() < 0.7:
            yield Check(mailbox)
    yield WriteRegister(registers.STATUS, EVENTS)
    yield Check(range(config.words))
    if rng.random() < 0.8:
        yield rng.choice([Command(Operation.ZEROIZE), Reset(rng.randint(1, 20))])


def random_session(seed, config, bus, commands, bytes_share):
    """Programs with at least so many commands in all, and then a check of the whole memory."""
    rng, steps = random.Random(f"{config.name} {bus} {seed}"), []
    while commands > 0:
        if config.bytes_only or (config.signer and rng.random() < bytes_share):
            make = random_byte_program
        else:
            make = random_falcon_program if config.signer and rng.random() < 0.3 else random_program
        program = list(make(rng, config, bus))
        commands -= sum(isinstance(step, Command | Call) for step in program)
        steps += program
    return [*steps, Check(range(config.words))]
