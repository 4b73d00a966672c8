.PHONY: soak soak-signer test-units mutate coverage

# Other folders give SEED a default as well. Only runs with the defaults are recorded.
SEED ?= 1

soak: setup ## Run a million random commands (COMMANDS=, SEED=) on the hardware and on the model
	$(IN_TESTS) hardware.soak --seed "$(SEED)" $(if $(COMMANDS),--commands "$(COMMANDS)")

soak-signer: setup ## The same on the signers and the verifier, with fewer commands (COMMANDS=, SEED=)
	$(IN_TESTS) hardware.soak --signer --seed "$(SEED)" $(if $(COMMANDS),--commands "$(COMMANDS)")

test-units: setup ## Check ten million divisions and roots, and a million samples, against the reference (SEED=)
	$(IN_TESTS) units.full_size --seed "$(SEED)"

mutate: setup ## Plant faults in the Verilog (SEED=, ONLY=, RESUME=1), and count those that the tests catch
	@$(INSTALL) iverilog:iverilog
	$(IN_TESTS) verification.mutate --seed "$(SEED)" $(if $(ONLY),--only $(ONLY)) $(if $(RESUME),--resume)

coverage: setup ## Measure the line and toggle coverage of the Verilog
	$(IN_TESTS) verification.coverage
