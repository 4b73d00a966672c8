# Logic stays out of the channels between macros, and the pins line up beside it.
lassign $::env(DIE_AREA) - - width height
lassign $::env(LOGIC_BAND) bottom top
create_blockage -soft -region [list 0 0 $width $bottom]
create_blockage -soft -region [list 0 $top $width $height]
set_io_pin_constraint -pin_names * -region left:$bottom-$top
