# A ROM's gates are wired at random, and need three times the room for that. While they are placed, their
# largest versions stand in for them. The placer's own remedy swells the whole design.
source $::env(HOOKS)/common.tcl
set ::true_masters {}
foreach instance [[block] getInsts] {
  if {![string match -nocase *rom/* [$instance getName]]} continue
  lappend ::true_masters $instance [$instance getMaster]
  foreach drive {4 8} {
    set large [[ord::get_db] findMaster [regsub {\d+$} [[$instance getMaster] getName] $drive]]
    if {$large ne "NULL"} { $instance swapMaster $large }
  }
}
