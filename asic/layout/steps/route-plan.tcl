# The router's own schedule rips up every net three times, in large windows. Small windows and one
# such pass take a fraction of the time. What is left is then mended in ever larger windows.

# Without jogs against a layer's grain, the router's search is half as long and leaves fewer shorts.
foreach layer {met2 met3 met4 met5} { detailed_route_set_unidirectional_layer $layer }

# With no more violations than this, the router mends only those that lie inside a guide.
set few_violations 100

# A pass tries each net up to `rounds` times in each window. `cost` is the price of a short. `step_dr`
# takes size, offset, rounds, costs of a short, a marker and a fixed shape, decay, mode, and guides.
proc route_pass {rip_up size shift rounds cost} {
  set mode [dict get {violating 0 all 1} $rip_up]
  drt::step_dr $size [expr {-($shift % $size)}] $rounds $cost 32 [expr {2 * $cost}] 0.95 $mode false
}

proc start_routing {rip_up} {
  detailed_route -output_drc $::env(STEP)-violations.txt -verbose 1 -no_pin_access -single_step_dr
  drt::step_dr 3 0 3 8 8 8 0.95 [dict get {all 1 unrouted 3} $rip_up] true
}

proc mend_most {} {
  for {set pass 1} {$pass <= 20 && [drt::detailed_route_num_drvs] > $::few_violations} {incr pass} {
    set size [expr {min(max(3, 2 + $pass / 2), 9)}]
    route_pass violating $size $pass 8 [expr {32 << min($pass / 5, 2)}]
  }
}
