"""The intake, and the scheduler with the dispatcher."""

from collections import Counter
from functools import reduce
from itertools import product
from operator import or_

from bluesim.bits import bits, maybe, struct
from bluesim.builder import needs_bsc
from bus.programs import dependent_pair, operations_of, ordered_pairs, single
from tercel.command import Command
from tercel.configs import CONFIGS
from tercel.operations import MAX_LOGN, ML_DSA, ML_KEM
from tercel.registers import COMMAND_LOGN, ErrorCause, Operation
from tercel.schedule.passes import passes_of, steps_of

pytestmark = needs_bsc

STANDARD = CONFIGS["standard"]
ADDRESS_BITS = STANDARD.words.bit_length() - 1


def borderline_command(rng, config):
    """Operands crowd together, at either end of the memory or past it, and some are misaligned."""

    def mostly(usual, rare):
        return rare if rng.random() < 0.06 else usual

    logn = mostly(rng.randint(1, MAX_LOGN), rng.randrange(16))
    count = mostly(rng.randint(1, 3), rng.randint(1, 64))
    quarter = max(1, 1 << logn >> 2)
    origin = mostly(rng.choice((0, config.words - 12 * quarter)), 1 << rng.randrange(16))
    addresses = [
        (origin + 2 * quarter * rng.randrange(7) + mostly(0, rng.choice((1, quarter)))) % 2**16
        for _ in range(3)
    ]
    operation = mostly(rng.choice(operations_of(config)), rng.randrange(64))
    sources, word = Command(operation, 0, *addresses, count).registers()
    # Now and then a ring's code stands in for n = 256, whether the operation takes one or not.
    field = rng.choice((logn, ML_KEM.code, ML_DSA.code)) if logn == 8 else logn
    return Command.from_registers(sources, word | COMMAND_LOGN.place(field))


def test_intake(check, rng):
    causes = [cause for cause in ErrorCause if cause <= ErrorCause.OVERLAP]

    def cases(config, absent):
        commands = [borderline_command(rng, config) for _ in range(10_000)]
        verdicts = [command.check(config) for command in commands]
        seen = Counter(verdicts)
        assert all(seen[cause] > 100 for cause in causes if cause not in absent), seen
        return [
            struct(
                *(bits(c.operation, 6), bits(c.logn_field, 4), bits(c.count - 1, 6)),
                *(bits(address, 16) for address in (c.dst, c.a, c.b)),
                bits(verdict, 3),
            )
            for c, verdict in zip(commands, verdicts, strict=True)
        ]

    standard = cases(STANDARD, absent=[ErrorCause.ABSENT_OPERATION])
    check("mkIntakeBench", cases=standard, compact=cases(CONFIGS["compact"], absent=[]))


def job_of(command):
    if command.operation == Operation.ZEROIZE:
        addresses, size, count = (0, 0, 0), STANDARD.words, 1
    else:
        addresses = (command.dst, command.a, command.b)
        size, count = 1 << (command.logn - 1), command.count
    fields = (bits(field, ADDRESS_BITS) for field in (*addresses, size - 1, count * size - 1))
    return struct(bits(command.operation, 5), bits(command.logn_field, 4), *fields)


def group_of(addresses):
    free = reduce(or_, (address ^ addresses[0] for address in addresses))
    return struct(bits(addresses[0], ADDRESS_BITS), bits(free, ADDRESS_BITS))


def test_scheduler_and_dispatcher(check, rng):
    programs = [
        dependent_pair(rng, STANDARD, *pair, rng.randint(1, 6)) for pair in ordered_pairs(STANDARD)
    ]
    programs += [single(rng, operation, MAX_LOGN) for operation in operations_of(STANDARD)]
    commands = [command for program in programs for command in program.commands]
    for name, ring in product(("NTT", "INTT", "MULQ", "ADDQ", "SUBQ"), (ML_KEM, ML_DSA)):
        commands.append(Command(Operation[name], 8, dst=256, b=512, count=2, ring=ring.name))
    steps = [
        struct(
            group_of(step.reads[0]),
            maybe(len(step.reads) == 2, group_of(step.reads[-1])),
            group_of(step.write),
            bits(step.beats - 1, 2),
        )
        for command in commands
        for sweep in passes_of(command)
        for step in steps_of(STANDARD, command, sweep)
    ]
    check("mkSchedulerBench", cases=steps, jobs=[job_of(command) for command in commands])
