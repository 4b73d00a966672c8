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
set violations {}
proc explain_box {} {
  foreach {rule boxes} [drc listall why] {
    foreach box $boxes {
      dict set ::violations "[lmap edge $box { format %.3f [expr {$edge * $::microns}] }] $rule" {}
    }
  }
}

# To name the rules, Magic checks the box again. So a few errors are each given a box of their own.
set errors [drc list count total]
if {$errors > 500} {
  box grow c 20um  ;# an error at the edge is marked outside the shapes
  explain_box
} else {
  for {set number 1} {$number <= $errors} {incr number} {
    drc find $number
    explain_box
  }
}
if {$errors > 0 && [dict size $violations] == 0} { error "$errors errors have no rule" }

set report [open drc-violations.txt w]
foreach line [dict keys $violations] { puts $report $line }
close $report
puts "figure violations [dict size $violations]"
quit -noprompt
