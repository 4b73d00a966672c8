"""The Sky130 flow. Its entry points are the make targets in rules.mk."""

from tercel.resources import ROOT

SOURCES = ROOT / "asic"
BUILD = ROOT / "build" / "asic"
