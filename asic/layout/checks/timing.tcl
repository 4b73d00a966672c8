# Setup and hold at one corner, with the extracted wires.
source $::env(HOOKS)/common.tcl
source $::env(HOOKS)/twin-drivers.tcl
foreach liberty [lsort [glob $::env(PLATFORM)/*-$::env(CORNER).lib]] { read_liberty $liberty }
read_db $::env(RESULTS)/6_final.odb
read_spef $::env(RESULTS)/6_final.spef
figure period_ns $::env(PERIOD_NS)
figure clock_latency_ns [constrain_with_clock_tree]
write_sdc -no_timestamp $::env(CORNER).sdc
credit_twin_drivers
report_checks -path_delay min_max -format full_clock_expanded -fields {fanout capacitance slew} -digits 3
report_check_types -max_slew -max_capacitance -min_period -min_pulse_width -violators

report_slacks
figure setup_violations [sta::endpoint_violation_count max]
figure hold_violations [sta::endpoint_violation_count min]
figure slew_violations [sta::max_slew_violation_count]
figure capacitance_violations [sta::max_capacitance_violation_count]
