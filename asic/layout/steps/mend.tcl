# Mend the antennas and most of the violations that detailed routing left.
resume
source $::env(STEPS)/mend-plan.tcl
mend [exposed_gates] mend_some
checkpoint
