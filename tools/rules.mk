.PHONY: registers

registers: setup ## Regenerate the register map (Python, C, Bluespec, docs) from its SystemRDL
	$(PYTHON) tools/registers.py
