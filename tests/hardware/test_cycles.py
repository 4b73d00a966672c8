"""Cycles, as the hardware's own counter gives them."""

import pytest

from tercel import Command, Operation
from tercel.configs import POLYNOMIAL_CONFIGS
from tercel.operations import OPERATIONS, RINGS
from tercel.resources import ROOT
from tercel.schedule import ours
from tercel.schedule.passes import passes_of, steps_of
from tercel.simulator.polynomials import command_for

TRANSFORMS = ("fft", "ifft", "ntt", "intt")

# For n = 512 and 1024.
FFT_CYCLES = {"compact": (1046, 2326), "standard": (534, 1174), "wide": (280, 598)}
NTT_CYCLES = {"compact": (1170, 2578), "standard": (594, 1298), "wide": (306, 658)}
for table in (FFT_CYCLES, NTT_CYCLES):
    table["signer"] = tuple(cycles + 2 for cycles in table["standard"])


def counted(simulator, *commands):
    simulator.run(*commands)
    assert not simulator.error
    return simulator.last_cycles


def commands_of(config):
    """Those that the engine runs by itself."""
    for operation in OPERATIONS.values():
        for signature in map(operation.in_ring, RINGS if operation.takes_ring else ["falcon"]):
            if signature.runs_on(config) and not signature.is_program:
                yield from (command_for(signature, logn) for logn in signature.ring.logns)


@pytest.mark.parametrize("name", TRANSFORMS)
def test_transforms_at_falcons_sizes(simulator, name):
    cycles = tuple(counted(simulator, command_for(OPERATIONS[name], logn)) for logn in (9, 10))
    assert cycles == (NTT_CYCLES if "ntt" in name else FFT_CYCLES)[simulator.config.name]


@pytest.mark.parametrize("operation", [Operation.NTT, Operation.INTT])
@pytest.mark.parametrize(("ring", "alone", "four"), [("ml-kem", 242, 914), ("ml-dsa", 274, 1042)])
def test_transforms_in_the_other_rings(standard, operation, ring, alone, four):
    cycles = [counted(standard, Command(operation, 8, count=count, ring=ring)) for count in (1, 4)]
    assert cycles == [alone, four]


def test_the_cycle_model_is_exact(simulator):
    for command in [*commands_of(simulator.config), Command(Operation.ZEROIZE)]:
        if command.runs_program(simulator.config):
            with pytest.raises(ValueError, match="does not cover the signer's program"):
                ours.cycles(simulator.config, command)
        else:
            assert counted(simulator, command) == ours.cycles(simulator.config, command), command


@pytest.mark.parametrize("config", ["standard", "wide"])
def test_ring_operations_keep_every_pe_busy(config):
    for command in commands_of(config):
        if command.operation.name.lower() not in TRANSFORMS:
            sweeps = 2 if (command.ring, command.operation) == ("ml-kem", Operation.MULQ) else 1
            limit = sweeps * 2**command.logn / (2 * POLYNOMIAL_CONFIGS[config].pes) + 40
            assert ours.cycles(config, command) <= limit, command


@pytest.mark.parametrize("operation", [Operation.FFT, Operation.IFFT])
def test_a_batch_of_small_transforms(standard, operation):
    assert counted(standard, Command(operation, logn=3, count=64)) <= 6 * 64


def test_independent_commands_overlap_and_dependent_ones_wait(standard):
    first = Command(Operation.MUL, logn=2, dst=0, a=16, b=32)
    alone = counted(standard, first)
    independent = counted(standard, first, Command(Operation.MUL, logn=2, dst=48, a=16, b=32))
    dependent = counted(standard, first, Command(Operation.MUL, logn=2, dst=48, a=0, b=32))
    assert independent == alone + ours.SUBMIT_INTERVAL
    assert independent < dependent < 2 * alone


@pytest.mark.parametrize("config", POLYNOMIAL_CONFIGS.values(), ids=POLYNOMIAL_CONFIGS)
def test_no_bank_is_asked_for_two_words(config):
    for command in commands_of(config):
        assert not any(cycle.reads and cycle.writes for cycle in ours.bank_use(config, command))
        for sweep in passes_of(command):
            for step in steps_of(config, command, sweep):
                for group in (*step.reads, step.write):
                    assert len({ours.bank_of(config, word) for word in group}) == len(group)


@pytest.mark.parametrize("simulator", ["compact", "standard", "wide"], indirect=True)
def test_the_manual_has_todays_cycles(simulator):
    manual = (ROOT / "docs" / "performance.md").read_text()
    for name in ("fft", "ntt"):
        cycles = [counted(simulator, command_for(OPERATIONS[name], logn)) for logn in range(1, 11)]
        cells = " | ".join(f"{count:,}" for count in cycles)
        assert f"| {name.upper()}, `{simulator.config.name}` | {cells} |" in manual


@pytest.mark.parametrize("row", [("ntt", "ml-kem"), ("mulq", "ml-kem"), ("ntt", "ml-dsa")])
def test_the_manual_has_the_other_rings_cycles(standard, row):
    name, ring = row
    commands = (Command(Operation[name.upper()], 8, b=512, count=k, ring=ring) for k in (1, 4))
    cells = " | ".join(f"{counted(standard, command):,}" for command in commands)
    assert f"| `{name}`, `{ring}` | {cells} |" in (ROOT / "docs" / "performance.md").read_text()
