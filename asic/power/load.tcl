# Load the design from the working folder, where opensta.py has put it.
foreach liberty [lsort [glob *.lib]] { read_liberty $liberty }
if {[file exists layout.odb]} {
  read_db layout.odb
  read_sdc layout.sdc
  set_propagated_clock [get_clocks CLK]
  read_spef layout.spef
} else {
  foreach lef [concat [glob -nocomplain *.tlef] [glob -nocomplain *.lef]] { read_lef $lef }
  read_verilog netlist.v
  link_design $::env(MODULE)
  set_delay_calculator lumped_cap
  # Current releases ignore the liberty's default.
  set_wire_load_model -name tercel
  source $::env(CONSTRAINTS)
  set_clock_transition $::env(CLOCK_SLEW_NS) [get_clocks CLK]
}

# Releases differ in what they escape.
proc plain_name {object} { string map {\\ {}} [get_full_name $object] }

proc leaf_instances {} {
  set instances {}
  set iterator [sta::leaf_instance_iterator]
  while {[$iterator has_next]} { lappend instances [$iterator next] }
  $iterator finish
  return $instances
}
