"""The committed results: they are what the docs show, and they meet the design's budgets."""

import pytest

from asic import records
from asic.design import Design


def test_the_docs_show_the_results():
    assert records.page() == records.PAGE.read_text(), "run `make synth-results`"


@pytest.mark.parametrize("module", records.SYNTHESISED)
def test_the_budgets_hold(module):
    result = records.read("synthesis", module)
    if result["verilog_hash"] != Design(module).verilog_hash:
        pytest.skip("the result is of earlier Verilog: run `make synth-results`")
    assert max(block["period_ns"] for block in result["blocks"].values()) <= 10
    assert result["blocks"]["mkModularUnit"]["total"]["kge"] <= 0.15 * result["logic"]["kge"]
    if module.endswith("PE"):
        assert result["logic"]["kge"] <= 150
