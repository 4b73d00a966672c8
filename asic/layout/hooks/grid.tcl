# Rails on met1, straps on met4 and met5, and vias down to the macros' stripes on met2.
foreach {net kind pins} {VDD -power {VPWR VPB vdd} VSS -ground {VGND VNB vss}} {
  foreach pin $pins { add_global_connection -net $net -pin_pattern "^$pin\$" $kind }
}
global_connect
set_voltage_domain -power VDD -ground VSS

define_pdn_grid -name cells -pins met5
add_pdn_stripe -grid cells -layer met1 -width 0.48 -followpins
add_pdn_stripe -grid cells -layer met4 -width 1.6 -pitch 55.2 -offset 13.8
add_pdn_stripe -grid cells -layer met5 -width 3.2 -pitch 54.4 -offset 13.6
add_pdn_connect -grid cells -layers {met1 met4}
add_pdn_connect -grid cells -layers {met4 met5}
if {$::env(MACRO_PLACES) ne ""} {
  define_pdn_grid -name macros -macro -default -grid_over_boundary
  add_pdn_connect -grid macros -layers {met2 met4}
}
