.PHONY: run

run: setup ## Transform real Falcon keys, then sign and verify, on the simulated hardware
	@$(PYTHON) examples/demo.py $(CONFIG)
	@sh examples/sign.sh $(CONFIG)
