# Give a routed net a diode: find it a free place, and draw a stub of met1 to it.
set diode_master [[ord::get_db] findMaster [cell diode_2]]

# The spans that cells take, by the height of their row, and a diode of each orientation.
foreach instance [[block] getInsts] {
  set box [$instance getBBox]
  lappend taken([$box yMin]) [list [$box xMin] [$box xMax]]
  if {[$instance getMaster] eq $diode_master} { set model_diode([$instance getOrient]) $instance }
}

# Finding all access points anew takes minutes, so a diode copies those of one that stands alike.
set lacks_access 0
proc copy_access {diode} {
  if {![info exists ::model_diode([$diode getOrient])]} { return [set ::lacks_access 1] }
  set model $::model_diode([$diode getOrient])
  $diode setPinAccessIdx [$model getPinAccessIdx]
  set pin [$diode findITerm DIODE]
  $pin setAccessPoint {*}[[$pin getMTerm] getMPins] {*}[[$model findITerm DIODE] getPrefAccessPoints]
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
  copy_access $diode
  set width [$::diode_master getWidth]
  lappend ::taken($bottom) [list $left [expr {$left + $width}]]
  return [list [expr {$left + $width / 2}] $pin_y]
}

# From a diode's pin, straight across whatever lies between: the router then mends the shorts.
# It ends on `wire`, on a `cell`'s pin or on a `macro`'s.
proc draw_stub {net from to end} {
  set contact [[ord::get_db_tech] findVia L1M1_PR_MR]
  set corner [list [lindex $to 0] [lindex $from 1]]
  set stub [odb::dbWireEncoder]
  $stub append [$net getWire]
  $stub newPath [[ord::get_db_tech] findLayer li1] ROUTED
  $stub addPoint {*}$from
  $stub addTechVia $contact
  if {$corner ne $from} { $stub addPoint {*}$corner }
  if {$to ne $corner} {
    $stub newPath [[ord::get_db_tech] findLayer met1] ROUTED
    $stub addPoint {*}$corner
    if {$end eq "macro"} { $stub addPoint {*}$to 0 } else { $stub addPoint {*}$to }
  }
  if {$end eq "cell"} { $stub addTechVia $contact }
  $stub end
}

# This and the next two return the point of the new diode's pin.
proc add_diode_at {net point {end wire}} {
  set pin [place_diode $net {*}$point]
  draw_stub $net $pin $point $end
  return $pin
}

proc add_diode_at_gate {gate} {
  set net [$gate getNet]
  if {[[$gate getInst] isBlock]} { return [add_diode_at $net [lrange [$gate getAvgXY] 1 2] macro] }
  lassign [[lindex [$gate getPrefAccessPoints] 0] getPoint] x y
  lassign [[$gate getInst] getLocation] left bottom
  return [add_diode_at $net [list [incr x $left] [incr y $bottom]] cell]
}

proc add_diode_under_met1 {net} {
  lassign [longest_on_met1 $net] left right y
  set pin [place_diode $net [expr {($left + $right) / 2}] $y]
  draw_stub $net $pin [list [clamp [lindex $pin 0] $left $right] $y] wire
  return $pin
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
