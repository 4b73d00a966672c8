"""Clock gating: registers that share an enable lose their multiplexers and share a gate."""

from collections import defaultdict

from asic.netlist import Bit, Cell, Netlist
from asic.pdk import CLOCK_GATE

# A gate pays for its area from two bits on, but each also starts a branch of the clock tree.
FEWEST_BITS = 8

# For simulation cycle by cycle, where a clock is high in the cycles that it ends with an edge.
CLOCK_GATE_MODEL = f"""
module {CLOCK_GATE} (input CLK, input GATE, output GCLK);
  assign GCLK = CLK & GATE;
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
