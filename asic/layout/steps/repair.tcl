# Meet setup and hold, with margins for what routing will add to the estimates.
resume
use_clock_tree {estimate_parasitics -placement}
# Making room for larger cells moves others, so the second round mends what the first one spoilt.
foreach round {1 2} {
  repair_timing -setup -setup_margin 0.6 -repair_tns 100 -skip_last_gasp -skip_buffer_removal
  detailed_placement
  estimate_parasitics -placement
}
repair_timing -hold -hold_margin 0.12 -allow_setup_violations
detailed_placement
check_placement
estimate_parasitics -placement
figure setup_slack_ns [sta::worst_slack -max]
figure hold_slack_ns [sta::worst_slack -min]
checkpoint
