# Each point at which a wire may meet a pin adds lines to the router's grid. With one in place of three,
# routing takes a third of the time. ORFS has no variable for that option.
rename pin_access pin_access_as_given
proc pin_access {args} { pin_access_as_given -min_access_points 1 {*}$args }
