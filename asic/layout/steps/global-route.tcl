# Guides for the router, with diodes where a guide makes too large an antenna.
resume
use_clock_tree {estimate_parasitics -placement}
# Pins crowd the two lowest layers, so wires that only pass through are sent higher.
set_routing_layers -signal met1-met5 -clock met2-met5
foreach {layer reserved} {met1 0.45 met2 0.3 met3 0.05 met4 0.05 met5 0.05} {
  set_global_routing_layer_adjustment $layer $reserved
}
global_route -congestion_iterations 30 -critical_nets_percentage 0 -verbose
grt::set_verbose 0

# Jumpers would save diodes, but the detailed router does not keep them.
proc add_diodes {} { repair_antennas [cell diode_2] -iterations 4 -ratio_margin 30 -diode_only }
add_diodes
estimate_parasitics -placement  ;# only this clears the nets that diodes have marked as stale

# Detours and diodes add delay that the placement did not show, in the clock tree too.
foreach repair {
  {repair_design -slew_margin 25 -cap_margin 25}
  {repair_timing -setup -setup_margin 0.15 -repair_tns 100 -skip_last_gasp -skip_buffer_removal}
  {repair_timing -hold -hold_margin 0.2 -allow_setup_violations}
} {
  use_clock_tree {estimate_parasitics -global_routing}
  {*}$repair
  global_route -start_incremental
  detailed_placement
  global_route -end_incremental
}

add_diodes
check_placement
estimate_parasitics -global_routing
figure setup_slack_ns [sta::worst_slack -max]
figure hold_slack_ns [sta::worst_slack -min]
checkpoint
