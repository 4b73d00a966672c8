# Put in the stronger cells that `size` chose. No other cell moves, so only their nets lose their wires.

# Returns the cells.
proc put_in_stronger_cells {} {
  set listing [open size-cells.txt]
  set cells [lmap line [split [read -nonewline $listing] \n] {
    lassign [split $line] name master
    set instance [[block] findInst $name]
    foreach pin [$instance getITerms] {
      set net [$pin getNet]
      if {$net ne "NULL" && [$net getWire] ne "NULL"} { odb::dbWire_destroy [$net getWire] }
    }
    $instance swapMaster [[ord::get_db] findMaster $master]
    set instance
  }]
  close $listing
  if {[llength $cells]} { find_room_for $cells }
  return $cells
}

proc find_room_for {cells} {
  set others [lmap instance [[block] getInsts] {
    if {$instance in $cells || [$instance isFixed]} continue
    set instance
  }]
  foreach instance $others { $instance setPlacementStatus FIRM }
  detailed_placement
  foreach instance $others { $instance setPlacementStatus PLACED }
}
