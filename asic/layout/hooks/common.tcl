# What the hooks and the checks share.

proc cell {name} { return sky130_fd_sc_hd__$name }

proc master {name} { return [[ord::get_db] findMaster [cell $name]] }

proc block {} { return [ord::get_db_block] }

proc macros {} {
  return [lmap instance [[block] getInsts] { if {[$instance isBlock]} { set instance } else continue }]
}

proc port_of {pin} { return [[$pin getMTerm] getName] }

proc place_of {pin} { return [lrange [$pin getAvgXY] 1 2] }

proc add_cell {kind name place} {
  set instance [odb::dbInst_create [block] [master $kind] $name]
  $instance setLocation {*}$place
  $instance setPlacementStatus PLACED
  return $instance
}

# Put a buffer or an inverter between a pin and its net, right at the pin. Returns the new cell.
proc interpose {pin kind} {
  set name "[[$pin getInst] getName].[string map {[ _ ] {} \\ {}} [port_of $pin]]"
  set added [add_cell $kind $name.cell [place_of $pin]]
  set ends [list [$added findITerm A] [$added getFirstOutput]]
  lassign [expr {[$pin isOutputSignal] ? $ends : [lreverse $ends]}] near far
  set short [odb::dbNet_create [block] $name.net]
  $short setSigType [[$pin getNet] getSigType]
  $far connect [$pin getNet]
  $pin disconnect
  $pin connect $short
  $near connect $short
  return $added
}

proc clock_arrival {pin} {
  set paths [[lindex [$pin vertices] 0] path_iterator rise max]
  set seconds [[$paths next] arrival]
  $paths finish
  return $seconds
}

# The logic outside is taken to have a clock tree as deep as this one is on average. The nets must
# have their parasitics. Returns that latency, in ns.
proc constrain_with_clock_tree {} {
  uplevel #0 { source $::env(SDC_FILE) }
  set_propagated_clock CLK
  sta::worst_slack -max  ;# finds the arrivals
  set arrivals [lmap pin [all_registers -edge_triggered -clock_pins] { clock_arrival $pin }]
  set latency [expr {[tcl::mathop::+ {*}$arrivals] / [llength $arrivals] * 1e9}]
  constrain_ports $latency
  return $latency
}

# One line of a step's results, for steps.py to collect.
proc figure {name value} { puts "figure $name $value" }

proc report_slacks {} {
  figure setup_slack_ns [sta::worst_slack -max]
  figure hold_slack_ns [sta::worst_slack -min]
}
