"""The list of proofs agrees with the harnesses, the Verilog and the manual. Needs no solver."""

import re

import pytest

from asic.tools import FlowError
from formal.__main__ import main
from formal.design import Fault
from formal.influence import Influence
from formal.outcome import LEMMA
from formal.proofs import PROOFS
from tercel.resources import GENERATED, ROOT

PAGE = (ROOT / "docs" / "proofs.md").read_text()
WITH_ALL_FAULTS = [name for name in PROOFS if not name.endswith(("-standard", "-wide"))]


@pytest.mark.parametrize(
    "name", [name for name in WITH_ALL_FAULTS if not isinstance(PROOFS[name].method, Influence)]
)
def test_every_claim_has_a_fault_and_nothing_is_assumed(name):
    proof = PROOFS[name]
    *harness, _techmap = proof.method.bench.harness_files()
    code = re.sub(r"//.*", "", "".join(path.read_text() for path in harness))
    labels = re.findall(r"(\w+): assert\b", code)
    assert len(labels) == code.count("assert")
    assert "assume" not in code
    claims = {label for label in labels if not label.startswith(LEMMA)}
    assert claims == {fault.claim for fault in proof.faults}


@pytest.mark.parametrize("name", PROOFS)
def test_every_fault_can_be_planted(name):
    assert PROOFS[name].faults
    for fault in PROOFS[name].faults:
        verilog = (GENERATED / f"{fault.module}.v").read_text()
        assert fault.plant(verilog) != verilog


@pytest.mark.parametrize("name", WITH_ALL_FAULTS)
def test_the_manual_explains_every_claim(name):
    words = [name.removesuffix("-compact"), *(fault.claim for fault in PROOFS[name].faults)]
    assert [word for word in words if f"`{word}`" not in PAGE] == []


def test_a_fault_keeps_the_old_expression_whole():
    planted = Fault("claim", "top", "y", "@ && c").plant("assign xy = a; assign y =\n a || b ;")
    assert planted == "assign xy = a; assign y = (\n a || b ) && c;"


def test_a_fault_on_a_missing_signal_is_refused():
    with pytest.raises(FlowError, match="top has no assignment to y"):
        Fault("claim", "top", "y", "0").plant("assign x = 1;")


def test_an_unknown_proof_is_refused(capsys):
    assert main(["adde"]) == 2
    assert "no proof is named 'adde': choose from adder" in capsys.readouterr().err


def test_a_folder_that_is_not_the_generated_verilog_is_refused(tmp_path, capsys):
    assert main(["--verilog", str(tmp_path)]) == 2
    assert "has no manifest.json" in capsys.readouterr().err


def test_missing_programs_are_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main([]) == 2
    assert "not on PATH: yosys, yosys-abc, cadical" in capsys.readouterr().err
