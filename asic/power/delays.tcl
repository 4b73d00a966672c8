# List the design's period, inputs and cells, and write its wires and delays.
source [file join $::env(SCRIPTS) load.tcl]

set listing [open netlist.txt w]
puts $listing [get_property [get_clocks CLK] period]
puts $listing [join [lmap port [all_inputs] { plain_name $port }]]
foreach instance [leaf_instances] {
  puts $listing "[plain_name $instance] [get_name [$instance cell]]"
}
close $listing
write_sdf -divider / -digits 3 delays.sdf
exit 0
