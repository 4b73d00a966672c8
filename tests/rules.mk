.PHONY: test-bus test-variants

test-bus: setup ## Run every ordered pair of operations through the buses (Icarus, minutes)
	@$(INSTALL) iverilog:iverilog
	$(PYTHON) -m pytest tests/bus/exhaustive.py

test-variants: setup ## Build and check a core with 8 PEs, and one with another modulus (needs bsc)
	@command -v bsc >/dev/null || { echo "This needs bsc on PATH." >&2; exit 1; }
	$(PYTHON) -m pytest tests/bluesim/variants.py
