# Time a synthesised netlist. Written for OpenSTA 2.0.17 as well as for current releases.
proc report_timing {} {
  foreach liberty $::env(LIBERTIES) { read_liberty $liberty }
  foreach netlist $::env(NETLISTS) { read_verilog $netlist }
  link_design $::env(MODULE)
  # The wire load has no resistance, so this is exact, and the same in every release.
  set_delay_calculator lumped_cap
  source $::env(CONSTRAINTS)
  report_checks -path_delay max -fields {capacitance slew} -digits 3
}

# Old releases would report an error, carry on, and exit with status 0.
if {[catch report_timing message]} {
  puts $message
  exit 1
}
exit 0
