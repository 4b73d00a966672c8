.PHONY: run examples datasheet

run: setup ## Transform real Falcon keys, then sign and verify, on the simulated hardware
	@$(PYTHON) examples/demo.py $(CONFIG)
	@sh examples/sign.sh $(CONFIG)

examples: setup fpga-setup cocotb-setup ## Run the C, cocotb and LiteX examples
	$(MAKE) -C examples/c CONFIG=standard
	cd examples/cocotb && python scoreboard.py
	$(MAKE) -C examples/litex

datasheet: setup cocotb-setup ## Draw the data sheet's timing diagrams again, from simulation
	RENEW=1 $(PYTHON) -m pytest tests/examples/test_datasheet.py
