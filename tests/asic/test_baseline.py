"""The baseline's page and the sweep: what is shown is what was recorded."""

from xml.etree import ElementTree

import pytest

from asic import baseline, records, sweep
from tercel import Command, Operation
from tercel.configs import CONFIGS
from tercel.schedule import ours


def test_the_page_and_the_plot_show_the_results():
    for path, text in baseline.documents().items():
        assert path.read_text() == text, "run `make asic-baseline`"


def test_the_plot_has_a_label_for_each_point():
    labels = list(ElementTree.parse(baseline.PLOT).getroot().itertext())
    for point in records.read("sweep", "pes")["points"]:
        assert f"{point['logic_mm2_us']:.1f}" in labels


def test_the_sweep_reuses_the_named_configurations():
    assert [sweep.configuration(pes) for pes in (2, 4)] == [CONFIGS["standard"], CONFIGS["wide"]]


def test_the_recorded_cycles_are_the_models():
    for point in records.read("sweep", "pes")["points"]:
        config = sweep.configuration(point["pes"])
        assert point["fft_cycles"] == ours.cycles(config, Command(Operation.FFT, 10))


@pytest.mark.parametrize(("path_ns", "product"), [(5.0, 16.0), (10.0, 20.0)])
def test_time_is_at_the_target_period_unless_the_path_is_longer(path_ns, product):
    synthesis = {
        "module": "toy",
        "verilog_hash": "toy",
        "target_period_ns": 8.0,
        "critical_path": {"period_ns": path_ns},
        "logic": {"mm2": 2.0},
        "macros": {"toy": {"mm2": 4.0}},
    }
    point = baseline.point(CONFIGS["compact"], synthesis, fft_cycles=1000)
    assert (point["logic_mm2_us"], point["sram_mm2_us"]) == (product, 2 * product)


def test_all_that_is_missing_is_named_before_the_sweep_starts(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sweep, "BUILD", tmp_path / "build")
    assert sweep.main(["--pdk", str(tmp_path), "--period", "8", "pes"]) == 2
    error = capsys.readouterr().err
    assert all(name in error for name in ("yosys", "bsc", "128x32m4w8", "256x128m4w8"))
