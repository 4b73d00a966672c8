# The power grid.
resume
source $::env(STEPS)/grid-plan.tcl
pdngen
checkpoint
