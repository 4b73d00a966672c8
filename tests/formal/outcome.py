"""What one check found."""

from dataclasses import dataclass

LEMMA = "lemma_"


@dataclass(frozen=True)
class Outcome:
    assertions: tuple[str, ...]
    # None if they all hold. Otherwise it starts with the name of one that does not.
    failure: str | None

    @property
    def claims(self) -> list[str]:
        """The assertions that matter in themselves. The others only help to prove these."""
        return sorted(name for name in self.assertions if not name.startswith(LEMMA))
