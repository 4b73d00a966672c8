.PHONY: kat signatures

kat: setup ## Run NIST's 200 Falcon known answers through the simulated core, comparing every call, and through verifier
	$(IN_TESTS) crosscheck.kat build/kat --config $(CONFIG) $(KAT_FLAGS)

signatures: setup ## Sign with 1,000 random keys on the simulated signers, sealed and open, comparing every sample
	$(IN_TESTS) crosscheck.signatures $(SIGNATURES_FLAGS)
