.PHONY: records tables

records: setup ## List each stored figure of earlier Verilog with the command that renews it, and fail if any
	@$(PYTHON) -m docs.figures records

tables: setup ## Write the stored figures into the README and the manual
	@$(PYTHON) -m docs.figures tables
