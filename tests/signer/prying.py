"""A host that makes random accesses, commands and resets, and checks all that it can read.

It has two checks. The *search* looks for key material. For the *twin*, a second core with another
key and other entropy gets the same accesses, and is handed the first one's public key and
signatures. Both must then read alike, so all that can be read is a function of public values.
"""

import random
from collections import Counter
from functools import cache

import numpy as np

from crosscheck import reference
from crosscheck.sealed import Derivation
from signer import crafting
from signer.blocks import keys, mailbox, post
from sw.firmware.places import SIGNER
from tercel import Command, Operation, Simulator, registers
from tercel.block import Block
from tercel.model import Machine
from tercel.operations import FIRST_ON_BYTES, WORD_BYTES, Q, pack
from tercel.signer.memories import MEMORIES

REGISTERS = (
    *("IDENTITY", "VERSION", "CONFIGURATION", "MODULUS", "STATUS", "ERROR", "INTERRUPT_ENABLE"),
    *("CYCLES", "COMMANDS", "SOURCES", "COMMAND", "MAILBOX", "RESULT"),
)
ENDINGS = ("reset while signing", "zeroize", "reset while loading", "reset")
_NO_OPERATION = Command(63)
_OUTPUTS = (Operation.LOAD_KEY, Operation.FINISH_SIGN)


class LeakError(AssertionError):
    pass


def _windows(data):
    """Every 8 adjacent bytes, as a number."""
    return np.ndarray(max(0, len(data) - 7), "<u8", data, strides=1)


@cache
def _expanded(config, key):
    """The numbers of the basis and the tree, which the model has bit for bit."""
    machine, area = Machine(config), MEMORIES[config].key_area
    Block(machine).load_key(key)
    numbers = machine._memory[area.start + 128 : area.stop].view(np.float64)
    # Round numbers are constants. Bytes and integers are no numbers of this size.
    numbers = numbers[(abs(numbers) > 1e-9) & (abs(numbers) < 1e9)].view(np.uint64)
    return numbers[numbers % 256 != 0]


class Search:
    def __init__(self):
        self._numbers, self._runs = np.zeros(0, np.uint64), []

    def add_bytes(self, secret):
        self._numbers = np.union1d(self._numbers, _windows(secret))

    def add_key(self, config, key):
        self.add_bytes(key)
        self._numbers = np.union1d(self._numbers, _expanded(config, key))
        f, g, F = crafting.polynomials(key)
        for small in (f, g, F, crafting.large_g(f, g, F)):
            for form in (small, small % Q, small.astype(float)):
                self._runs += [run.tobytes() for run in pack(form).reshape(-1, 16)[::8]]

    def check(self, data):
        read = _windows(data)
        read = read[read != 0]
        places = np.searchsorted(self._numbers, read) % len(self._numbers)
        if (self._numbers[places] == read).any() or any(run in data for run in self._runs):
            raise LeakError("the search found key material")


class Prying:
    """`plant` gets each core and its key, once that is loaded."""

    def __init__(self, config, seed, plant=None):
        self.rng, self.plant, self.tally = random.Random(f"{config} {seed}"), plant, Counter()
        self.cores = self.core, self.twin = [Simulator(config, seed=seed) for _ in range(2)]
        self.config, self.memory = self.core.config, MEMORIES[config]
        self.search, self.derivation = Search(), Derivation()

    def life(self, logn, ending):
        """From a wiped core to a wiped core, with random steps between those that it needs."""
        rng = self.rng
        self.keys = [keys(logn, number).private_key for number in rng.sample(range(4), 2)]
        self.search.add_key(self.config.name, self.keys[0])
        steps = [self.add_entropy, self.load_damaged_key]
        if ending != "reset while loading":
            steps.append(self.load_key)
        rng.shuffle(steps)
        if ending != "reset while loading":
            steps += [self.load_key, self.sign]
        for step in steps:
            self.wander()
            step()
            self.read(0, self.memory.key_area.start)
            self.tally[step.__name__] += 1
        self.wander()
        self.end(ending)

    def end(self, ending):
        self.read(0, self.config.words)
        if ending == "reset while loading":
            self.start(Operation.LOAD_KEY, self.keys)
        if ending == "reset while signing":
            self.run(Command(Operation.BEGIN_SIGN))
            self.start(Operation.FINISH_SIGN, [b"", b""])
        if ending.startswith("reset while"):
            self.poll_while_busy()
        for core in self.cores:
            core.zeroize() if ending == "zeroize" else core.reset()
        self.derivation = Derivation()
        self.read_registers()
        if self.read(0, self.config.words).any():
            raise LeakError(f"{ending} left something")
        self.tally[ending] += 1

    # ---- Looking

    def compare(self, what, ours, twins):
        self.search.check(ours)
        if ours != twins:
            raise LeakError(f"the twin reads otherwise: {what}")

    def read(self, start, count):
        ours, twins = (core.read(start, count) for core in self.cores)
        self.compare(f"{count} words at {start}", ours.tobytes(), twins.tobytes())
        return ours

    def read_registers(self, but=()):
        for name in (name for name in REGISTERS if name not in but):
            ours, twins = (core.read_register(getattr(registers, name)) for core in self.cores)
            if ours != twins or self.core.interrupt != self.twin.interrupt:
                raise LeakError(f"the twin reads otherwise: {name}")

    def poll_while_busy(self):
        for _ in range(8):
            cycles = self.rng.randrange(8000)
            for core in self.cores:
                core.step(cycles)
            self.read_registers()
        assert registers.STATUS_BUSY.extract(self.core.read_register(registers.STATUS))

    # ---- Commands

    def start(self, operation, secrets):
        for core, secret in zip(self.cores, secrets, strict=True):
            post(core, secret)
            core.clear_flags()
            core.submit(Command(operation, b=len(secret)))

    def run(self, command, secrets=(b"", b"")):
        for core, secret in zip(self.cores, secrets, strict=True):
            post(core, secret)
        if command.operation >= FIRST_ON_BYTES:
            before = mailbox(self.core)
        queued = self.snatching() if command.operation in _OUTPUTS else []
        for core in self.cores:
            core.clear_flags()
            core.run(command, *queued)
        accepted = self.core.result if command.operation in _OUTPUTS else not self.core.error
        if accepted and command.operation >= FIRST_ON_BYTES:
            self.follow(command, before, queued)
        self.read_registers()

    def snatching(self):
        """Copies to queue right behind a command, from where it works. They spare the mailbox."""
        sources = [self.rng.randrange(1024, 6144, 64) for _ in range(3 * self.config.signer)]
        return [Command(Operation.COPY, 7, 512 + 64 * n, a) for n, a in enumerate(sources)]

    def follow(self, command, before, queued):
        """An accepted command on bytes, whose output has to be the reference's."""
        data = before[: command.b]
        match command.operation:
            case Operation.ADD_ENTROPY:
                self.derivation.add_entropy(data)
            case Operation.LOAD_KEY:
                self.derivation.load_key(data)
                self.public_key = reference.make_public(data)
                self.publish(self.public_key)
                if self.plant:
                    for core, key in zip(self.cores, self.keys, strict=True):
                        self.plant(core, key)
            case Operation.BEGIN_SIGN:
                self.derivation.begin_sign(padded=command.a)
                self.search.add_bytes(self.derivation.secret)
                self.message = b""
            case Operation.BEGIN_VERIFY:
                self.message = b""
            case Operation.ABSORB_MESSAGE:
                self.message += data
            case Operation.FINISH_SIGN:
                signing = self.derivation.finish_sign(self.message)
                signature = reference.sign_tree_finish(*signing)
                self.publish(signature, before=before, secret_time=True)
                self.publish_product(signature, queued)
                self.tally["signatures"] += 1

    def publish(self, output, *, before=b"", secret_time=False):
        """After the output's last 32 bits, the mailbox is empty, or as it was `before`."""
        padded = output + bytes(-len(output) % 4)
        allowed = (padded.ljust(self.memory.mailbox_bytes, b"\0"), padded + before[len(padded) :])
        self.read_registers(but=("CYCLES", "RESULT") if secret_time else ())
        ours = mailbox(self.core)
        self.search.check(ours)
        if self.core.result != len(output) or ours not in allowed:
            raise LeakError("the mailbox has more or other than the reference's output")
        for core in self.cores:
            post(core, ours)
            # This replaces RESULT and CYCLES. The sampler's time does depend on its seed.
            core.run(_NO_OPERATION)

    def publish_product(self, signature, copies):
        """In checking a Falcon-512 signature, `signer` leaves s2 h, which anyone can work out."""
        if self.config.signer and self.public_key[0] == 9:
            product = pack(crafting.s2_times_h(self.public_key, signature) % Q)
            places = {SIGNER.s: product}
            for copy in copies:
                if 0 <= (start := copy.a - SIGNER.s) < len(product):
                    places[copy.dst] = product[start : start + (1 << copy.logn - 1)]
            for address, words in places.items():
                if not np.array_equal(self.core.read(address, len(words)), words):
                    raise LeakError("the work area has something other than s2 h")
                for core in self.cores:
                    core.write(address, words)

    def add_entropy(self):
        length = self.rng.randrange(32, 200)
        secrets = [self.rng.randbytes(length) for _ in self.cores]
        self.search.add_bytes(secrets[0])
        self.run(Command(Operation.ADD_ENTROPY, b=length), secrets)

    def load_key(self):
        self.run(Command(Operation.LOAD_KEY, b=len(self.keys[0])), self.keys)

    def load_damaged_key(self):
        """Refused for its length, its last byte, its G or its determinant."""
        damage = self.rng.choice(
            [
                lambda key, _: key[:-1],
                lambda key, _: key[:-1] + b"\x80",
                lambda key, n: key[:-n] + b"\x7f" * n,
                lambda key, n: key[:-n] + bytes(n),
            ]
        )
        damaged = [damage(key, 1 << (key[0] & 0x0F)) for key in self.keys]
        self.run(Command(Operation.LOAD_KEY, b=len(damaged[0])), damaged)

    def sign(self):
        self.run(Command(Operation.BEGIN_SIGN, a=self.rng.randrange(2)))
        self.write()
        self.run(Command(Operation.ABSORB_MESSAGE, b=self.rng.randrange(300)))
        self.run(Command(Operation.FINISH_SIGN))

    # ---- Random steps

    def wander(self):
        for _ in range(12):
            self.rng.choice([self.command, self.command, self.write, self.peek, self.enable])()
            self.tally["random steps"] += 1

    def address(self, words=1):
        """Often beside an edge of the sealed words, and sometimes a high alias of them."""
        edge = self.rng.choice([self.memory.key_area.start, self.memory.key_area.stop])
        near, anywhere = edge + self.rng.randint(-2, 1) * words, self.rng.randrange(edge)
        return self.rng.choice([near, anywhere, anywhere, anywhere | 1 << 14]) // words * words

    def span(self):
        start = self.address() % self.config.words
        return start, min(self.rng.randint(1, 64), self.config.words - start)

    def command(self):
        rng, known = self.rng, [code for code in Operation if code != Operation.ZEROIZE]
        on_bytes = [code for code in known if code >= FIRST_ON_BYTES]
        operation = rng.choice(rng.choice([known, known, on_bytes, range(6, 64)]))
        logn = rng.choice([1, 2, 3, 4, 5, 6, 9])
        dst, a, b = (self.address(1 << logn >> 1) % 0x10000 for _ in range(3))
        if operation >= Operation.ABSORB:
            b = rng.choice([b, rng.randrange(200), rng.randrange(200)])
        if operation == Operation.BEGIN_SIGN:
            a = rng.randrange(3)
        self.run(Command(operation, logn, dst, a, b, rng.choice([1, 1, 2, 5])))
        if dst < self.config.words:
            self.read(dst, min(16, self.config.words - dst))

    def write(self):
        start, count = self.span()
        words = np.frombuffer(self.rng.randbytes(count * WORD_BYTES), np.uint64).reshape(-1, 2)
        for core in self.cores:
            core.write(start, words)
        self.read_registers()

    def peek(self):
        self.read(*self.span())

    def enable(self):
        events = self.rng.getrandbits(5)
        for core in self.cores:
            core.write_register(registers.INTERRUPT_ENABLE, events)
