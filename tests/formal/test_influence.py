"""The search for paths may overstate where a bit goes, and must never understate it."""

import pytest

from formal.disclosures import Disclosure
from formal.influence import Netlist
from tercel.tools import FlowError

OUTPUTS = [10, 11]


def netlist(kind, **ports):
    cells = {"cell": {"type": kind, "connections": ports}}
    return Netlist({"netnames": {}, "ports": {}, "cells": cells})


@pytest.mark.parametrize(
    ("kind", "inputs", "reached"),
    [
        ("$and", {"A": [2, 1], "B": [3, 4]}, {11}),
        ("$and", {"A": [1], "B": [3, 4]}, {10, 11}),  # may be extended with its sign
        ("$mux", {"A": [1, 2], "B": [3, 4], "S": [5]}, {10}),
        ("$mux", {"A": [5, 2], "B": [3, 4], "S": [1]}, {10, 11}),
        ("$pmux", {"A": [2, 3], "B": [4, 5, 1, 6], "S": [7, 8]}, {10}),
        ("$pmux", {"A": [2, 3], "B": [4, 5, 7, 6], "S": [8, 1]}, {10, 11}),
        ("$add", {"A": [1, 2], "B": [3, "0"]}, {10, 11}),
        ("$add", {"A": [4, 2], "B": [3, "1"]}, set()),
    ],
)
def test_which_outputs_bit_1_reaches(kind, inputs, reached):
    assert netlist(kind, **inputs, Y=OUTPUTS).reached_from([1]) & set(OUTPUTS) == reached


def test_a_path_goes_through_a_register_but_not_through_a_barrier():
    register = netlist("$dff", CLK=[5], D=[1, 2], Q=OUTPUTS)
    assert register.reached_from([1, 2]) == {1, 2, 10, 11}
    assert register.reached_from([1, 2], avoiding=[10]) == {1, 2, 11}


@pytest.mark.parametrize("verilog", ["assign y = b < 5;", "assign y = a1 < 5 || a2 < 5;"])
def test_a_disclosure_must_name_one_expression(verilog, tmp_path):
    (tmp_path / "top.v").write_text(verilog)
    with pytest.raises(FlowError, match=r"top has [02] expressions for small, not 1"):
        Disclosure("small", "top", r"a\d < 5").isolate(tmp_path)


def test_a_cell_that_is_not_understood_is_refused():
    with pytest.raises(FlowError, match=r"cell of type \$memrd"):
        netlist("$memrd", ADDR=[1], DATA=OUTPUTS)
