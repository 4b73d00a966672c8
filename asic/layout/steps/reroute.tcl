# Go on until neither antennas nor violations are left. Notches are filled with metal at the end.
resume
source $::env(STEPS)/reroute-plan.tcl
set violations [violations_after $::env(FROM)]
for {set pass 0} {true} {incr pass} {
  set gates [exposed_gates]
  set shorts [lmap violation $violations { if {[is_notch $violation]} continue; set violation }]
  if {$pass == 4 || [dict size $gates] + [llength $shorts] == 0} break
  protect_all $gates
  unroute $violations
  mend shake
  set violations [violations_after $::env(STEP)]
}
foreach violation $violations { if {[is_notch $violation]} { fill_notch $violation } }
figure violations $exposed_nets
checkpoint
