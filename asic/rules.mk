.PHONY: pdk synth synth-results asic-baseline asic-sweep

PERIOD ?= 8
GATING ?= on
ASIC_OPTIONS = --pdk "$(PDK)" --config "$(CONFIG)" --module "$(MODULE)" --period "$(PERIOD)" \
	--gating "$(GATING)"
ASIC = $(PYTHON) -m asic $(ASIC_OPTIONS)

pdk: setup ## Download the Sky130 files into build/pdk, which the flows use unless PDK= names a folder
	@$(PYTHON) -m asic.download --mirror "$(PDK_MIRROR)"

synth: setup ## Sky130 area and critical path of the core (CONFIG=) or a part (MODULE=)
	@$(ASIC) synth

synth-results: setup ## Synthesise both PEs and every core, and record the figures
	@$(ASIC) $@

asic-baseline: setup ## The same for the published design and compact
	@$(ASIC) $@

asic-sweep: setup ## The same for 1, 2, 4 and 8 PEs (needs bsc)
	@$(PYTHON) -m asic.sweep $(ASIC_OPTIONS)

include $(wildcard asic/*/rules.mk)
