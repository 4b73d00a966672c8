.PHONY: synth synth-results

PERIOD ?= 8
GATING ?= on
ASIC_OPTIONS = --pdk "$(PDK)" --config "$(CONFIG)" --module "$(MODULE)" --period "$(PERIOD)" \
	--gating "$(GATING)"
ASIC = $(PYTHON) -m asic $(ASIC_OPTIONS)

synth: setup ## Sky130 area and critical path of the core (CONFIG=) or a part (MODULE=); needs PDK=
	@$(ASIC) synth

synth-results: setup ## Synthesise both PEs and every core, and renew asic/results/ and docs/asic.md
	@$(ASIC) record

include $(wildcard asic/*/rules.mk asic/sweep.mk)
