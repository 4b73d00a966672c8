"""The sweep over the number of PEs."""

import pytest

from asic import sweep
from docs.figures import records
from tercel import Command, Operation
from tercel.configs import CONFIGS
from tercel.schedule import ours


def test_the_sweep_reuses_the_named_configurations():
    assert [sweep.configuration(pes) for pes in (2, 4)] == [CONFIGS["standard"], CONFIGS["wide"]]


def test_the_recorded_cycles_are_the_models():
    for point in records.read("sweep-pes")["points"]:
        config = sweep.configuration(point["pes"])
        assert point["fft_cycles"] == ours.cycles(config, Command(Operation.FFT, 10))


@pytest.mark.parametrize(("path_ns", "product"), [(5.0, 16.0), (10.0, 20.0)])
def test_time_is_at_the_target_period_unless_the_path_is_longer(path_ns, product):
    synthesis = {
        "target_period_ns": 8.0,
        "critical_path": {"period_ns": path_ns},
        "logic": {"mm2": 2.0},
        "macros": {"toy": {"mm2": 4.0}},
    }
    point = sweep.point(CONFIGS["compact"], synthesis, fft_cycles=1000)
    assert (point["logic_mm2_us"], point["sram_mm2_us"]) == (product, 2 * product)


def test_all_that_is_missing_is_named_before_the_sweep_starts(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sweep, "BUILD", tmp_path / "build")
    assert sweep.main(["--pdk", str(tmp_path), "--period", "8"]) == 2
    error = capsys.readouterr().err
    assert all(name in error for name in ("yosys", "bsc", "128x32m4w8", "256x128m4w8"))
