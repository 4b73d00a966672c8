# Guides for the router, with jumpers and diodes where a guide makes too large an antenna.
resume
use_clock_tree {estimate_parasitics -placement}
# Pins crowd the two lowest layers, so wires that only pass through are sent higher.
set_routing_layers -signal met1-met5 -clock met2-met5
foreach {layer reserved} {met1 0.45 met2 0.3 met3 0.05 met4 0.05 met5 0.05} {
  set_global_routing_layer_adjustment $layer $reserved
}
global_route -congestion_iterations 30 -critical_nets_percentage 0 -verbose
repair_antennas [cell diode_2] -iterations 5 -ratio_margin 20
check_placement
estimate_parasitics -global_routing
figure setup_slack_ns [sta::worst_slack -max]
figure hold_slack_ns [sta::worst_slack -min]
checkpoint
