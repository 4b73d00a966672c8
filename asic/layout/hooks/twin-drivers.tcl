# Two inverters drive each macro's reset. OpenSTA adds their strengths at their own outputs, but gives the
# macro's pin the edge that one would make alone. So that pin takes its edge from their outputs.
proc credit_twin_drivers {} {
  # The cells' library times an edge from 20 to 80%, and the macros' from 10 to 90%.
  set scale [expr {80.0 / 60}]
  foreach pin [get_pins -quiet -hierarchical */rstb] {
    set driver [lindex [get_pins -of_objects [get_nets -of_objects $pin] -filter {direction == output}] 0]
    foreach edge {rise fall} {
      set_assigned_transition -max -$edge [expr {$scale * [get_property $driver slew_max_$edge]}] $pin
    }
  }
}
