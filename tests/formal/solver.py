"""Look for a run of a circuit in which an assertion fails, with ABC and CaDiCaL."""

import re
import subprocess
from dataclasses import dataclass

from asic import tools
from formal.circuit import Circuit

PROGRAMS = ("yosys", "yosys-abc", "cadical")

_SATISFIABLE, _UNSATISFIABLE = 10, 20
_ASSERTED = re.compile(r"Output (\d+) of miter .* was asserted in frame (\d+)")


@dataclass(frozen=True)
class Violation:
    assertion: str
    cycle: int

    def __str__(self) -> str:
        return f"{self.assertion} fails in cycle {self.cycle}"


def _abc(circuit: Circuit, commands: str, log_suffix: str) -> str:
    script = f"read {circuit.path.name}; fold; {commands}"
    return tools.run(["yosys-abc", "-s", "-c", script], circuit.path.with_suffix(log_suffix))


def always_holds(circuit: Circuit, cycles: int) -> bool:
    """Whether every assertion holds in the first `cycles` cycles of every run."""
    formula, log = circuit.path.with_suffix(".cnf"), circuit.path.with_suffix(".sat.log")
    # `fraig` merges the nodes that the design and its specification have in common.
    unroll = f"frames -i -F {cycles}; orpos; strash; &get; &fraig -x -C 200; &put"
    # ABC's status is 0 even after an error. Then there is no formula, and CaDiCaL objects.
    _abc(circuit, f"{unroll}; write_cnf {formula.name}", ".abc.log")
    with log.open("w") as output:
        command = ["cadical", "--unsat", "-n", str(formula)]
        status = subprocess.run(command, stdout=output, stderr=subprocess.STDOUT).returncode
    if status not in (_SATISFIABLE, _UNSATISFIABLE):
        raise tools.FlowError(f"cadical gave no answer (status {status}): see {log}")
    return status == _UNSATISFIABLE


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
