# Where wires may meet the pins. Each such point adds lines to the router's grid, so few are asked for.
resume
# With so few, the pins of this adder block each other. The smaller one fits in its place.
foreach instance [[block] getInsts] {
  if {[[$instance getMaster] getName] eq [cell fa_2]} {
    puts "shrinking [$instance getName]"
    $instance swapMaster [[ord::get_db] findMaster [cell fa_1]]
  }
}
pin_access -min_access_points 1
checkpoint
