"""From a synthesised netlist to a routed and checked GDS, with OpenROAD."""
