# Detailed routing, by far the longest step. The next one mends the last few violations.
resume
source $::env(STEPS)/route-plan.tcl
start_routing all
mend_most
drt::step_end
checkpoint
