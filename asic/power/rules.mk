.PHONY: power

RECORD ?= no

power: setup ## Simulate the core's Sky130 gates on Falcon data, and estimate its power
	@$(PYTHON) -m asic.power $(ASIC_OPTIONS) --record "$(RECORD)"
