ASIC_STEPS := floorplan place buffer clock global-route route reroute mend finish \
	routing timing gds drc lvs power ir-drop
LAYOUT = $(PYTHON) -m asic.layout $(ASIC_OPTIONS) --orfs "$(ORFS)" \
	$(if $(SIGNOFF_PERIOD),--signoff-period "$(SIGNOFF_PERIOD)")

.PHONY: asic asic-results asic-orfs $(ASIC_STEPS:%=asic-%)

asic: setup ## A routed and checked Sky130 GDS (ORFS=, and CONFIG=verifier, compact or MODULE=); asic-STEP stops early
	@$(LAYOUT) all

asic-results: setup ## The same, and record the figures if it passes sign-off
	@$(LAYOUT) record

asic-orfs: setup ## Only write the design's config.mk, to run OpenROAD-flow-scripts yourself
	@$(LAYOUT) orfs

$(ASIC_STEPS:%=asic-%): asic-%: setup
	@$(LAYOUT) $*
