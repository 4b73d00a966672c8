.PHONY: registers verilog configuration

registers: setup ## Regenerate all that follows from tercel.rdl and operations.toml
	$(PYTHON) -m bsv.bus.register_map

verilog: registers ## Regenerate bsv/generated from the Bluespec, or ONLY= one configuration (needs bsc)
	$(PYTHON) -m bsv.twiddle.fft_table
	$(PYTHON) -m bsv.paper.paper_tables
	$(PYTHON) -m sw.firmware.generate
	$(PYTHON) -m bsv.top.wrappers
	$(PYTHON) -m bsv.compiler.verilog $(if $(ONLY),--only "$(ONLY)")

configuration: setup ## Build your own core: CONFIG=name PES= MEMORY_KIB= OPERATIONS= QUEUE_DEPTH= (needs bsc)
	$(if $(filter file,$(origin CONFIG)),$(error Name it, as in: make configuration CONFIG=eight PES=8))
	@$(PYTHON) -m bsv.top.own "$(CONFIG)" $(if $(PES),--pes "$(PES)") \
		$(if $(MEMORY_KIB),--memory-kib "$(MEMORY_KIB)") $(if $(OPERATIONS),--operations "$(OPERATIONS)") \
		$(if $(QUEUE_DEPTH),--queue-depth "$(QUEUE_DEPTH)")
