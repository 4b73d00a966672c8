# Detailed routing, by far the longest step.
resume
source $::env(STEPS)/route-plan.tcl
route_nets all
checkpoint
