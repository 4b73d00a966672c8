"""The wires and delays of a netlist, from the SDF file that OpenSTA writes for it.

Its wires run from cell pin to cell pin through any hierarchy, so the file is a flat netlist too.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

# In picoseconds, of a falling and of a rising edge.
Delay = tuple[int, int]

_ENTRY = re.compile(
    r"\(INSTANCE (?P<instance>\S+)\)"
    r"|\(INTERCONNECT (?P<driver>\S+) (?P<load>\S+) (?P<wire>.*)"
    r"|(?:\(COND (?P<sense>\w+)\s+)?\(IOPATH (?P<input>\S+) (?P<output>\S+) (?P<arc>.*)"
    r"|\(SETUP (?:\((?P<edge>\w+) )?(?P<data>[^\s)]+)\)? \(posedge \w+\) (?P<setup>.*)"
)
# The input's new value for a falling output, and for a rising one.
_INPUT_VALUES = {"positive_unate": ([0], [1]), "negative_unate": ([1], [0])}


class Wire(NamedTuple):
    driver: str
    delay: Delay


@dataclass
class Timing:
    """A pin's name is INSTANCE/PIN, and a port's is its own."""

    wires: dict[str, Wire] = field(default_factory=dict)  # by load
    setups: dict[str, Delay] = field(default_factory=dict)
    # By instance, input and output; then by twice the input's new value plus the output's.
    arcs: dict[tuple[str, str, str], list[int]] = field(
        default_factory=lambda: defaultdict(lambda: [0] * 4)
    )


def label_senses(liberty: str) -> str:
    """An XOR has two arcs from each input, which SDF tells apart only if they have conditions."""
    return re.sub(r'timing_sense\s*:\s*"?(\w+)"?\s*;', r'\g<0> sdf_cond : "\1";', liberty)


@cache
def _delay(values: str) -> Delay:
    """From "(MIN::MAX) (MIN::MAX)" in ns, rising first. One value serves for both edges."""
    maxima = [max(0, round(1000 * float(ns))) for ns in re.findall(r":([^:()]+)\)", values)]
    return maxima[-1], maxima[0]


def read_sdf(text: str) -> Timing:
    timing, instance = Timing(), ""
    for entry in _ENTRY.finditer(text.replace("\\", "")):
        if entry["instance"]:
            instance = entry["instance"]
        elif entry["wire"]:
            timing.wires[entry["load"]] = Wire(entry["driver"], _delay(entry["wire"]))
        elif entry["arc"]:
            arc = timing.arcs[instance, entry["input"], entry["output"]]
            causes = _INPUT_VALUES.get(entry["sense"], ([0, 1], [0, 1]))
            for output, delay in enumerate(_delay(entry["arc"])):
                for cause in causes[output]:
                    arc[2 * cause + output] = max(arc[2 * cause + output], delay)
        else:
            pin, (setup, _) = f"{instance}/{entry['data']}", _delay(entry["setup"])
            fall, rise = timing.setups.get(pin, (0, 0))
            timing.setups[pin] = (
                fall if entry["edge"] == "posedge" else setup,
                rise if entry["edge"] == "negedge" else setup,
            )
    return timing
