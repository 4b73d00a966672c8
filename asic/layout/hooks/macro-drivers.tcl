# A macro's inputs need sharp edges, and its outputs are weak, so each pin gets a cell right beside it.
# That also keeps long wires, which would be antennas, from its gates.
source $::env(HOOKS)/common.tcl

# The clock takes 0.2 pF and the reset 0.3. At the slow corner no buffer moves that in time. The largest
# inverter does for the clock, and two of them side by side for the reset.
proc drive_hard {pin count} {
  set inverter [interpose $pin clkinv_16]
  set input [$inverter findITerm A]
  interpose $input clkinv_[expr {4 * $count}]
  if {$count == 2} {
    set twin [add_cell clkinv_16 [$inverter getName].twin [place_of $pin]]
    foreach port {A Y} { [$twin findITerm $port] connect [[$inverter findITerm $port] getNet] }
  }
  foreach net [list [$pin getNet] [$input getNet]] { $net setDoNotTouch 1 }
}

foreach macro [macros] {
  foreach pin [$macro getITerms] {
    switch [port_of $pin] {
      clk     { drive_hard $pin 1 }
      rstb    { drive_hard $pin 2 }
      default { if {[$pin isInputSignal] || [$pin isOutputSignal]} { interpose $pin buf_2 } }
    }
  }
}
