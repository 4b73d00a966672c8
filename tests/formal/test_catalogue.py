"""The list of proofs agrees with the harnesses, the Verilog and the manual. Needs no solver."""

import re
from collections import defaultdict

import pytest

from formal import disclosures
from formal.__main__ import main
from formal.design import Fault
from formal.outcome import LEMMA
from formal.proofs import PROOFS
from tercel.configs import CONFIGS, DEVICE
from tercel.resources import GENERATED, ROOT
from tercel.tools import FlowError

PAGE = (ROOT / "docs" / "verification.md").read_text()
# The proofs that share a harness, such as `core` in each configuration.
FAMILIES = defaultdict(list)
for each in PROOFS.values():
    FAMILIES[re.sub(rf"-({'|'.join([*CONFIGS, DEVICE.name])})$", "", each.name)].append(each)


def claims_with_faults(family):
    return {fault.claim for proof in FAMILIES[family] for fault in proof.faults}


@pytest.mark.parametrize("family", [name for name in FAMILIES if name != "independence"])
def test_every_claim_has_a_fault_and_nothing_is_assumed(family):
    *harness, _techmap = FAMILIES[family][0].method.bench.harness_files()
    code = re.sub(r"//.*", "", "".join(path.read_text() for path in harness))
    labels = re.findall(r"(\w+): assert\b", code)
    assert len(labels) == code.count("assert")
    assert "assume" not in code
    claims = {label for label in labels if not label.startswith(LEMMA)}
    assert claims == claims_with_faults(family)


@pytest.mark.parametrize("name", PROOFS)
def test_every_fault_can_be_planted(name):
    assert PROOFS[name].faults
    for fault in PROOFS[name].faults:
        verilog = (GENERATED / f"{fault.module}.v").read_text()
        assert fault.plant(verilog) != verilog


@pytest.mark.parametrize("family", FAMILIES)
def test_the_manual_explains_every_claim(family):
    assert [word for word in (family, *claims_with_faults(family)) if f"`{word}`" not in PAGE] == []


def test_the_manual_explains_every_disclosure():
    assert [each.name for each in disclosures.SIGNER if f"`{each.name}`" not in PAGE] == []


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
    message = capsys.readouterr().err
    assert all(f"{name} is not on PATH" in message for name in ("yosys", "yosys-abc", "cadical"))
