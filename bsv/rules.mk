.PHONY: registers verilog

registers: setup ## Regenerate the register map (Python, C, Bluespec, docs) from its SystemRDL
	$(PYTHON) -m bsv.bus.register_map

verilog: setup ## Regenerate bsv/generated from the Bluespec (needs bsc)
	$(PYTHON) -m bsv.twiddle.fft_table
	$(PYTHON) -m bsv.paper.paper_tables
	$(PYTHON) -m sw.firmware.generate
	$(PYTHON) -m bsv.compiler.verilog
