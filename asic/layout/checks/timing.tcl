# Setup and hold at one corner, with the extracted wires.
read_libraries $::env(CORNER)
read_db final.odb
constrain
use_clock_tree {read_spef final.spef}
report_checks -path_delay min_max -format full_clock_expanded -fields {fanout capacitance slew} -digits 3
report_check_types -max_slew -max_capacitance -min_period -min_pulse_width -violators

figure clock_latency_ns $clock_latency
figure setup_slack_ns [sta::worst_slack -max]
figure hold_slack_ns [sta::worst_slack -min]
figure setup_violations [sta::endpoint_violation_count max]
figure hold_violations [sta::endpoint_violation_count min]
figure slew_violations [sta::max_slew_violation_count]
figure capacitance_violations [sta::max_capacitance_violation_count]
