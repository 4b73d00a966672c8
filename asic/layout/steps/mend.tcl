# Mend the antennas and most of the violations that detailed routing left.
resume
source $::env(STEPS)/mend-plan.tcl
protect_all [exposed_gates]
mend
checkpoint
