ASIC_STEPS := floorplan macros grid place buffer clock repair global-route access route mend size \
	antennas fill extract routing timing gds drc lvs power ir-drop
LAYOUT = $(PYTHON) -m asic.layout $(ASIC_OPTIONS) \
	$(if $(SIGNOFF_PERIOD),--signoff-period "$(SIGNOFF_PERIOD)")

.PHONY: asic asic-results asic-orfs $(ASIC_STEPS:%=asic-%)

asic: setup ## A routed and checked Sky130 GDS (CONFIG=compact or MODULE=); asic-STEP stops early
	@$(LAYOUT) all

asic-results: setup ## The same, and record the figures if it passes sign-off
	@$(LAYOUT) record

asic-orfs: setup ## The design's configuration for OpenROAD-flow-scripts
	@$(LAYOUT) orfs

$(ASIC_STEPS:%=asic-%): asic-%: setup
	@$(LAYOUT) $*
