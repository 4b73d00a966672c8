# Mending and sizing move wires, and so make new antennas. Go on until neither they nor violations are left.
resume
source $::env(STEPS)/antennas-cells.tcl
set resized [put_in_stronger_cells]
source $::env(STEPS)/antennas-plan.tcl
set violations [violations_after mend]
if {[llength $resized]} {
  set lacks_access 1
  set violations [mend_and_list]
}
for {set pass 0} {true} {incr pass} {
  set gates [exposed_gates]
  if {$pass == 4 || [dict size $gates] + [llength $violations] == 0} break
  protect_at_gates $gates
  unroute $violations
  set violations [mend_and_list]
}
remove_fences
figure violations $exposed_nets
checkpoint
