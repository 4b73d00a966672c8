"""From a synthesised netlist to a routed and checked GDS, with OpenROAD.

`make asic-STEP` stops after one step. The steps are `floorplan`, `macros`, `grid`, `place`,
`buffer`, `clock`, `repair`, `global-route`, `access`, `route`, then `mend`, `size` and `antennas`,
which fix the last violations, and `fill`, `extract` and `gds`. Each script in `asic/layout/steps/`
says what it does. The checks `routing`, `timing`, `drc`, `lvs`, `power` and `ir-drop` can run side
by side under `make -j`.

The checks' conditions:

- Timing gives ports 1 ns, counted from the clock tree's mean latency, with a `buf_2` on each input
  and 5 fF on each output. There is no margin for jitter, crosstalk or variation across the die.
- Routing is the router's own check, without layer li1, where no wire lies.
- DRC is Magic's full rules on the GDS, with each macro as a black box. A further check finds our
  metal inside macros. Metal fill and density are left to the whole chip.
- LVS has Netgen compare the extracted GDS with the netlist, wells and supplies included. Macros
  and standard cells are black boxes.
- Function. With its extracted delays, the netlist must compute three transforms as the model does.
- IR drop is static, with every top strap as an ideal supply and no decoupling cells.

`make asic-orfs` writes a `config.mk` with the netlist, macros and power grid for
OpenROAD-flow-scripts. It has not been run there, and lacks this flow's room for the ROMs and its
clock balancing, so expect congestion and more hold buffers.

The stored layout's OpenROAD had a quicker maze search. The original gives the same database for
mkFloatAdder. route-plan.tcl uses a command meant for OpenROAD's developers, so another release may
need it changed.
"""
