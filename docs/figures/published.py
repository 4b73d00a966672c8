"""The chip of Alsuhli et al. as they report it, and the normalisation of their Table III."""

from dataclasses import dataclass

N = 1024
_THEIR_NM, _THEIR_VOLTS = 22, 0.72


@dataclass(frozen=True)
class Chip:
    """One FFT of n = 1024 in binary64."""

    nm: int
    volts: float
    mm2: float
    period_ns: float
    cycles: int
    mw: float

    @property
    def microseconds(self) -> float:
        return self.cycles * self.period_ns / 1000

    @property
    def normalised_area(self) -> float:
        return 1000 * self.mm2 / (N * (self.nm / _THEIR_NM) ** 2)

    @property
    def normalised_power(self) -> float:
        return 1000 * self.mw / (N * (self.volts / _THEIR_VOLTS) ** 2)

    @property
    def normalised_energy(self) -> float:
        return self.normalised_power * self.microseconds


PLAIN = Chip(_THEIR_NM, _THEIR_VOLTS, mm2=0.15, period_ns=6, cycles=2304, mw=12.6)
PIPELINED = Chip(_THEIR_NM, _THEIR_VOLTS, mm2=0.15, period_ns=2, cycles=2306, mw=28.1)
