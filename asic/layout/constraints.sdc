
# A macro's reset falls a whole cycle after the last edge that the macro is given. See tercel_sram.v.
if {[llength [get_pins -quiet -hierarchical */rstb]]} {
  set_multicycle_path -hold 1 -fall_to [get_pins -hierarchical */rstb]
}
