# Add diodes to the antennas that detailed routing left, and connect them.
resume
source $::env(STEPS)/route-plan.tcl
for {set pass 0} {$pass < 5 && [check_antennas] > 0} {incr pass} {
  repair_antennas [cell diode_2] -ratio_margin 20 -diode_only
  pin_access -min_access_points 1
  route_nets unrouted
}
figure violations [check_antennas -report_file antenna-violations.txt]
checkpoint
