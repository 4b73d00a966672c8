"""The two ways in which a solver proves a harness's assertions, for runs of any length."""

from dataclasses import dataclass
from pathlib import Path

from formal import solver
from formal.circuit import Bench
from formal.design import Fault
from formal.outcome import Outcome

# How far from power-up to look for a run that fails, and for how long if there may be none.
_SEARCH_CYCLES, _SEARCH_SECONDS = 40, 30
_CODE = ("circuit", "design", "methods", "solver")


@dataclass(frozen=True)
class _Solved:
    bench: Bench

    def inputs(self, generated: Path) -> list[Path]:
        """The files on which the outcome depends."""
        code = [Path(__file__).with_name(f"{name}.py") for name in _CODE]
        return [*code, *self.bench.harness_files(), *self.bench.design.files(generated)]

    def _expose(self, generated: Path, work: Path, fault: Fault, cycles: int) -> Outcome:
        [circuit] = self.bench.build(generated, work, fault)
        violation = solver.first_violation(circuit, cycles)
        return Outcome(circuit.assertions, str(violation) if violation else None)


@dataclass(frozen=True)
class Pipeline(_Solved):
    """Follow one operation through a unit that starts in any state."""

    latency: int

    def __str__(self) -> str:
        return f"{self.latency} cycles from any state"

    def check(self, generated: Path, work: Path, fault: Fault | None = None) -> Outcome:
        cycles = self.latency + 1
        if fault:
            return self._expose(generated, work, fault, cycles)
        [circuit] = self.bench.build(generated, work)
        violation = solver.any_violation(circuit, cycles)
        return Outcome(circuit.assertions, str(violation) if violation else None)


@dataclass(frozen=True)
class Induction(_Solved):
    """The assertions hold for `depth` cycles from power-up, and after any `depth` good cycles."""

    depth: int

    def __str__(self) -> str:
        return f"{self.depth}-step induction"

    def check(self, generated: Path, work: Path, fault: Fault | None = None) -> Outcome:
        if fault:
            return self._expose(generated, work, fault, _SEARCH_CYCLES)
        power_up, step = self.bench.build(generated, work, induction=self.depth)
        failure = None
        if violation := solver.any_violation(power_up, self.depth):
            failure = str(violation)
        elif violation := solver.any_violation(step, self.depth + 1):
            doubt = f"{violation.assertion} is not inductive: it is false, or needs a lemma"
            failure = str(
                solver.first_violation(power_up, _SEARCH_CYCLES, _SEARCH_SECONDS) or doubt
            )
        return Outcome(power_up.assertions, failure)
