# For each run, give every pin the activity in RUN.activity, and write each cell's power.
source [file join $::env(SCRIPTS) load.tcl]

proc lines {path} {
  set file [open $path]
  set text [read -nonewline $file]
  close $file
  return [split $text \n]
}

set scene [sta::cmd_scene]
set instances [leaf_instances]
foreach instance [list [sta::top_instance] {*}$instances] {
  set iterator [$instance pin_iterator]
  while {[$iterator has_next]} {
    set pin [$iterator next]
    if {[sta::pin_direction $pin] in {input output}} { set pins([plain_name $pin]) $pin }
  }
  $iterator finish
}

# OpenSTA caps a pin's activity by its slew, which is long behind a clock gate with no tree.
foreach name [lines ideal_clock.txt] {
  set_assigned_transition $::env(CLOCK_SLEW_NS) $pins($name)
}

foreach run $::env(RUNS) {
  set densities {}
  foreach line [lines $run.activity] {
    lassign [split $line] name density duty
    if {[info exists pins($name)]} {
      sta::set_power_pin_activity $pins($name) $density $duty
      lappend densities $pins($name) $density
    }
  }
  # OpenSTA drops the activity of a pin that its own propagation does not reach.
  set annotated 0
  foreach {pin density} $densities {
    lassign [sta::pin_property $pin activity] used
    if {abs($used - $density) <= 1e-3 * $density} { incr annotated }
  }
  set clock_load [[[$pins(CLK) term] net] capacitance $scene max]
  set report [open $run.power w]
  puts $report "$annotated [array size pins] $clock_load"
  foreach instance $instances {
    puts $report "[plain_name $instance] [sta::instance_power $instance $scene]"
  }
  close $report
}
exit 0
