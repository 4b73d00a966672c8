# The last violations, which no search in a window mends.
source $::env(STEPS)/mend-plan.tcl

# Each as its kind, its nets, its box and its layer.
proc violations_after {step} {
  set report [open $step-violations.txt]
  set entry {type: (.*)\n\s*srcs: (.*)\n\s*bbox = (.*) on Layer (\S+)}
  set found [lmap {- kind sources box layer} [regexp -all -inline -line $entry [read $report]] {
    set nets [lmap {- name} [regexp -all -inline {net:(\S+)} $sources] { [block] findNet $name }]
    list $kind $nets [regexp -all -inline {[\d.]+} $box] $layer
  }]
  close $report
  return $found
}

# A gap between two shapes of one net.
proc is_notch {violation} {
  lassign $violation kind nets
  return [expr {$kind eq "Metal Spacing" && [llength $nets] == 1}]
}

# An antenna on met1 that is still there lies on another piece of its net than the longest run.
proc protect_at_gates {gates} {
  dict for {name need} $gates { protect [[block] findITerm $name] any [lindex $need 1] }
}

# Of each violation, the net with the least wire is routed anew.
proc unroute {violations} {
  set chosen [lmap violation $violations {
    set sizes [lmap net [lindex $violation 1] {
      if {[$net getWire] eq "NULL"} continue
      list $net [[$net getWire] length]
    }]
    lindex [lsort -integer -index 1 $sizes] 0 0
  }]
  foreach net [lsort -unique $chosen] { if {$net ne ""} { odb::dbWire_destroy [$net getWire] } }
}

proc fill_notch {violation} {
  lassign $violation - net box layer
  lassign [lmap microns $box { ord::microns_to_dbu $microns }] left bottom right top
  set patch [odb::dbWireEncoder]
  $patch append [$net getWire]
  $patch newPath [[ord::get_db_tech] findLayer $layer] ROUTED
  $patch addPoint $left $bottom
  $patch addRect 0 0 [expr {$right - $left}] [expr {$top - $bottom}]
  $patch end
}
