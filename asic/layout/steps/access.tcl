# Where wires may meet the pins. Each such point adds lines to the router's grid, so few are asked for.
resume
pin_access -min_access_points 1
checkpoint
