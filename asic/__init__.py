"""The Sky130 flow. Its entry points are the make targets in rules.mk.

Synthesis keeps the hierarchy. Nothing is optimised across a module's ports, and no register moves:

1. Products and long sums become trees of the library's full adder.
2. Eight or more register bits that share an enable get a clock gate, and so does a whole core.
3. ABC maps the rest, with the smallest of three recipes that meets the period. Each attempt prints
   its recipe's name.
4. Each module's netlist is simulated beside its RTL on 196,608 seeded vectors, and a difference
   stops the flow. This exercises the arithmetic well, but is no proof, and seldom reaches deep
   control states.
"""

from tercel.resources import ROOT

SOURCES = ROOT / "asic"
BUILD = ROOT / "build" / "asic"
