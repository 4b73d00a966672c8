# Add diodes to the antennas that detailed routing left. The tool's own repair would route each such
# net anew, which makes new antennas of its neighbours. Here the net stays, and gains a stub.
resume
source $::env(STEPS)/route-plan.tcl
source $::env(STEPS)/antennas-plan.tcl

# Each gate that has too large an antenna, and the lowest layer on which it does.
proc exposed_gates {} {
  if {[check_antennas -report_file antenna-violations.txt] == 0} { return {} }
  set gates {}
  set report [open antenna-violations.txt]
  while {[gets $report line] >= 0} {
    regexp {Pin: +(\S+)} $line -> name
    regexp {Layer: +(\S+)} $line -> layer
    if {[string match *VIOLATED* $line] && ![dict exists $gates $name]} { dict set gates $name $layer }
  }
  close $report
  return $gates
}

for {set pass 0} {[llength [set gates [exposed_gates]]] && $pass < 6} {incr pass} {
  dict for {name layer} $gates {
    set gate [[block] findITerm $name]
    # A stub that the router lifts to met2 comes too late for an antenna on met1.
    if {$layer eq "met1"} { add_diode_under_met1 [$gate getNet] } else { add_diode_at_gate $gate }
  }
  check_placement
  pin_access -min_access_points 1
  route_nets unrouted
}
figure violations [dict size $gates]
checkpoint
