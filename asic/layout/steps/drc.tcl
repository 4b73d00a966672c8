# For Magic: every design rule, on the shapes of the wires and of the standard cells.
gds read boxed.gds
load $::env(MODULE)
select top cell
expand
drc euclidean on
drc style drc(full)
drc check
drc catchup

set microns [cif scale out]
set report [open drc-violations.txt w]
set count 0
foreach {rule boxes} [drc listall why] {
  foreach box $boxes {
    puts $report "[lmap edge $box { format %.3f [expr {$edge * $microns}] }] $rule"
    incr count
  }
}
close $report
puts "figure violations $count"
quit -noprompt
