# Fix each SRAM macro at the place that floorplan.py gives it.
foreach instance [[ord::get_db_block] getInsts] {
  if {[$instance isBlock] && [regexp {bank_(\d).*quarter\D*(\d)} [$instance getName] -> bank quarter]} {
    set macro_of($bank,$quarter) $instance
  }
}
foreach {bank quarter x y orientation} $::env(MACRO_PLACES) {
  set macro $macro_of($bank,$quarter)
  $macro setOrient $orientation
  $macro setLocation [ord::microns_to_dbu $x] [ord::microns_to_dbu $y]
  $macro setPlacementStatus LOCKED
}
