# Place the cells and the pins.
resume
lassign $::env(DIE_AREA) - - width height
lassign $::env(LOGIC) bottom top

# Logic stays out of the channels between macros. Buffers and diodes may go there later.
if {$has_macros} {
  create_blockage -soft -region [list 0 0 $width $bottom]
  create_blockage -soft -region [list 0 $top $width $height]
}

# A ROM's gates are wired at random, and need three times the room for that. While they are placed, their
# largest versions stand in for them.
set true_masters {}
foreach instance [[block] getInsts] {
  if {![string match *Rom/* [$instance getName]]} continue
  lappend true_masters $instance [$instance getMaster]
  foreach drive {4 8} {
    set large [[ord::get_db] findMaster [regsub {\d+$} [[$instance getMaster] getName] $drive]]
    if {$large ne "NULL"} { $instance swapMaster $large }
  }
}

# The pins draw the bus to their edge, and then line up with it.
if {$has_macros} { set_io_pin_constraint -pin_names * -region left:$bottom-$top }
set pin_layers {-hor_layers met3 -ver_layers met2 -min_distance 2 -min_distance_in_tracks}
place_pins {*}$pin_layers
global_placement -density $::env(DENSITY)
foreach {instance master} $true_masters { $instance swapMaster $master }
place_pins {*}$pin_layers
checkpoint
