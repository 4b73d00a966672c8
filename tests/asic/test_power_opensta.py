"""OpenSTA's power for a small Sky130 netlist, against sums made by hand from the liberty files."""

import os
import re

import pytest

from asic.design import MACROS
from asic.pdk import CLOCK_GATE, LIBRARY, WIRE_FF_PER_SINK, Pdk, liberty_name
from asic.power.annotation import annotate
from asic.power.circuit import Circuit
from asic.power.opensta import SUPPLY_VOLTS, Analysis
from asic.power.simulator import GateSimulator
from tercel import tools

PERIOD_NS, CYCLES = 8, 64
NETLIST = f"""
module top(CLK, ce, we, din, y);
  input CLK, ce, we, din;
  output y;
  wire [31:0] word;
  {LIBRARY}__conb_1 tie(.HI(high), .LO(low));
  {CLOCK_GATE} gate(.CLK(CLK), .GATE(ce), .GCLK(gated));
  {MACROS[7]} macro(.clk(gated), .rstb(high), .ce(ce), .we(we), .addr({{{",".join(["low"] * 7)}}}),
    .wmask({{high, high, high, high}}), .din({{{",".join(["din"] * 32)}}}), .dout(word));
  {LIBRARY}__inv_2 first(.A(word[3]), .Y(between));
  {LIBRARY}__inv_2 second(.A(between), .Y(y));
endmodule
"""


@pytest.fixture(scope="module")
def sky130():
    pdk = Pdk(os.environ.get("PDK", ""))
    if problems := tools.missing("openroad") + pdk.missing(liberty_name()):
        pytest.skip(problems[0])
    return pdk


@pytest.fixture(scope="module")
def power(sky130, tmp_path_factory):
    """Of eight cycles, one writes the opposite of the last word, two read it, and five rest."""
    analysis = Analysis(sky130, [MACROS[7]], tmp_path_factory.mktemp("power") / "with space")
    analysis.use_netlist("top", NETLIST, PERIOD_NS)
    circuit = Circuit(analysis.timed_netlist())
    simulator = GateSimulator(circuit)
    for _ in range(2):
        start = simulator.activity()
        for cycle in range(CYCLES):
            simulator.cycle(ce=cycle % 8 < 3, we=cycle % 8 == 0, din=cycle // 8 % 2)
    pins = annotate(circuit, simulator.activity() - start)
    return analysis.power(circuit.netlist, {"run": pins})["run"]


def picojoules_in_eight_cycles(watts):
    return watts * 8 * PERIOD_NS * 1000


def picofarads(pdk, cell, pin):
    pattern = rf'cell \("{cell}"\).*?pin \("{pin}"\).*?rise_capacitance : ([\d.]+)'
    pin_pf = float(re.search(pattern, pdk.text(liberty_name()), re.DOTALL)[1])
    return pin_pf + WIRE_FF_PER_SINK / 1000


def test_every_pin_is_annotated(power):
    assert power.annotated_pins == power.pins > 80


def test_a_net_behind_a_macro_costs_half_cv2_a_toggle(power, sky130):
    expected = picofarads(sky130, f"{LIBRARY}__inv_2", "A") * SUPPLY_VOLTS**2 / 2
    found = picojoules_in_eight_cycles(power.instances["first"].switching)
    assert found == pytest.approx(expected, rel=0.01)


def test_the_clocks_own_net_is_counted(power, sky130):
    expected = 8 * picofarads(sky130, CLOCK_GATE, "CLK") * SUPPLY_VOLTS**2
    found = picojoules_in_eight_cycles(power.instances["CLK"].switching)
    assert found == pytest.approx(expected, rel=0.01)


def test_a_macro_behind_a_clock_gate_pays_for_each_access(power, sky130):
    def energy(condition):
        value = r'.*?values[^"]*"([\d.]+)'
        tables = f'when : "{condition}";.*?rise_power{value}.*?fall_power{value}'
        rails = re.findall(tables, sky130.macro_liberty(MACROS[7]), re.DOTALL)
        return sum(float(pj) for rail in rails for pj in rail)

    found = picojoules_in_eight_cycles(power.instances["macro"].internal)
    assert found == pytest.approx(energy("we&ce") + 2 * energy("!we&ce"), rel=0.01)
