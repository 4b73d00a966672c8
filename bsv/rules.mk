.PHONY: verilog

verilog: setup ## Regenerate bsv/generated from the Bluespec (needs bsc)
	$(PYTHON) -m tools.fft_table
	$(PYTHON) -m tools.paper_tables
	$(PYTHON) -m tools.program
	$(PYTHON) -m tools.verilog
