# Filler cells make the wells and implants of each row continuous.
resume
filler_placement [lmap size {8 4 2 1} { cell fill_$size }]
global_connect
check_placement
checkpoint
