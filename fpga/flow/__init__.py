"""From Verilog to a bitstream: synthesis, placement, routing and packing."""
