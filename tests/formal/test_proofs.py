"""The quick proofs, and what `make formal` says when something is wrong."""

import shutil
from dataclasses import replace

import pytest

from formal import solver
from formal.__main__ import main
from formal.design import Fault
from formal.proofs import PROOFS
from formal.runner import Runner
from tercel.resources import GENERATED

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, solver.PROGRAMS)), reason="Yosys or CaDiCaL is not installed"
)

QUICKEST = "wishbone-compact"
ITS_MODULE = "mkTercelCompactWishbone"


@pytest.fixture
def formal(tmp_path, capsys):
    """Run the quickest proof on a copy of the Verilog, which `edit` may first change."""
    verilog = shutil.copytree(GENERATED, tmp_path / "verilog")

    def run(edit=lambda text: text):
        path = verilog / f"{ITS_MODULE}.v"
        path.write_text(edit(path.read_text()))
        status = main([QUICKEST, "--verilog", str(verilog), "--build", str(tmp_path / "build")])
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    "name",
    [
        "multiplier-rounding",
        "divider",
        "axi-compact",
        "ahb-compact",
        "independence-compact",
        "independence-signer",
    ],
)
def test_a_quick_proof_holds(name, tmp_path):
    outcome = Runner(GENERATED, tmp_path).check(PROOFS[name])
    assert outcome.failure is None
    assert outcome.claims == sorted(fault.claim for fault in PROOFS[name].faults)


def test_outcomes_are_kept_until_the_verilog_changes(formal, tmp_path):
    first = formal()
    assert first[0] == 0
    assert "Proved: 1. Faults caught: 4." in first[1]
    kept = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("outcome.json")}
    assert formal() == first
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("outcome.json")} == kept

    status, text = formal(Fault("", ITS_MODULE, "wb_err", "@ || wb_we").plant)
    assert status == 1
    assert "NOT PROVED. one_answer_a_transfer fails in cycle" in text


def test_a_fault_too_deep_for_any_search_still_fails_the_proof(formal):
    def add_time_bomb(verilog):
        timer = "reg [31:0] age = 0; always @(posedge CLK) age <= age + 1;"
        verilog = verilog.replace("  input  CLK;", f"  input  CLK; {timer}")
        return Fault("", ITS_MODULE, "wb_err", "@ || &age").plant(verilog)

    status, text = formal(add_time_bomb)
    assert status == 1
    assert "is not inductive" in text


def test_a_fault_that_is_not_caught_fails_the_run(formal, monkeypatch):
    harmless = Fault("transfer_answered", ITS_MODULE, "wb_dat_r", "~@")
    monkeypatch.setitem(PROOFS, QUICKEST, replace(PROOFS[QUICKEST], faults=(harmless,)))
    status, text = formal()
    assert status == 1
    assert "NOT CAUGHT by transfer_answered" in text


@pytest.mark.parametrize(
    ("old", "new"),
    [("bus_phase", "bus_state"), ("reg [1 : 0] bus_waitFor", "reg [2 : 0] bus_waitFor")],
)
def test_a_probe_that_no_longer_fits_is_an_error(formal, old, new):
    status, text = formal(lambda verilog: verilog.replace(old, new))
    assert status == 2
    assert old.split()[-1] in text.partition("ERROR")[2]
