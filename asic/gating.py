"""Clock gating: registers that share an enable lose their multiplexers and share a gate.

A top level with AXI also gets one gate in front of everything, which closes while it is idle.
"""

from collections import defaultdict

from asic.equivalence import CLOCK, RESET
from asic.netlist import Bit, Cell, Netlist, pins
from asic.pdk import CLOCK_GATE, LIBRARY, ROOT_GATE

# A gate pays for its area from two bits on, but each also starts a branch of the clock tree.
FEWEST_BITS = 8
# bsv/bus/ClockRequest.bsv drives this wire.
CLOCK_NEEDED = "clock_needed_PROBE"

# For simulation cycle by cycle, where a clock is high in the cycles that it ends with an edge. The
# root gate stays open there, since it stops registers that the RTL lets run on.
CELL_MODELS = f"""
module {CLOCK_GATE} (input CLK, input GATE, output GCLK);
  assign GCLK = CLK & GATE;
endmodule
module {ROOT_GATE} (input CLK, input GATE, output GCLK);
  assign GCLK = CLK;
endmodule
module {LIBRARY}__buf_2 (input A, output X);
  assign X = A;
endmodule
"""
FLIP_FLOP_MODEL = r"""
module \$_DFF_P_ (input C, input D, output Q);
  \$_FF_ _TECHMAP_REPLACE_ (.D(C ? D : Q), .Q(Q));
endmodule
"""


def gate_clocks(netlist: Netlist) -> None:
    sharing: dict[tuple[Bit, Bit, bool], list[Cell]] = defaultdict(list)
    for cell in netlist.cells.values():
        if cell["type"] == "$dffe":
            (clock,), (enable,) = cell["connections"]["CLK"], cell["connections"]["EN"]
            sharing[clock, enable, int(cell["parameters"]["EN_POLARITY"], 2) == 1].append(cell)
    for (clock, enable, active_high), registers in sharing.items():
        if sum(len(register["connections"]["Q"]) for register in registers) < FEWEST_BITS:
            continue
        gated = netlist.new_net()
        opens = enable if active_high else netlist.gate("$_NOT_", A=enable)
        netlist.add(CLOCK_GATE, {"CLK": [clock], "GATE": [opens]}, {"GCLK": [gated]})
        for register in registers:
            register["type"] = "$dff"
            register["connections"]["CLK"] = [gated]
            del register["connections"]["EN"], register["port_directions"]["EN"]
            del register["parameters"]["EN_POLARITY"]


def gate_whole_core(netlist: Netlist) -> None:
    """Does nothing to a module that does not say when it needs its clock."""
    if not (needed := netlist.wire(CLOCK_NEEDED)):
        return
    (clock,), (running,) = netlist.wire(CLOCK), netlist.wire(RESET)
    gated = netlist.new_net()
    for cell in netlist.cells.values():
        for _, bits in pins(cell, "input"):
            bits[:] = [gated if bit == clock else bit for bit in bits]
    opens = netlist.gate("$_ORNOT_", A=needed[0], B=running)
    netlist.add(ROOT_GATE, {"CLK": [clock], "GATE": [opens]}, {"GCLK": [gated]})
