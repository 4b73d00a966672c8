# The violations that the router left, and the antennas, checked afresh on the finished layout.
source $::env(HOOKS)/common.tcl
read_db $::env(RESULTS)/6_final.odb
if {![design_is_routed]} { error "the layout has unrouted nets" }

set report [open $::env(REPORTS)/5_route_drc.rpt]
figure violations [regexp -all {violation type} [read $report]]
close $report
figure antennas [check_antennas -report_file antenna-violations.txt]
with_output_to_variable summary {report_wire_length -detailed_route -summary}
set lengths [regexp -all -inline {[\d.]+(?=um)} $summary]
figure wire_mm [expr {round([tcl::mathop::+ {*}$lengths] / 1000)}]
