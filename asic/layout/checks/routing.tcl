# The violations that the router left, and the antennas, checked afresh on the finished layout.
source $::env(HOOKS)/common.tcl
read_db $::env(RESULTS)/6_final.odb
if {![design_is_routed]} { error "the layout has unrouted nets" }

proc contents {path} {
  set file [open $path]
  try { return [read $file] } finally { close $file }
}

figure violations [regexp -all {violation type} [contents $::env(REPORTS)/5_route_drc.rpt]]
figure antennas [check_antennas -report_file antenna-violations.txt]
set lengths [regexp -all -inline {Total wire length = (\d+) um} [contents route.log][contents mend.log]]
figure wire_mm [expr {round([lindex $lengths end] / 1000.0)}]
