.PHONY: formal

formal: setup ## Prove the generated Verilog, and plant faults that each proof must catch (PROOF=, VERILOG=)
	@$(INSTALL) yosys:yosys cadical:cadical
	@$(IN_TESTS) formal $(PROOF) $(if $(VERILOG),--verilog "$(VERILOG)")
