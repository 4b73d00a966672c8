# Mending moves wires, and so makes new antennas. Go on until neither they nor violations are left.
resume
source $::env(STEPS)/mend-plan.tcl
set gates [exposed_gates]
for {set pass 0} {$pass == 0 || ($pass < 5 && [dict size $gates])} {incr pass} {
  mend $gates mend_rest
  set gates [exposed_gates]
}
figure violations $exposed_nets
checkpoint
