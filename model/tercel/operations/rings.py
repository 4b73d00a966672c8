"""The rings Z_q[x] / (x^n + 1) in which the core computes with residues."""

from dataclasses import dataclass

from tercel.configs import CONFIGS, Config

MAX_LOGN = 10


@dataclass(frozen=True)
class Ring:
    name: str
    q: int
    logns: range
    # The twiddles are its powers. Its order is twice the number of parts of the largest transform.
    root: int
    # What a command has in its logn field to name the ring. Falcon's has logn itself there.
    code: int | None = None
    # Whether the transform stops a stage early, and leaves pairs: polynomials of degree 1.
    leaves_pairs: bool = False

    def stages(self, logn: int) -> int:
        return logn - self.leaves_pairs

    def runs_on(self, config: Config) -> bool:
        return self.code is None or config.all_rings

    def absence(self, config: Config) -> str:
        """What to tell a user of this configuration, or "" if it has the ring."""
        if self.runs_on(config):
            return ""
        *most, last = (name for name, each in CONFIGS.items() if self.runs_on(each))
        return f"{config.name} has no ring {self.name} ({', '.join(most)} and {last} have it)"


FALCON = Ring("falcon", 12289, range(1, MAX_LOGN + 1), root=7)
ML_KEM = Ring("ml-kem", 3329, range(8, 9), root=17, code=14, leaves_pairs=True)  # FIPS 203
ML_DSA = Ring("ml-dsa", 8380417, range(8, 9), root=1753, code=15)  # FIPS 204
RINGS = {ring.name: ring for ring in (FALCON, ML_KEM, ML_DSA)}


def ring_named(name: object) -> Ring:
    if not isinstance(name, str) or name not in RINGS:
        raise ValueError(f"no ring is named {name!r}: choose {', '.join(RINGS)}")
    return RINGS[name]
