# Find antennas, give them diodes, and mend all violations. The tool's own repair would route each
# such net anew, which makes antennas of its neighbours. Here the net only gains a stub.
source $::env(STEPS)/route-plan.tcl
source $::env(STEPS)/mend-diodes.tcl
source $::env(STEPS)/mend-fences.tcl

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
  if {$layer eq "met1" && [[$gate getInst] isBlock]} {
    fence_in $gate
    set layer met2
  }
  # A stub that the router lifts to met2 comes too late for an antenna on met1.
  set last [expr {$layer eq "met1" ? [add_diode_under_met1 $net] : [add_diode_at_gate $gate]}]
  while {[incr count -1]} { set last [add_diode_at $net $last] }
}

proc protect_all {gates} {
  dict for {name need} $gates { protect [[block] findITerm $name] {*}$need }
}

# Clearing the one cell of the grid around each violation shakes it loose. This ends when several
# tries have changed nothing.
proc shake {} {
  route_pass violating 5 1 8 64
  set unchanged 0
  for {set pass 1} {$pass <= 60 && [drt::detailed_route_num_drvs] > 0 && $unchanged < 6} {incr pass} {
    set before [drt::detailed_route_num_drvs]
    route_pass violating 5 $pass 16 32
    if {[drt::detailed_route_num_drvs] > 0} { route_pass all 1 0 16 [expr {32 << $pass % 3}] }
    set unchanged [expr {[drt::detailed_route_num_drvs] == $before ? $unchanged + 1 : 0}]
  }
}

# Fixed shapes and old violations are made very dear. If such a pass gains nothing, the next one
# tries 45 ways around each violation.
proc insist {} {
  for {set pass 0} {$pass < 8 && [drt::detailed_route_num_drvs] > 0} {incr pass} {
    drt::step_dr 7 0 8 64 128 800 0.99 0 false
  }
}

proc mend {} {
  check_placement
  if {$::lacks_access} { pin_access -min_access_points 1 }
  start_routing unrouted
  mend_most
  shake
  insist
  drt::step_end
  # The router now keeps its own copy of the wires, and only `pin_access` makes it read new stubs.
  set ::lacks_access 1
}
