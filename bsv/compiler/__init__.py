"""Running bsc, and keeping its Verilog in bsv/generated."""
