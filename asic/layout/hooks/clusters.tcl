# Share the sinks of a large net out among several drivers, by where they lie.

proc sinks_of {net} { return [lmap pin [$net getITerms] { if {[$pin isInputSignal]} { set pin } else continue }] }

# Each sink is a list of x, y and the pin.
proc spans_um {sinks} {
  return [lmap axis {0 1} {
    set along [lsort -integer [lmap sink $sinks { lindex $sink $axis }]]
    ord::dbu_to_microns [expr {[lindex $along end] - [lindex $along 0]}]
  }]
}

# The pins' own, and that of a tree of wires through points that are spread evenly.
proc load_ff {sinks} {
  lassign [spans_um $sinks] width height
  set count [llength $sinks]
  return [expr {1.9 * $count + 0.17 * max($width + $height, 0.8 * sqrt($count * $width * $height))}]
}

proc placed {pins} { return [lmap pin $pins { list {*}[place_of $pin] $pin }] }

# Cut across the longer side until a cell of drive 4 can take each part.
proc clusters {sinks} {
  set parts [expr {int(ceil([load_ff $sinks] / 130.0))}]
  if {$parts == 1} { return [list $sinks] }
  lassign [spans_um $sinks] width height
  set sinks [lsort -integer -index [expr {$height > $width}] $sinks]
  set cut [expr {max(1, [llength $sinks] * ($parts / 2) / $parts)}]
  return [concat [clusters [lrange $sinks 0 $cut-1]] [clusters [lrange $sinks $cut end]]]
}

proc centre_of {sinks} {
  return [lmap axis {0 1} {
    expr {[tcl::mathop::+ {*}[lmap sink $sinks { lindex $sink $axis }]] / [llength $sinks]}
  }]
}

proc connect_all {sinks net} {
  foreach sink $sinks {
    [lindex $sink 2] disconnect
    [lindex $sink 2] connect $net
  }
}
