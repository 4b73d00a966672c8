# The last antennas, and the violations that no search in a window mends.
source $::env(STEPS)/mend-plan.tcl

# Each as the nets that it lies between.
proc violations_after {step} {
  set report [open $step-violations.txt]
  set found [lmap {- sources} [regexp -all -inline -line {srcs: (.*)} [read $report]] {
    lmap {- name} [regexp -all -inline {net:(\S+)} $sources] { [block] findNet $name }
  }]
  close $report
  return $found
}

proc mend_and_list {} {
  mend
  return [violations_after $::env(STEP)]
}

# An antenna on met1 that is still there lies on another piece of its net than the longest run.
proc protect_at_gates {gates} {
  dict for {name need} $gates {
    lassign $need layer count
    set gate [[block] findITerm $name]
    protect $gate [expr {[[$gate getInst] isBlock] ? $layer : "any"}] $count
  }
}

# Of each violation, the net with the least wire is routed anew.
proc unroute {violations} {
  set chosen [lmap violation $violations {
    set sizes [lmap net $violation {
      if {[$net getWire] eq "NULL"} continue
      list $net [[$net getWire] length]
    }]
    lindex [lsort -integer -index 1 $sizes] 0 0
  }]
  foreach net [lsort -unique $chosen] { if {$net ne ""} { odb::dbWire_destroy [$net getWire] } }
}
