# What every step shares. The flow runs each in the layout's folder, and sets the variables.
set platform $::env(PLATFORM)
set has_macros [file exists $platform/sram.lef]
set_thread_count $::env(THREADS)
# The pins of the larger full adders block each other, with the few access points that are asked for.
set banned_kinds {probe* lpflow_* macro_sparecell clkdly* dlymetal* sd* sed* buf_16 fa_2 fa_4}

proc cell {name} { return sky130_fd_sc_hd__$name }

proc block {} { return [ord::get_db_block] }

proc macros {} {
  return [lmap instance [[block] getInsts] { if {[$instance isBlock]} { set instance } else continue }]
}

proc port_of {pin} { return [[$pin getMTerm] getName] }

# Put a buffer right at an input pin, and return it.
proc buffer_pin {pin kind} {
  set name "[[$pin getInst] getName].[string map {[ _ ] {}} [port_of $pin]]"
  set buffer [odb::dbInst_create [block] [[ord::get_db] findMaster [cell $kind]] $name.buffer]
  set net [odb::dbNet_create [block] $name.buffered]
  [$buffer findITerm A] connect [$pin getNet]
  [$buffer findITerm X] connect $net
  $pin disconnect
  $pin connect $net
  $buffer setLocation {*}[lrange [$pin getAvgXY] 1 2]
  $buffer setPlacementStatus PLACED
  $net setSigType [[[$buffer findITerm A] getNet] getSigType]
  return $buffer
}

proc read_libraries {corner} {
  read_liberty $::platform/cells-$corner.lib
  if {$::has_macros} { read_liberty $::platform/sram-$corner.lib }
}

# The constraints, and the estimates for wires that OpenROAD-flow-scripts has for Sky130.
proc constrain {} {
  uplevel #0 { source $::env(CONSTRAINTS) }
  foreach {layer kohm_per_um pf_per_um} {
    li1  7.176e-2 1.499e-4   met1 1.206e-3 1.724e-4   met2 1.221e-3 1.362e-4
    met3 1.663e-4 2.150e-4   met4 1.681e-4 1.481e-4   met5 1.836e-5 1.541e-4
  } { set_layer_rc -layer $layer -resistance $kohm_per_um -capacitance $pf_per_um }
  foreach {via kohm} {mcon 9.249e-3 via 4.5e-3 via2 3.369e-3 via3 3.766e-4 via4 5.8e-6} {
    set_layer_rc -via $via -resistance $kohm
  }
  set_wire_rc -signal -layer met1
  set_wire_rc -clock -layer met3
  foreach kind $::banned_kinds { set_dont_use [cell $kind] }
}

proc resume {{corner typical}} {
  read_libraries $corner
  read_db $::env(FROM).odb
  constrain
}

proc checkpoint {} { write_db $::env(STEP).odb }

proc clock_arrival {pin} {
  set paths [[lindex [$pin vertices] 0] path_iterator rise max]
  set seconds [[$paths next] arrival]
  $paths finish
  return $seconds
}

# `wires` is the command that gives the nets their parasitics. The logic outside is taken to have a
# clock tree as deep as this one is on average.
proc use_clock_tree {wires} {
  set_propagated_clock CLK
  {*}$wires
  sta::worst_slack -max  ;# finds the arrivals
  set arrivals [lmap pin [all_registers -edge_triggered -clock_pins] { clock_arrival $pin }]
  set ::clock_latency [expr {[tcl::mathop::+ {*}$arrivals] / [llength $arrivals] * 1e9}]
  constrain_ports $::clock_latency
}

proc use_extracted_wires {spef} {
  define_process_corner -ext_model_index 0 typical
  extract_parasitics -ext_model_file $::platform/extraction.rules
  write_spef $spef
  use_clock_tree [list read_spef $spef]
}

# One line of the step's results, for steps.py to collect.
proc figure {name value} { puts "figure $name $value" }
