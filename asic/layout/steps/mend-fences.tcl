# No diode can reach met1 along a macro's edge, since a rail lies between. A fence on each side of
# the macro's pin makes such a wire climb to a higher layer before it arrives.

proc pin_places {macro} {
  lsort -integer [lmap pin [$macro getITerms] {
    if {[$pin getSigType] in {POWER GROUND}} continue
    lindex [$pin getAvgXY] 1
  }]
}

# The first place beyond x, in the direction of `step`, that is at least a step from every pin.
proc clear_of_pins {places x step} {
  incr x $step
  foreach place [expr {$step > 0 ? $places : [lreverse $places]}] {
    if {abs($place - $x) < abs($step)} { set x [expr {$place + $step}] }
  }
  return $x
}

# The heights between which no row lies, from the macro's edge at a pin outwards.
proc strip_along {macro x y} {
  set box [$macro getBBox]
  set below [expr {$y - [$box yMin] < [$box yMax] - $y}]
  set edge [expr {$below ? [$box yMin] : [$box yMax]}]
  set depths [lmap row [[block] getRows] {
    set span [$row getBBox]
    if {[$span xMin] > $x || [$span xMax] < $x} continue
    set depth [expr {$below ? $edge - [$span yMax] : [$span yMin] - $edge}]
    if {$depth < 0} continue
    set depth
  }]
  set depth [tcl::mathfunc::min {*}$depths]
  return [expr {$below ? [list [expr {$edge - $depth}] $edge] : [list $edge [expr {$edge + $depth}]]}]
}

proc fence_in {pin} {
  lassign [$pin getAvgXY] - x y
  lassign [strip_along [$pin getInst] $x $y] bottom top
  set met1 [[ord::get_db_tech] findLayer met1]
  set room [ord::microns_to_dbu 1.5]
  foreach step [list -$room $room] {
    set left [clear_of_pins [pin_places [$pin getInst]] $x $step]
    odb::dbObstruction_create [block] $met1 $left $bottom [expr {$left + [$met1 getWidth]}] $top
  }
}

proc remove_fences {} {
  foreach fence [[block] getObstructions] { odb::dbObstruction_destroy $fence }
}
