"""The FPGA flows and the signing device. docs/fpga.md is their manual."""

from tercel.resources import ROOT

SOURCES = ROOT / "fpga"
BUILD = ROOT / "build" / "fpga"
