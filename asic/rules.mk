.PHONY: synth synth-results

PERIOD ?= 8
ASIC = $(PYTHON) -m asic --pdk "$(PDK)" --config "$(CONFIG)" --module "$(MODULE)" --period "$(PERIOD)"

synth: setup ## Sky130 area and critical path of the core (CONFIG=) or a part (MODULE=); needs PDK=
	@$(ASIC) synth

synth-results: setup ## Synthesise both PEs and every core, and renew asic/results/ and docs/asic.md
	@$(ASIC) record
