# Choose the few cells that the real wires have made too weak. The next step puts stronger ones in.
resume
checkpoint  ;# first, since extraction rewrites the wires
source $::env(STEPS)/size-plan.tcl
use_extracted_wires size.spef

figure setup_slack_ns [sta::worst_slack -max]
relieve_overloads
gain_slack 0.08
figure cells [dict size $stronger]
figure expected_slack_ns [sta::worst_slack -max]

set listing [open size-cells.txt w]
dict for {name master} $stronger { puts $listing "$name $master" }
close $listing
