# Repair what the real wires have made too slow, too heavy or too large an antenna.
# Routing moves wires, and so can make new faults. This goes on until none is left.
source $::env(HOOKS)/common.tcl
source $::env(HOOKS)/overloads.tcl
source $::env(HOOKS)/twin-drivers.tcl

proc read_real_wires {} {
  write_db $::env(OBJECTS_DIR)/mending.odb
  exec $::env(OPENROAD_EXE) -no_init -no_splash -exit $::env(HOOKS)/extract.tcl 2>@1
  read_spef $::env(OBJECTS_DIR)/mending.spef
  credit_twin_drivers
}

# The repair leaves a made-up wire on each unrouted net, which the router would trust.
proc add_diodes {} {
  set unrouted [lmap net [[block] getNets] { if {[$net getWire] eq "NULL"} { set net } else continue }]
  repair_antennas [cell diode_2] -ratio_margin 10
  foreach net $unrouted { unroute $net }
}

remove_fillers
set_propagated_clock CLK
for {set round 0} {$round < 8} {incr round} {
  read_real_wires
  set overloads [overloaded_nets]
  set antennas [check_antennas]
  puts "Round $round: [llength $overloads] overloads, $antennas antennas, slack [sta::worst_slack -max] ns"
  if {[llength $overloads] + $antennas == 0} break
  relieve_all $overloads
  add_diodes
  detailed_route -min_access_points 1 -verbose 1 -output_drc $::env(REPORTS_DIR)/5_route_drc.rpt
}
# The stub of a row beside a macro is too short for a tap, so fillers there would leave a floating well.
foreach row [[block] getRows] { if {[$row getSiteCount] < 10} { odb::dbRow_destroy $row } }
filler_placement $::env(FILL_CELLS)
# The supplies would not be connected to a cell that must not be touched.
foreach instance [[block] getInsts] { $instance setDoNotTouch 0 }
