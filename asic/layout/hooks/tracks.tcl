# The router searches a grid with a line for every track of any layer, so all layers share theirs.
foreach {layer x_pitch y_pitch} {
  li1 0.46 0.34   met1 0.46 0.34   met2 0.46 0.34   met3 0.92 0.68   met4 0.92 0.68   met5 3.68 3.4
} {
  make_tracks $layer -x_pitch $x_pitch -x_offset 0.23 -y_pitch $y_pitch -y_offset 0.17
}
