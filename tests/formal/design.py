"""The generated Verilog as a proof sees it: some parts cut out, and perhaps a fault planted."""

import re
from dataclasses import dataclass
from pathlib import Path

from tercel.resources import module_files
from tercel.tools import FlowError


@dataclass(frozen=True)
class Fault:
    """A change to one assignment, after which `claim` must fail."""

    claim: str
    module: str
    signal: str
    # The new right-hand side, in which @ stands for the old.
    becomes: str

    def plant(self, verilog: str) -> str:
        assignment = re.compile(rf"(\bassign {self.signal} =)([^;]*);")
        changed, count = assignment.subn(
            lambda match: f"{match[1]} {self.becomes.replace('@', f'({match[2]})')};", verilog
        )
        if count != 1:
            raise FlowError(
                f"cannot plant a fault: {self.module} has no assignment to {self.signal}"
            )
        return changed

    def __str__(self) -> str:
        return f"{self.signal} = {self.becomes}"


def _with_optional_wipe(core: str) -> str:
    """An undriven wire takes any value."""
    reset = "wipe_phase <= `BSV_ASSIGNMENT_DELAY 2'd2"
    if core.count(reset) != 1:
        raise FlowError("the core has no wipe to skip")
    declared = core.replace("  // register wipe_phase", "  wire wipes;", 1)
    return declared.replace(reset, f"{reset} * wipes")


@dataclass(frozen=True)
class Design:
    """Generated modules, and all below them but the cells whose type matches one of `cut`.

    The outputs of a cell that is cut take any values, so cutting can only make a claim harder.
    """

    modules: tuple[str, ...]
    cut: tuple[str, ...] = ()
    # Whether a reset may also skip the wipe. That adds runs to the real ones, so it too makes a
    # claim harder. A search for a fault needs those runs, since it cannot see past a whole wipe.
    may_skip_wipe: bool = False

    def files(self, generated: Path) -> list[Path]:
        def below(module: str) -> set[Path]:
            return set(module_files(module, generated))

        files = {path for module in self.modules for path in below(module)}
        cut = {path for path in files for pattern in self.cut if path.match(f"{pattern}.v")}
        hidden = {path for top in cut if top.parent == generated for path in below(top.stem)}
        return sorted(files - cut - hidden)

    def read(self, generated: Path, work: Path, fault: Fault | None) -> list[str]:
        """Copy the Verilog into `work`, and return the Yosys commands that read it there."""
        files = self.files(generated)
        if fault and fault.module not in (path.stem for path in files):
            raise FlowError(f"cannot plant a fault: {fault.module} is no part of this proof")
        for path in files:
            text = path.read_text()
            planted = fault.plant(text) if fault and fault.module == path.stem else text
            if self.may_skip_wipe and path.stem == self.modules[0]:
                planted = _with_optional_wipe(planted)
            (work / path.name).write_text(planted)
        # Without bsc's initial blocks, every register starts at any value.
        return [
            f"read_verilog -DBSV_NO_INITIAL_BLOCKS {' '.join(path.name for path in files)}",
            "proc -norom",
        ]
