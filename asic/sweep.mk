.PHONY: asic-baseline asic-sweep

SWEEP = $(PYTHON) -m asic.sweep $(ASIC_OPTIONS)

asic-baseline: setup ## Synthesise the published design beside compact, and renew docs/baseline.md
	@$(SWEEP) baseline

asic-sweep: setup ## Synthesise 1, 2, 4 and 8 PEs, and renew their table and plot (needs bsc)
	@$(SWEEP) pes
