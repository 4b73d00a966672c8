"""Measures of the hardware tests: planted faults and coverage."""

from tercel.resources import ROOT

BUILD = ROOT / "build" / "verification"
