"""Look for a run of a circuit in which an assertion fails, with ABC and CaDiCaL."""

import re
from dataclasses import dataclass

from formal.circuit import Circuit
from tercel import tools

PROGRAMS = ("yosys", "yosys-abc", "cadical")

_ANSWERS = (10, 20)
_ASSERTED = re.compile(r"Output (\d+) of miter .* was asserted in frame (\d+)")


@dataclass(frozen=True)
class Violation:
    assertion: str
    cycle: int

    def __str__(self) -> str:
        return f"{self.assertion} fails in cycle {self.cycle}"


def _abc(circuit: Circuit, commands: str, log_suffix: str) -> str:
    script = f"read {circuit.path.name}; fold; {commands}"
    return tools.run("yosys-abc", "-s", "-c", script, log=circuit.path.with_suffix(log_suffix))


def always_holds(circuit: Circuit, cycles: int) -> bool:
    """Whether every assertion holds in the first `cycles` cycles of every run."""
    formula, log = circuit.path.with_suffix(".cnf"), circuit.path.with_suffix(".sat.log")
    # `fraig` merges the nodes that the design and its specification have in common.
    unroll = f"frames -i -F {cycles}; orpos; strash; &get; &fraig -x -C 200; &put"
    # ABC's status is 0 even after an error. Then there is no formula, and CaDiCaL objects.
    _abc(circuit, f"{unroll}; write_cnf {formula.name}", ".abc.log")
    # CaDiCaL gives its answer as its exit status, too.
    answer = tools.run("cadical", "--unsat", "-n", formula.name, log=log, good=_ANSWERS)
    return "\ns UNSATISFIABLE\n" in f"\n{answer}"


def first_violation(circuit: Circuit, cycles: int, seconds: int = 0) -> Violation | None:
    """The earliest failure within `cycles` cycles. Slow where there is none: `seconds` ends it."""
    found = _ASSERTED.search(_abc(circuit, f"bmc3 -F {cycles} -T {seconds}", ".bmc.log"))
    return Violation(circuit.assertions[int(found[1])], int(found[2])) if found else None


def any_violation(circuit: Circuit, cycles: int) -> Violation | None:
    """As `first_violation`, but quick where there is none."""
    if always_holds(circuit, cycles):
        return None
    violation = first_violation(circuit, cycles)
    if violation is None:
        raise tools.FlowError(f"CaDiCaL finds a failure in {circuit.path}, and ABC finds none")
    return violation
