"""`make power`'s refusals, and the committed results."""

import pytest

from asic.power.__main__ import main
from docs.figures import records

RESULTS = {name: record for name, record in records.stored().items() if name.startswith("power")}


@pytest.mark.parametrize("name", RESULTS)
def test_a_result_is_whole(name):
    result = RESULTS[name]
    assert result["pins"]["annotated"] >= 0.999 * result["pins"]["total"]
    for run in result["runs"].values():
        assert sum(run["blocks_mw"].values()) == pytest.approx(run["mw"], rel=1e-3)
    # Nine stages each read and write 512 words, of four macros.
    if fft := result["runs"].get("fft"):
        assert fft["macro_reads"] == fft["macro_writes"] == 9 * 512 * 4


def test_the_core_rests_when_idle():
    result = RESULTS["power-compact"]
    assert result["runs"]["idle"]["mw"] < 0.1 * result["runs"]["fft"]["mw"]


def test_everything_missing_is_named_at_once(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["--period", "8", "--pdk", str(tmp_path)]) == 2
    message = capsys.readouterr().err
    for name in ("yosys is not", "openroad is not", "g++ is not", ".tlef is not", ".lib is not"):
        assert name in message


@pytest.mark.parametrize("module", ["mkFloatAdder", "mkTercelCompactWishbone"])
def test_only_a_core_with_axi_has_a_power(module, capsys):
    assert main(["--period", "8", "--module", module]) == 2
    assert f"{module} cannot run Falcon's data" in capsys.readouterr().err
