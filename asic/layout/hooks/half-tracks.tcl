# Four neighbouring pins of a222oi, the usual selector, lie halfway between the tracks of met2, so no via can
# stand on them. Tracks there spare the router violations. The global router must not count on them.
make_tracks met2 -x_pitch 0.46 -x_offset 0.46 -y_pitch 0.34 -y_offset 0.17
