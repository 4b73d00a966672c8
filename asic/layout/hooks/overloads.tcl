# Relieve the few routed nets whose edges are too slow or whose loads are too heavy. The tool's own
# repair needs the global router's trees, which no longer fit the wires. No other cell moves here.

proc overloaded_nets {} {
  with_output_to_variable report {report_check_types -max_slew -max_capacitance -violators}
  return [lsort -unique [lmap {- name} [regexp -all -inline -line {^(\S+) .*VIOLATED} $report] {
    set pin [sta::find_pin $name]
    [expr {[$pin is_top_level_port] ? [$pin term] : $pin}] net
  }]]
}

proc unroute {net} {
  if {$net ne "NULL" && [$net getWire] ne "NULL"} { odb::dbWire_destroy [$net getWire] }
}

# At least `drive`, with a third to spare for the next route. At the slow corner, each unit of
# drive carries about 0.09 pF.
proc drive_for {load_pf drive} {
  while {$drive < 8 && $load_pf > 0.06 * $drive} { incr drive $drive }
  return $drive
}

# The port keeps its net, since that bears its name.
proc buffer_input {outer kind} {
  set name [string map {[ _ ] {} \\ {}} [$outer getName]]
  set added [add_cell $kind $name.cell [lrange [[$outer get1stBTerm] getFirstPinLocation] 1 2]]
  set inner [odb::dbNet_create [block] $name.net]
  foreach pin [list {*}[$outer getITerms] [$added getFirstOutput]] { $pin connect $inner }
  [$added findITerm A] connect $outer
  return $added
}

# Buffers and inverters grow. Any other cell gets a buffer, since a larger one would load its inputs more.
# Returns the cell that needs a place.
proc relieve {overloaded} {
  set load_pf [expr {[$overloaded capacitance [sta::cmd_scene] max] * 1e12}]
  set buffer buf_[drive_for $load_pf 4]
  set net [sta::sta_to_db_net $overloaded]
  set driver [$net getFirstOutput]
  unroute $net
  if {$driver eq "NULL"} { return [buffer_input $net $buffer] }
  set instance [$driver getInst]
  if {![regexp {__((?:clk)?(?:buf|inv)_)([124])$} [[$instance getMaster] getName] -> kind drive]} {
    return [interpose $driver $buffer]
  }
  foreach pin [$instance getITerms] { unroute [$pin getNet] }
  $instance swapMaster [master $kind[drive_for $load_pf [expr {2 * $drive}]]]
  return $instance
}

proc find_room_for {cells} {
  foreach instance $cells { set moves($instance) 1 }
  set others [lmap instance [[block] getInsts] {
    if {[info exists moves($instance)] || [$instance isFixed]} continue
    set instance
  }]
  foreach instance $others { $instance setPlacementStatus FIRM }
  detailed_placement
  foreach instance $others { $instance setPlacementStatus PLACED }
  check_placement
}

proc relieve_all {nets} {
  if {![llength $nets]} return
  global_route -start_incremental
  find_room_for [lmap net $nets { relieve $net }]
  global_route -end_incremental
}
