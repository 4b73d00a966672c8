# Each folder's rules.mk holds its own targets. A "## text" after a target is its line in `make help`.

VENV   := .venv
BIN    := $(CURDIR)/$(VENV)/bin
PYTHON := $(BIN)/python
CONFIG ?= standard
export PATH := $(BIN):$(PATH)

.DEFAULT_GOAL := help
.PHONY: help setup

help: ## List the targets
	@grep -hE '^[a-z][a-z0-9-]*:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 18

setup: $(VENV)/installed ## Install the system packages, and the Python package into .venv

$(VENV)/installed:
	touch $@

include $(wildcard */rules.mk)
