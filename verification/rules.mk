.PHONY: soak mutate coverage

# Other folders give SEED a default as well. Only runs with the defaults are recorded.
SEED ?= 1

soak: setup ## Run a million random commands (COMMANDS=, SEED=) on the hardware and on the model
	PYTHONPATH=tests $(PYTHON) -m hardware.soak --seed "$(SEED)" $(if $(COMMANDS),--commands "$(COMMANDS)")

mutate: setup ## Plant faults in the Verilog (SEED=, ONLY=), and count those that the tests catch
	@$(INSTALL) iverilog:iverilog
	$(PYTHON) -m verification.mutate --seed "$(SEED)" $(if $(ONLY),--only $(ONLY))

coverage: setup ## Measure the line and toggle coverage of the Verilog
	$(PYTHON) -m verification.coverage
