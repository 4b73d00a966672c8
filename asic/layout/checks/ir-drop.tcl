# The static drop across the power grid, with each cell drawing its mean power in the core's main work.
# No liberty is read, since the solver would add a power of its own to ours.
source $::env(HOOKS)/common.tcl
read_db $::env(RESULTS)/6_final.odb
set listing [open cells.power]
foreach line [split [read -nonewline $listing] \n] {
  lassign [split $line] name power
  set watts($name) $power
}
close $listing

foreach instance [[block] getInsts] {
  set name [string map {\\ {}} [$instance getName]]
  if {[info exists watts($name)]} { psm::set_inst_power $instance [sta::cmd_scene] $watts($name) }
}

set_pdnsim_net_voltage -net VDD -voltage 1.8
set_pdnsim_net_voltage -net VSS -voltage 0
foreach net {VDD VSS} {
  with_output_to_variable report "analyze_power_grid -net $net"
  puts $report
  regexp {Total power *: (\S+)} $report -> total
  regexp {Worstcase IR drop: (\S+)} $report -> drop
  figure [string tolower $net]_mv [expr {1000 * $drop}]
}
figure power_mw [expr {1000 * $total}]
