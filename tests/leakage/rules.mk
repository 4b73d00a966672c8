.PHONY: leakage

SEED ?= 1

leakage: setup ## Test simulated power traces of the transforms and the sampler for leaks (SEED=)
	$(IN_TESTS) leakage --seed "$(SEED)"
