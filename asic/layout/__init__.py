"""From a synthesised netlist to a routed and checked GDS, in OpenROAD-flow-scripts (ORFS).

`make asic-STEP` stops after one step. `floorplan`, `place`, `buffer`, `clock`, `global-route`,
`route`, `reroute`, `mend` and `finish` are ORFS's own stages, with the settings of orfs.py and the
scripts in hooks/. Each script says why it is there. The checks `routing`, `timing`, `gds`, `drc`,
`lvs`, `power` and `ir-drop` are in checks/, and can run side by side under `make -j`.

The steps use the slow corner's library, and a period longer by orfs.py's BUILD_SLOWDOWN: that is
PERIOD_NS in config.mk.

The checks' conditions:

- Timing gives ports 1 ns, counted from the clock tree's mean latency, with a `buf_2` on each input
  and 5 fF on each output. There is no margin for jitter, crosstalk or variation across the die.
- Routing is the router's own last report.
- DRC is Magic's full rules on the GDS, with each macro as a black box. A further check finds our
  metal inside macros. Metal fill and density are left to the whole chip.
- LVS has Netgen compare the extracted GDS with the netlist, wells and supplies included. Macros
  and standard cells are black boxes. Magic's one warning is about the library's own diode.
- Function. With its extracted delays, the netlist must do asic/power's work as the model does.
- IR drop is static, with every top strap as an ideal supply and no decoupling cells.
"""
