.PHONY: registers verilog

registers: setup ## Regenerate all that follows from tercel.rdl and operations.toml
	$(PYTHON) -m bsv.bus.register_map

verilog: registers ## Regenerate bsv/generated from the Bluespec (needs bsc)
	$(PYTHON) -m bsv.twiddle.fft_table
	$(PYTHON) -m bsv.paper.paper_tables
	$(PYTHON) -m sw.firmware.generate
	$(PYTHON) -m bsv.compiler.verilog
