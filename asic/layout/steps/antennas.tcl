# Mending moves wires, and so makes new antennas. Go on until neither they nor violations are left.
resume
source $::env(STEPS)/antennas-plan.tcl
set violations [violations_after $::env(FROM)]
for {set pass 0} {true} {incr pass} {
  set gates [exposed_gates]
  set shorts [lmap violation $violations { if {[is_notch $violation]} continue; set violation }]
  if {$pass == 4 || [dict size $gates] + [llength $shorts] == 0} break
  protect_at_gates $gates
  unroute $violations
  mend
  set violations [violations_after $::env(STEP)]
}
foreach violation $violations { if {[is_notch $violation]} { fill_notch $violation } }
figure violations $exposed_nets
checkpoint
