"""What a schedule does to the banks, cycle by cycle."""

from dataclasses import dataclass


@dataclass(frozen=True)
class BankCycle:
    """The banks that are read and those that are written in one cycle."""

    reads: frozenset[int] = frozenset()
    writes: frozenset[int] = frozenset()
