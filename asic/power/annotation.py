"""From the simulator's counts to what OpenSTA needs to know of each pin."""

from dataclasses import replace
from typing import NamedTuple

from asic.power.circuit import Circuit
from asic.power.simulator import Activity


class PinActivity(NamedTuple):
    density: float  # toggles a second
    duty: float  # the share of the time at 1


def annotate(circuit: Circuit, activity: Activity) -> dict[str, PinActivity]:
    duration_ps = activity.cycles * circuit.netlist.period_ps
    densities, duties = activity.toggles / duration_ps * 1e12, activity.high_ps / duration_ps
    nodes = list(map(PinActivity, densities.tolist(), duties.tolist()))
    pins = {pin: nodes[node] for pin, node in circuit.nodes.items()}
    # A macro's energy at a clock edge depends on ce and we, which OpenSTA takes to be independent
    # of the clock and of each other. These duties make it charge each read and write as one.
    for memory, reads, writes in zip(
        circuit.memories, activity.reads, activity.writes, strict=True
    ):
        edges = activity.toggles[circuit.nodes[f"{memory.instance}/clk"]] / 2
        for name, part, whole in (("ce", reads + writes, edges), ("we", writes, reads + writes)):
            pin = f"{memory.instance}/{name}"
            pins[pin] = pins[pin]._replace(duty=min(1, float(part / whole)) if whole else 0)
    return pins


def without_glitches(circuit: Circuit, activity: Activity) -> Activity:
    """As if each net but the clock's changed at most once in a cycle."""
    toggles = activity.settled_toggles.copy()
    clock = [circuit.nodes[pin] for pin in circuit.netlist.clock_arrivals]
    toggles[clock] = activity.toggles[clock]
    return replace(activity, toggles=toggles)
