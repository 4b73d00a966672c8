"""The device's ring oscillators, and the CPU's registers for the Bluespec that samples them."""

from collections.abc import Callable
from typing import Any

from litex.gen import LiteXModule
from litex.soc.interconnect.csr import CSRField, CSRStatus
from migen import Cat, ClockSignal, Instance, ResetSignal, Signal

from tercel.resources import ENTROPY_SOURCE

# Stages of each ring. Unequal lengths make it less likely that two rings lock to each other.
_LENGTHS = (3, 5, 7, 9, 11, 13, 15, 17)
RINGS = len(_LENGTHS)
# Each stage's name begins with this, by which the flow knows its intended loops.
STAGE = "oscillator"
# A stage is a LUT that inverts its first input, and gives 0 while its second, `stop`, is 1.
_NOR = 0b0001

Stage = Callable[[Any, Any, Any], Any]


def ecp5_stage(before: Any, after: Any, stop: Any) -> Any:
    pins = {"i_A": before, "i_B": stop, "i_C": 0, "i_D": 0, "o_Z": after}
    return Instance("LUT4", name=STAGE, p_INIT=_NOR, attr={"keep"}, **pins)


def xc7_stage(before: Any, after: Any, stop: Any) -> Any:
    after.attr |= {"keep", ("allow_combinatorial_loops", "true")}
    pins = {"i_I0": before, "i_I1": stop, "o_O": after}
    return Instance("LUT2", name=STAGE, p_INIT=_NOR, attr={"keep"}, **pins)


class Oscillators(LiteXModule):  # type: ignore[misc]
    """`stop` must not come from a register, or the tools would time paths round the rings."""

    def __init__(self, stage: Stage, stop: Any) -> None:
        rings = [[Signal(name=f"{STAGE}_net") for _ in range(length)] for length in _LENGTHS]
        for ring in rings:
            self.specials += [stage(ring[i - 1], net, stop) for i, net in enumerate(ring)]
        self.levels = Cat(ring[0] for ring in rings)


class Source(LiteXModule):  # type: ignore[misc]
    """Reading `word` takes it."""

    def __init__(self, rings: Any) -> None:
        self.status = CSRStatus(fields=[CSRField("has_word"), CSRField("failed")], name="status")
        self.word = CSRStatus(32, name="word")
        self.specials += Instance(
            ENTROPY_SOURCE,
            name="entropy",
            i_CLK=ClockSignal(),
            i_RST_N=~ResetSignal(),
            i_rings=rings,
            i_EN_take=self.word.we,
            o_word=self.word.status,
            o_hasWord=self.status.fields.has_word,
            o_failed=self.status.fields.failed,
        )
