# Fix each SRAM macro at the place that floorplan.py gives it.
source $::env(HOOKS)/common.tcl

# For each quarter of the word, its macros in order of name, and so of bank.
set macros_of {}
foreach name [lsort [lmap macro [macros] { $macro getName }]] {
  regexp {part\D*(\d)} $name -> quarter
  dict lappend macros_of $quarter [[block] findInst $name]
}
foreach {bank quarter x y orientation} $::env(MACRO_PLACES) {
  set macro [lindex [dict get $macros_of $quarter] $bank]
  $macro setOrient $orientation
  $macro setLocation [ord::microns_to_dbu $x] [ord::microns_to_dbu $y]
  $macro setPlacementStatus LOCKED
}
