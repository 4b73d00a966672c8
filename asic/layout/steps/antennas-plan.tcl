# Give a routed net a diode: find it a free place, and draw a stub of met1 to it.
set diode_master [[ord::get_db] findMaster [cell diode_2]]

# The spans that cells take, by the height of their row.
foreach instance [[block] getInsts] {
  set box [$instance getBBox]
  lappend taken([$box yMin]) [list [$box xMin] [$box xMax]]
}

proc clamp {value low high} { return [expr {min(max($value, $low), $high)}] }

# Where a diode would fit in each gap of a row, as near to x as it can.
proc free_places {row x} {
  set box [$row getBBox]
  set width [$::diode_master getWidth]
  set x [expr {$x - ($x - [$box xMin]) % [$row getSpacing]}]
  set places {}
  set from [$box xMin]
  foreach span [lsort -integer -index 0 [list {*}$::taken([$box yMin]) [list [$box xMax] 0]]] {
    set to [expr {min([lindex $span 0], [$box xMax]) - $width}]
    if {$to >= $from} { lappend places [clamp $x $from $to] }
    set from [expr {max($from, [lindex $span 1])}]
    if {[lindex $span 0] >= [$box xMax]} break
  }
  return $places
}

# Returns the point of the diode's pin that is nearest to x and y. A stub that leaves its row has to
# climb over a rail, so the row at y is much preferred.
proc place_diode {net x y} {
  set rail [ord::microns_to_dbu 0.51]
  set places {}
  foreach row [[block] getRows] {
    set box [$row getBBox]
    set pin_y [clamp $y [expr {[$box yMin] + $rail}] [expr {[$box yMax] - $rail}]]
    if {abs($pin_y - $y) > 5 * [$box dy]} continue
    foreach left [free_places $row $x] {
      lappend places [list [expr {abs($left - $x) + 20 * abs($pin_y - $y)}] $row $left $pin_y]
    }
  }
  lassign [lindex [lsort -integer -index 0 $places] 0] - row left pin_y
  set bottom [[$row getBBox] yMin]
  set diode [odb::dbInst_create [block] $::diode_master ANTENNA_AT_${left}_$bottom]
  $diode setOrient [$row getOrient]
  $diode setLocation $left $bottom
  $diode setPlacementStatus FIRM
  [$diode findITerm DIODE] connect $net
  set width [$::diode_master getWidth]
  lappend ::taken($bottom) [list $left [expr {$left + $width}]]
  return [list [expr {$left + $width / 2}] $pin_y]
}

proc contact {} { return [[ord::get_db_tech] findVia L1M1_PR_MR] }

# Straight across whatever lies between: the router then mends the shorts. The caller ends it.
proc start_stub {net from_x from_y to_x to_y} {
  set stub [odb::dbWireEncoder]
  $stub append [$net getWire]
  $stub newPath [[ord::get_db_tech] findLayer li1] ROUTED
  $stub addPoint $from_x $from_y
  $stub addTechVia [contact]
  if {$to_x != $from_x} { $stub addPoint $to_x $from_y }
  if {$to_y != $from_y} { $stub addPoint $to_x $to_y }
  return $stub
}

proc add_diode_at_gate {gate} {
  lassign [[lindex [$gate getPrefAccessPoints] 0] getPoint] x y
  lassign [[$gate getInst] getLocation] left bottom
  set pin [list [incr x $left] [incr y $bottom]]
  set stub [start_stub [$gate getNet] {*}[place_diode [$gate getNet] {*}$pin] {*}$pin]
  $stub addTechVia [contact]
  $stub end
}

# The left and right ends, and the height, of a net's longest run on met1.
proc longest_on_met1 {net} {
  set decoder [odb::dbWireDecoder]
  $decoder begin [$net getWire]
  set runs {}
  set last {}
  while {[set operation [$decoder next]] != $odb::dbWireDecoder_END_DECODE} {
    if {$operation != $odb::dbWireDecoder_POINT} {
      set last {}
      continue
    }
    lassign [$decoder getPoint] x y
    if {$last ne "" && [[$decoder getLayer] getName] eq "met1"} {
      lappend runs [list [expr {abs($x - $last)}] {*}[lsort -integer [list $x $last]] $y]
    }
    set last $x
  }
  return [lrange [lindex [lsort -integer -index 0 $runs] end] 1 end]
}

proc add_diode_under_met1 {net} {
  lassign [longest_on_met1 $net] left right y
  lassign [place_diode $net [expr {($left + $right) / 2}] $y] pin_x pin_y
  [start_stub $net $pin_x $pin_y [clamp $pin_x $left $right] $y] end
}
