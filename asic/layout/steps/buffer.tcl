# Buffer and size for the placed wires, and move every cell onto a row.
resume

# A wire across the inner macro would be too large an antenna for the outer one's small gates.
proc buffer_inputs {macro} {
  foreach pin [$macro getITerms] {
    if {[$pin isInputSignal] && [port_of $pin] ni {clk rstb}} { buffer_pin $pin buf_4 }
  }
}

proc is_outer {macro} {
  set box [$macro getBBox]
  set to_edge [expr {min([$box yMin], [[[block] getDieArea] yMax] - [$box yMax])}]
  return [expr {$to_edge < [$box getDY]}]
}

buffer_ports
foreach macro [macros] {
  if {[is_outer $macro]} { buffer_inputs $macro }
}

repair_tie_fanout [cell conb_1]/HI
repair_tie_fanout [cell conb_1]/LO
estimate_parasitics -placement
repair_design -slew_margin 45 -cap_margin 20
detailed_placement
optimize_mirroring
check_placement

estimate_parasitics -placement
figure setup_slack_ns [sta::worst_slack -max]
checkpoint
