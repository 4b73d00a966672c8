"""A whole core, driven at its bare ports."""

import pytest

from bluesim.builder import needs_bsc
from bluesim.scripts import CoreScript
from bus.programs import dependent_pair, ordered_pairs, random_words, single
from tercel import registers
from tercel.command import Command
from tercel.configs import CONFIGS
from tercel.registers import Operation

pytestmark = needs_bsc

STANDARD = CONFIGS["standard"]


def test_commands_back_to_back_in_every_order(check, rng):
    script = CoreScript(STANDARD)
    for pair in ordered_pairs(STANDARD):
        script.play(dependent_pair(rng, STANDARD, *pair, rng.randint(1, 4)))
    check("mkCoreBench", cases=script.steps)


@pytest.mark.parametrize("operation", [Operation.FFT, Operation.INTT], ids=lambda x: x.name)
def test_reset_in_the_middle_of_a_transform(check, rng, operation):
    """A reset in each cycle drops the work in flight and in the queue, and wipes the memory."""
    script = CoreScript(STANDARD)
    bystander, words = 64, random_words(rng, 4)
    for cycles in range(40):
        script.store(bystander, words)
        program = single(rng, operation, logn=5)
        script.store(program.address, program.words)
        script.submit(*program.commands)
        script.submit(Command(Operation.COPY, logn=3, dst=bystander))
        script.reset_after(cycles)
        script.add("AwaitIdle")
        # Work that survived the reset would take some cycles to show as busy.
        for register in [registers.STATUS] * 20 + [registers.COMMANDS, registers.SOURCES]:
            script.expect_register(register, 0)
        script.play(program)
        script.expect(bystander, words * 0)
    script.expect_register(registers.COMMANDS, 1)
    check("mkCoreBench", cases=script.steps)
