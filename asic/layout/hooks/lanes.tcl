# Over the macros, the supplies' vias stand in close columns. A wire on met3 fits between two of them only near
# the middle, where no track lies. The global router counts on these gaps, so each gets a track.
source $::env(HOOKS)/common.tcl

# The lower and upper edges of the vias that rise to `layer`, by their column.
proc supply_vias_below {layer} {
  set columns {}
  foreach supply {VDD VSS} {
    foreach wire [[[block] findNet $supply] getSWires] {
      foreach shape [$wire getWires] {
        set via [$shape getBlockVia]
        if {$via eq "NULL" || [$via getTopLayer] ne $layer} continue
        dict lappend columns [expr {[$shape xMin] + [$shape xMax]}] [list [$shape yMin] [$shape yMax]]
      }
    }
  }
  return $columns
}

# The middles of the gaps that have room for a wire, but not for certain on a track.
proc narrow_gaps {layer} {
  set least [expr {[$layer getWidth] + 2 * [$layer getSpacing]}]
  set grid [[ord::get_db_tech] getManufacturingGrid]
  set middles {}
  dict for {- vias} [supply_vias_below $layer] {
    set vias [lsort -integer -index 0 $vias]
    foreach below [lrange $vias 0 end-1] above [lrange $vias 1 end] {
      lassign [list [lindex $below 1] [lindex $above 0]] bottom top
      set spare [expr {$top - $bottom - $least}]
      if {$spare >= 0 && $spare < [$layer getPitch]} { lappend middles [expr {($bottom + $top) / 2 / $grid * $grid}] }
    }
  }
  return [lsort -integer -unique $middles]
}

set met3 [[ord::get_db_tech] findLayer met3]
foreach y [narrow_gaps $met3] { [[block] findTrackGrid $met3] addGridPatternY $y 1 [$met3 getPitch] }
source $::env(HOOKS)/reroute.tcl
