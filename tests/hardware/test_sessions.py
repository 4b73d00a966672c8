"""Random sessions on AXI. `make test-bus` adds Wishbone, and `make soak` runs many more."""

from collections import Counter

import pytest

from bus.bursts import FIXED, Burst
from hardware.byte_work import ON_BYTES
from hardware.sessions import check_session, play
from hardware.steps import Bursts, Check, Pause, Reset, Store, StoreFalcon
from tercel import Command, Operation
from tercel.configs import CONFIGS, POLYNOMIAL_CONFIGS
from tercel.model import kernels
from tercel.operations import COMMANDS
from tercel.signer import layout
from tercel.signer.memories import MEMORIES


def check_some_sessions(config, bus, sessions=8):
    tally = Counter()
    for seed in range(1, sessions + 1):
        tally += check_session(CONFIGS[config], bus, seed, commands=400)
    assert set(tally) >= {"refused", "zeroize", "resets", "odd bursts"}
    assert tally["unchecked"] < tally["commands"] / 4
    assert (tally["signatures"] > 0) == CONFIGS[config].signer
    assert (tally["ml-kem"] > 0) == (tally["ml-dsa"] > 0) == CONFIGS[config].all_rings


def check_sessions_on_bytes(config, bus, commands):
    config = CONFIGS[config]
    tally = check_session(config, bus, 1, commands, bytes_share=1) + Counter()
    succeeded = {each.name.lower() for each in ON_BYTES if COMMANDS[each].runs_on(config)}
    assert set(tally) >= {"refused", "zeroize", "resets", *succeeded}
    assert tally["unchecked"] < tally["commands"] / 4
    assert tally["barred"] or not config.signer


@pytest.mark.parametrize("config", POLYNOMIAL_CONFIGS)
def test_random_sessions(config):
    check_some_sessions(config, "axi", sessions=2 if CONFIGS[config].signer else 8)


@pytest.mark.long
def test_more_sessions_on_the_signer():
    check_some_sessions("signer", "axi", sessions=16)


@pytest.mark.long(commands=[800])
@pytest.mark.parametrize("commands", [80, 800])
@pytest.mark.parametrize("config", MEMORIES)
def test_random_sessions_on_bytes(config, commands):
    check_sessions_on_bytes(config, "axi", commands)


@pytest.mark.parametrize(
    ("step", "signatures"),
    [
        (Store(range(layout.B00 - 1, layout.B00), "FLOAT", seed=1), 1),
        (Store(range(layout.B00, layout.B00 + 1), "FLOAT", seed=1), 0),
        (Bursts((), (Burst(16 * layout.B00, beats=2),), seed=1), 1),
        (Bursts((Burst(16 * layout.SCRATCH - 1, beats=1, size=0),), (), seed=1), 0),
        (Command(Operation.COPY, 1, dst=layout.B00 - 1, a=layout.B00), 1),
        (Command(Operation.COPY, 1, dst=layout.B00 - 1, count=2), 0),
        (Command(Operation.NTT, 8, dst=layout.B00 - 128, ring="ml-dsa"), 1),
        (Command(Operation.MULQ, 8, dst=layout.B00 - 128, count=2, ring="ml-kem"), 0),
        (Command(Operation.SQUEEZE, dst=layout.B00 - 1, b=16), 1),
        (Command(Operation.SQUEEZE, dst=layout.B00 - 1, b=17), 0),
    ],
)
def test_only_a_write_to_an_expanded_key_ends_it(step, signatures):
    key = StoreFalcon(logn=2, verifying=False, seed=2)
    seed = Store(range(layout.BYTES), "FLOAT", seed=1)
    steps = [seed, key, Command(Operation.EXPAND, 2), step]
    steps.append(Command(Operation.SIGN_TREE, 2))
    problem, _, tally = play(CONFIGS["signer"], "axi", 1, [*steps, Check(range(64))])
    assert (problem, tally["signatures"]) == (None, signatures)


@pytest.mark.parametrize("config", CONFIGS)
def test_the_end_of_the_memory(config):
    config = CONFIGS[config]
    end, last = 16 * config.words, range(config.words - 1, config.words)
    bursts = tuple(Burst(offset, beats=1, size=0) for offset in (end - 1, end))
    steps = [Store(range(1), "FLOAT", seed=1), Store(last, "FLOAT", seed=2)]
    steps += [Bursts(bursts, bursts, seed=3), Check(range(1)), Check(last)]
    assert play(config, "axi", 1, steps)[0] is None


@pytest.mark.parametrize("config", CONFIGS)
def test_a_fixed_burst_stays_where_another_would_carry_into_each_bit(config):
    words = range(16)
    bursts = [Burst((1 << bit) - 1, beats=3, size=0, kind=FIXED) for bit in range(8)]
    steps = [Store(words, "FLOAT", seed=1)]
    for seed in range(4):  # Each leaves out some strobes.
        steps += [Bursts(tuple(bursts), (), seed), Bursts((), tuple(bursts), seed), Check(words)]
    assert play(CONFIGS[config], "axi", 1, steps)[0] is None


@pytest.mark.parametrize("config", POLYNOMIAL_CONFIGS)
def test_a_refused_write_touches_nothing_whatever_ran_last(config):
    """The idle scheduler still holds the last command's addresses."""
    config = CONFIGS[config]
    steps = [Store(range(512), "RESIDUE", seed=1)]
    for logn in range(1, 11):
        past_the_end = Burst(16 * config.words, beats=4)
        steps += [Command(Operation.NTT, logn), Pause(3000), Bursts((past_the_end,), (), logn)]
        steps.append(Check(range(2)))
    assert play(config, "axi", 1, steps)[0] is None


@pytest.mark.parametrize("config", CONFIGS)
def test_the_queues_of_commands_and_of_replies_run_full(config):
    config = CONFIGS[config]
    all_ones = Command(63, logn=15, dst=0xFFFF, a=0xFFFF, b=0xFFFF, count=64)
    slow = Command(Operation.ZEROIZE) if config.bytes_only else Command(Operation.NTT, 10)
    words = range(min(512, config.words))
    steps = [Store(words, "RESIDUE", seed=1), *[slow] * 8]
    steps += [all_ones] * 5 + [Command(Operation.NTT, 1)] * 1024
    reads = tuple(Burst(i % 3 // 2 << 19, beats=1 + i % 2, id=i % 16) for i in range(96))
    steps += [Check(words), *[Bursts((), reads, seed=1), Pause(1)] * 20]
    assert play(config, "axi", 1, steps)[0] is None


def test_a_failure_names_its_seed_and_shrinks(monkeypatch):
    monkeypatch.delenv("SHRINK", raising=False)
    monkeypatch.setitem(kernels._KERNELS, "subq", kernels._KERNELS["addq"])
    with pytest.raises(AssertionError, match="standard on axi, seed 7: beat") as failure:
        check_session(CONFIGS["standard"], "axi", seed=7, commands=300)
    listing = str(failure.value).splitlines()[1:]
    assert [line.partition("(")[0] for line in listing] == ["Store", "Command", "Check"]
    assert "SUBQ" in listing[1]


def test_what_follows_a_reset_is_compared(monkeypatch):
    monkeypatch.setitem(kernels._KERNELS, "ntt", kernels._KERNELS["intt"])
    store, ntt = Store(range(8), "RESIDUE", seed=1), Command(Operation.NTT, logn=3)
    cut_short = [store, Check(range(8)), ntt, Reset(after=20), Check(range(8))]
    assert play(CONFIGS["compact"], "axi", 1, cut_short)[0] is None
    assert (
        "wanted" in play(CONFIGS["compact"], "axi", 1, [*cut_short, store, ntt, Check(range(8))])[0]
    )
