"""Coverage probes for a copy of the Verilog, and what they leave behind.

Verilator counts lines. Its toggle coverage costs a branch for every bit and takes one edge for
both, so these probes gather each signal's rising and falling edges a word at a time.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from verification.design import Module

# With random values at power-up, a constant bit would seem to toggle.
VERILATOR_OPTIONS = "--coverage-line --x-initial 0"

_TOGGLES = "toggles.txt"
# Signatures reach little of its tables, so its own bench counts too. That never closes its model.
_ON_A_BENCH = "mkSampler"


@dataclass
class Edges:
    """A signal's bits that rose, and those that fell, in any instance of its module."""

    width: int = 0
    rose: int = 0
    fell: int = 0

    @property
    def untoggled(self) -> set[int]:
        return {bit for bit in range(self.width) if not (self.rose & self.fell) >> bit & 1}


def with_probes(module: Module, output: Path) -> str:
    """The module's text, line for line, and then probes on its ports and registers."""
    signals = sorted({*module.ports, *module.registers} - {"CLK", "clk"})
    clock = "CLK" if "CLK" in module.ports else "clk"
    lines = ["// verilator coverage_off", "integer probes;"]
    for x in signals:
        lines += [
            f"reg [{module.top_bits[x]}:0] {x}_was, {x}_rose, {x}_fell;",
            f"always @(posedge {clock}) begin",
            f"  {x}_rose = {x}_rose | {x} & ~{x}_was; {x}_fell = {x}_fell | ~{x} & {x}_was;",
            f"  {x}_was = {x};",
            "end",
        ]
    lines += ["final begin", f'  probes = $fopen("{output / _TOGGLES}", "a");']
    lines += [
        f'  $fdisplay(probes, "{module.name} {x} %b %b", {x}_rose, {x}_fell);' for x in signals
    ]
    lines.append("  $fclose(probes);")
    if_top = f'if ($sformatf("%m") == "TOP.{module.name}")'
    if module.name.startswith("mkTercel") or module.name == _ON_A_BENCH:
        now = "std::to_string(std::chrono::steady_clock::now().time_since_epoch().count())"
        path = f'(\\"{output}/\\" + {now} + \\".dat\\").c_str()'
        lines.append(f'  {if_top} $c("Verilated::threadContextp()->coveragep()->write({path});");')
    lines.append("end")
    if module.name == _ON_A_BENCH:
        at_exit = "{ static auto *top = vlSymsp->__Vm_modelp; std::atexit([] { top->final(); }); }"
        lines.append(f'initial {if_top} $c("{at_exit}");')
    return module.text.replace("endmodule", "\n".join([*lines, "endmodule"]))


def read_toggles(output: Path) -> dict[str, dict[str, Edges]]:
    """By module and signal."""
    modules: dict[str, dict[str, Edges]] = defaultdict(lambda: defaultdict(Edges))
    for line in (output / _TOGGLES).read_text().splitlines():
        module, signal, rose, fell = line.split()
        edges = modules[module][signal]
        edges.width = max(edges.width, len(rose))
        edges.rose |= int(rose, 2)
        edges.fell |= int(fell, 2)
    return modules


def read_lines(output: Path) -> dict[str, dict[int, bool]]:
    """By module and line: whether every block on that line ran."""
    points: dict[tuple[str, ...], int] = defaultdict(int)
    for path in output.glob("*.dat"):
        for point, count in re.findall(r"^C '(.*)' (\d+)$", path.read_text(), re.MULTILINE):
            keys = dict(re.findall("\x01([^\x02]+)\x02([^\x01]*)", point))
            # The else that an `if` leaves out has no lines.
            if "S" in keys:
                points[Path(keys["f"]).stem, keys["S"], keys["n"], keys["o"]] += int(count)
    modules: dict[str, dict[int, bool]] = defaultdict(dict)
    for (module, spans, *_), count in points.items():
        for first, last in re.findall(r"(\d+)(?:-(\d+))?", spans):
            for line in range(int(first), int(last or first) + 1):
                modules[module][line] = modules[module].get(line, True) and count > 0
    return modules
