# Each folder's rules.mk holds its own targets. A "## text" after a target is its line in `make help`.

VENV    := .venv
BIN     := $(VENV)/bin
PYTHON  := $(BIN)/python
INSTALL := .ci/install-packages.sh
CONFIG  ?= standard
export PATH := $(CURDIR)/$(BIN):$(PATH)
export PIP_CONSTRAINT := constraints.txt

.DEFAULT_GOAL := help
.PHONY: help setup cocotb-setup lint test

help: ## List the targets
	@grep -hE '^[a-z][a-z0-9-]*:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 18

setup: $(VENV)/installed ## Install Verilator if it is missing, and the Python package into .venv
	@$(INSTALL) verilator:verilator g++:g++

$(VENV)/installed: pyproject.toml constraints.txt
	@python3 -c 'import ensurepip' 2>/dev/null || $(INSTALL) python3-venv
	@test -x $(BIN)/pip || python3 -m venv $(VENV)
	$(PYTHON) -m pip install --quiet --no-compile --editable '.[dev]'
	@touch $@

lint: setup fpga-setup ## Run ruff, mypy and import-linter (the C, Verilog and Bluespec checks are among the tests)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=tests $(BIN)/lint-imports --no-cache

cocotb-setup: setup
	@$(INSTALL) iverilog:iverilog
	@$(BIN)/find_libpython >/dev/null || $(INSTALL) libpython3.11  # cocotb embeds Python

test: lint cocotb-setup ## Run the linters and every test that takes no more than minutes
	@$(INSTALL) yosys:yosys opensta:sta cadical:cadical clang:clang xvfb:Xvfb python3-tk
	$(PYTHON) -m pytest --numprocesses 2 --dist loadfile

include $(wildcard */rules.mk)
