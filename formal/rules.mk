.PHONY: formal

formal: setup ## Prove the generated Verilog, and plant faults that each proof must catch (PROOF=)
	@$(INSTALL) yosys:yosys cadical:cadical
	@$(PYTHON) -m formal $(PROOF)
