# Without jogs against a layer's grain, the router's search is half as long and leaves fewer shorts.
foreach layer {met2 met3 met4 met5} { detailed_route_set_unidirectional_layer $layer }

# The router's own schedule rips up every net three times, in large windows. Small windows and one
# such pass take a fraction of the time. What is left is then mended in ever larger windows.
proc route_nets {which} {
  set rip_up [dict get {all 1 unrouted 3} $which]
  set violating 0
  detailed_route -output_drc route-violations.txt -verbose 1 -no_pin_access -single_step_dr
  # Window size and offset, rounds, costs of a short, a marker and a fixed shape, decay, ...
  drt::step_dr 3 0 3 8 8 8 0.95 $rip_up true
  for {set pass 1} {$pass <= 40 && [drt::detailed_route_num_drvs] > 0} {incr pass} {
    set size [expr {min(2 + ($pass + 1) / 2, 9)}]
    set cost [expr {8 << min($pass / 5, 4)}]
    set rounds [expr {$pass < 10 ? 8 : 16}]
    drt::step_dr $size [expr {-($pass % $size)}] $rounds $cost 32 [expr {2 * $cost}] 0.95 $violating false
  }
  drt::step_end
}
