# Find antennas, give them diodes, and mend all violations. The tool's own repair would route each
# such net anew, which makes antennas of its neighbours. Here the net only gains a stub.
source $::env(STEPS)/route-plan.tcl
source $::env(STEPS)/mend-diodes.tcl

# Sky130 allows a ratio of 400 without a diode, 2774 with one, and 174 more for each further one.
proc diodes_needed {ratio allowed} {
  return [expr {($allowed < 2774) + max(0, int(ceil((1.05 * $ratio - max($allowed, 2774)) / 174)))}]
}

# For each gate with too large an antenna: the lowest layer on which it has one, and the diodes it lacks.
proc exposed_gates {} {
  set ::exposed_nets [check_antennas -report_file antenna-violations.txt]
  if {$::exposed_nets == 0} { return {} }
  set gates {}
  set report [open antenna-violations.txt]
  while {[gets $report line] >= 0} {
    regexp {Pin: +(\S+)} $line -> name
    regexp {Layer: +(\S+)} $line -> layer
    regexp {Partial area ratio: +(\S+)} $line -> ratio
    if {[regexp {Required ratio: +(\S+).*VIOLATED} $line -> allowed]} {
      if {![dict exists $gates $name]} { dict set gates $name [list $layer 1] }
      lassign [dict get $gates $name] lowest count
      dict set gates $name [list $lowest [expr {max($count, [diodes_needed $ratio $allowed])}]]
    }
  }
  close $report
  return $gates
}

proc protect {gate layer count} {
  set net [$gate getNet]
  # A stub that the router lifts to met2 comes too late for an antenna on met1.
  set last [expr {$layer eq "met1" ? [add_diode_under_met1 $net] : [add_diode_at_gate $gate]}]
  while {[incr count -1]} { set last [add_diode_at $net $last] }
}

proc mend {gates finish} {
  dict for {name need} $gates { protect [[block] findITerm $name] {*}$need }
  check_placement
  if {$::lacks_access} { pin_access -min_access_points 1 }
  start_routing unrouted
  mend_most 0
  $finish
  drt::step_end
  # The router now keeps its own copy of the wires, and only `pin_access` makes it read new stubs.
  set ::lacks_access 1
}
