# The platform's halo of 2 um would leave the wires no room to reach the macros' pins.
tapcell -distance 14 -tapcell_master $::env(TAP_CELL_NAME) -halo_width_x 6 -halo_width_y 5
