"""The critical path of a synthesised netlist, by OpenSTA."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from asic import SOURCES
from tercel import tools

CONSTRAINTS = SOURCES / "constraints.sdc"


@dataclass(frozen=True)
class CriticalPath:
    period_ns: float
    start: str
    end: str


def critical_path(
    module: str, netlists: Iterable[Path], liberties: Iterable[Path], period_ns: float, log: Path
) -> CriticalPath:
    """The shortest clock period that the module allows. The path itself is left in the log."""
    variables = {
        "MODULE": module,
        "NETLISTS": " ".join(os.path.relpath(path, log.parent) for path in netlists),
        "LIBERTIES": " ".join(os.path.relpath(path, log.parent) for path in liberties),
        "CONSTRAINTS": CONSTRAINTS,
        "PERIOD_NS": period_ns,
    }
    script = str(SOURCES / "timing.tcl")
    report = tools.run(
        "sta", "-no_init", "-no_splash", "-exit", script, log=log, variables=variables
    )
    # OpenSTA only warns about a module that it cannot find, and times the rest.
    if unresolved := re.search(r".*black box.*", report):
        raise tools.FlowError(f"{log}: {unresolved[0]}")
    path = re.search(r"Startpoint: (\S+).*Endpoint: (\S+).*\s(\S+)\s+slack", report, re.DOTALL)
    if not path:
        raise tools.FlowError(f"{log} shows no timing path")
    return CriticalPath(round(period_ns - float(path[3]), 2), path[1], path[2])
