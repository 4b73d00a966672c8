# Jumpers would save diodes, but the detailed router does not keep them.
source $::env(HOOKS)/common.tcl
report_slacks
repair_antennas [cell diode_2] -iterations 4 -ratio_margin 30 -diode_only
check_placement
