# The SRAM macros, and the well taps around them.
resume
source $::env(STEPS)/macros-plan.tcl
tapcell -distance 14 -tapcell_master [cell tapvpwrvgnd_1] -halo_width_x 6 -halo_width_y 5
checkpoint
