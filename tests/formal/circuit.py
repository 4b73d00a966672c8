"""A design in its harness as an and-inverter graph, with one output for each assertion."""

import re
import shutil
from dataclasses import dataclass, field
from pathlib import Path

from formal.design import Design, Fault
from tercel import tools

HARNESSES = Path(__file__).resolve().parent / "harness"

_INCLUDE = re.compile(r'`include "(.+)"')
_OUTPUT = re.compile(r"^output (\d+) 0 (\S+)\.violated$", re.MULTILINE)


@dataclass(frozen=True)
class Circuit:
    """An AIGER file. Output i is 1 in a cycle in which `assertions[i]` is false."""

    path: Path
    assertions: tuple[str, ...]

    @staticmethod
    def load(stem: Path) -> "Circuit":
        outputs = _OUTPUT.findall(stem.with_suffix(".map").read_text())
        names = tuple(name for _, name in sorted(outputs, key=lambda output: int(output[0])))
        if not names:
            raise tools.FlowError(f"{stem.parent} holds no assertion to check")
        return Circuit(stem.with_suffix(".aig"), names)


@dataclass(frozen=True)
class Bench:
    """A harness, and the design that it instantiates."""

    harness: str
    design: Design
    # Patterns for the wires of the first module that the harness connects as if they were ports.
    # INSTANCE.WIRE is one inside a module below it.
    probes: tuple[str, ...] = ()
    defines: dict[str, int | str] = field(default_factory=dict)
    # Wires that the harness drives instead, such as the outputs of cells that are cut.
    driven: tuple[str, ...] = ()

    def harness_files(self) -> list[Path]:
        files = [HARNESSES / self.harness]
        for path in files:
            files += [HARNESSES / name for name in _INCLUDE.findall(path.read_text())]
        return [*files, HARNESSES / "watch.v"]

    def build(
        self, generated: Path, work: Path, fault: Fault | None = None, induction: int = 0
    ) -> list[Circuit]:
        """The circuit from power-up and, for an induction of some depth, that of its step."""
        for path in self.harness_files():
            shutil.copy(path, work)
        top = self.design.modules[0]
        defines = " ".join(f"-D{name}={value}" for name, value in self.defines.items())
        script = [
            # A probe of the wrong width would shift every field that the harness reads from it.
            'logger -werror "Resizing cell port" -werror "implicitly declared"',
            *self.design.read(generated, work, fault),
            *([f"flatten {top}"] if any("." in probe for probe in self.probes) else []),
            *(f"select -assert-any {top}/w:{p}; expose {top}/w:{p}" for p in self.probes),
            *(f"delete t:{pattern}" for pattern in self.design.cut),
            *(f"select -assert-any {top}/w:{w}; expose -input {top}/w:{w}" for w in self.driven),
            "setundef -undriven -anyseq",
            f"read_verilog -sv -formal -DDESIGN={top} {defines} {self.harness}",
            "hierarchy -check -top harness; proc -norom; flatten; async2sync",
            *([f"delete t:$assert c:{fault.claim} %d"] if fault else []),
            "opt_clean -purge; check -assert; opt_expr -keepdc; wreduce -keepdc",
            "opt_merge t:$mul; opt_clean -purge",
            # Only single gates can be dropped from a word of which an assertion needs one bit.
            "techmap; opt_clean; setundef -anyseq; design -save gates",
            *_written("power_up", grace=0),
        ]
        if induction:
            script += ["design -load gates; setattr -unset init", *_written("step", induction)]
        tools.yosys("\n".join(script), work / "build")
        return [Circuit.load(work / name) for name in ("power_up", "step")[: 1 + bool(induction)]]


def _written(name: str, grace: int) -> list[str]:
    return [
        f"techmap -D GRACE={grace} -map watch.v t:$assert; expose w:*.violated",
        "simplemap; aigmap",
        # With -zinit, a register that has no initial value starts at any.
        f"write_aiger -zinit -map {name}.map {name}.aig",
    ]
