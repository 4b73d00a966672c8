"""Gate-level simulation with delays, and power from the activity that it counts.

The flow simulates every cell with OpenSTA's delays, from a random state, on workload.py's data. One
bit that differs from the model stops it. OpenSTA then prices each pin's activity, with four
corrections: the macros' reads and writes are counted, their outputs keep their activity, the ideal
clock gets a slew of 0.1 ns, and the net of `CLK` is added. Tests compare the toggle counts with
Icarus's, and OpenSTA's prices with CV².

- Figures before layout lack the clock tree and long wires, and are too low. Use them to compare
  designs.
- A pulse shorter than a cell's delay costs nothing, and a longer one a full swing.
- A macro's energy does not depend on data. Its library lists that for both `vdd` and `vss`, and
  OpenSTA adds the two, so the SRAM's share may be twice too high.
- Each figure is of one input and one power-up state. A key's small coefficients switch less in the
  first stage than random values would.
- There are no pads. Leakage grows steeply with temperature.
"""
