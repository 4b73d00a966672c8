# The clock, and what the world outside a block is assumed to need of each cycle.
create_clock -name CLK -period $::env(PERIOD_NS) [get_ports CLK]

# `latency` is when the clock reaches the registers outside.
proc constrain_ports {latency} {
  set data_inputs {}
  foreach port [all_inputs] {
    if {[get_full_name $port] ne "CLK"} { lappend data_inputs $port }
  }
  set_input_delay -clock CLK [expr {1.0 + $latency}] $data_inputs
  set_driving_cell -lib_cell sky130_fd_sc_hd__buf_2 $data_inputs
  set_output_delay -clock CLK [expr {1.0 - $latency}] [all_outputs]
  set_load 0.005 [all_outputs]
}
constrain_ports 0
