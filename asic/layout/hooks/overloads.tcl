# Relieve the few routed nets whose edges are too slow or whose loads are too heavy. The tool's own
# repair needs the global router's trees, which no longer fit the wires. No other cell moves here.

proc overloaded_drivers {} {
  with_output_to_variable report {report_check_types -max_slew -max_capacitance -violators}
  set drivers [lmap {- name} [regexp -all -inline -line {^(\S+) .*VIOLATED} $report] {
    [[sta::sta_to_db_pin [sta::find_pin $name]] getNet] getFirstOutput
  }]
  return [lsearch -all -inline -not [lsort -unique $drivers] NULL]
}

proc unroute {net} {
  if {$net ne "NULL" && [$net getWire] ne "NULL"} { odb::dbWire_destroy [$net getWire] }
}

# Buffers and inverters grow. Any other cell gets a buffer, since a larger one would load its inputs more.
# Returns the cell that needs a place.
proc relieve {driver} {
  set instance [$driver getInst]
  if {[regexp {__((?:clk)?(?:buf|inv)_)([124])$} [[$instance getMaster] getName] -> kind drive]} {
    foreach pin [$instance getITerms] { unroute [$pin getNet] }
    $instance swapMaster [master $kind[expr {2 * $drive}]]
    return $instance
  }
  unroute [$driver getNet]
  return [interpose $driver buf_4]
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

proc relieve_all {drivers} {
  if {![llength $drivers]} return
  global_route -start_incremental
  find_room_for [lmap driver $drivers { relieve $driver }]
  global_route -end_incremental
}
