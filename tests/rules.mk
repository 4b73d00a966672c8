.PHONY: test-bus test-long test-signer test-variants

# Runs a module of this folder.
IN_TESTS = PYTHONPATH=tests $(PYTHON) -m

test-bus: setup ## Run every ordered pair of operations through the buses, sessions on Wishbone, and a signature under Icarus
	@$(INSTALL) iverilog:iverilog
	$(PYTHON) -m pytest tests/bus/exhaustive.py tests/hardware/on_wishbone.py

test-signer: setup ## Run the signer's long tests: more sessions, Falcon's degrees, zeroize under Icarus (minutes)
	@$(INSTALL) iverilog:iverilog
	$(PYTHON) -m pytest --long -m long -k "signer or verifier"

test-long: setup ## Run every test that is too long for `make test`, the signer's among them
	@$(INSTALL) iverilog:iverilog yosys:yosys
	$(PYTHON) -m pytest --long -m long

test-variants: setup ## Build and check a core with 8 PEs, and one with another modulus (needs bsc)
	@command -v bsc >/dev/null || { echo "This needs bsc on PATH." >&2; exit 1; }
	$(PYTHON) -m pytest tests/bluesim/variants.py

.PHONY: fuzz

FUZZ_SCALE ?= 10
FUZZ_SEED  ?= 1

fuzz: setup ## Fuzz the parsers for minutes, with the C under sanitizers (FUZZ_SCALE=, FUZZ_SEED=)
	FUZZ_SCALE=$(FUZZ_SCALE) FUZZ_SEED=$(FUZZ_SEED) $(PYTHON) -m pytest --long --capture=no tests/fuzz

include $(wildcard tests/*/rules.mk)
