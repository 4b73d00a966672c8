.PHONY: kat

kat: setup ## Run NIST's 200 Falcon known answers through the simulated core, comparing every call
	$(PYTHON) -m sw.check.kat build/kat --config $(CONFIG) $(KAT_FLAGS)
