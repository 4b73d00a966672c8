# Mending moves wires, and so makes new antennas. Mend those too, and search harder for what is left.
resume
source $::env(STEPS)/mend-plan.tcl
protect_all [exposed_gates]
mend mend_rest
checkpoint
