# In place of the flow's own repair after the clock tree, which would not know the ports' latency.
source $::env(HOOKS)/common.tcl
estimate_parasitics -placement
figure latency_ns [constrain_with_clock_tree]
repair_design_helper
repair_timing_helper
detailed_placement
check_placement
estimate_parasitics -placement
report_slacks
