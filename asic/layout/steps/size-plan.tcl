# Each cell that grows has its nets routed anew, so each is tried first, and few are taken.
set most_cells 30
# The new master, by the cell's name.
set stronger {}

# The version of a cell with twice its drive, or nothing.
proc doubled {instance} {
  if {![regexp "^[cell (.*_)](\\d+)$" [[$instance getMaster] getName] -> kind drive]} return
  append kind [expr {max(1, 2 * $drive)}]
  foreach banned $::banned_kinds { if {[string match $banned $kind]} return }
  set master [[ord::get_db] findMaster [cell $kind]]
  if {$master ne "NULL"} { return $master }
}

proc strengthen {instance} {
  set master [doubled $instance]
  $instance swapMaster $master
  dict set ::stronger [$instance getName] [$master getName]
}

# Of the cells that drive these pins, those that can grow.
proc weak_drivers {pins} {
  return [lmap pin $pins {
    if {[$pin is_top_level_port] || ![$pin is_driver]} continue
    set instance [sta::sta_to_db_inst [$pin instance]]
    if {[doubled $instance] eq ""} continue
    set instance
  }]
}

proc relieve_overloads {} {
  with_output_to_variable report {report_check_types -max_slew -max_capacitance -violators}
  set names [lmap {- name} [regexp -all -inline -line {^(\S+) .*VIOLATED} $report] { set name }]
  set pins [lmap name [lsort -unique $names] { sta::find_pin $name }]
  foreach instance [lrange [weak_drivers $pins] 0 $::most_cells-1] { strengthen $instance }
}

proc slack_if_strengthened {instance endpoint} {
  set master [$instance getMaster]
  $instance swapMaster [doubled $instance]
  set slack [get_property $endpoint slack_max]
  $instance swapMaster $master
  return $slack
}

# On the slowest path, strengthen the cell that helps it most, until `margin_ns` is left.
proc gain_slack {margin_ns} {
  while {[sta::worst_slack -max] < $margin_ns && [dict size $::stronger] < $::most_cells} {
    set path [lindex [find_timing_paths -path_delay max] 0]
    set endpoint [$path pin]
    set pins [lmap point [get_property $path points] { $point pin }]
    set best {}
    set best_slack [expr {[get_property $endpoint slack_max] + 0.002}]
    foreach instance [weak_drivers $pins] {
      set slack [slack_if_strengthened $instance $endpoint]
      if {$slack > $best_slack} { lassign [list $instance $slack] best best_slack }
    }
    if {$best eq ""} break
    puts "[$best getName] brings [get_full_name $endpoint] to $best_slack ns"
    strengthen $best
  }
}
