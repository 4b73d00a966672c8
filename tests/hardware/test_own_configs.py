"""Configurations of one's own. `make test-variants` compiles one; these tests need no bsc."""

import json
import shutil

import pytest

from bsv.compiler import verilog
from bsv.top import own, wrappers
from tercel import Command, ErrorCause, Operation, cli, model, resources
from tercel.configs import CONFIGS, Config, config_names, resolve
from tercel.falcon.simulated import check_config


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """In place of bsc, give the Verilog of `compact` under the new name."""

    def compile_as_compact(work, output, flags, configs):
        output.mkdir()
        suffix = configs[0].name.capitalize()
        for bus in resources.BUSES:
            for path in resources.verilog_files("compact", bus):
                if path != resources.SRAM:
                    text = path.read_text().replace("Compact", suffix)
                    (output / path.name.replace("Compact", suffix)).write_text(text)
        return {path.stem for path in output.iterdir()}

    monkeypatch.setattr(verilog, "_compile", compile_as_compact)
    monkeypatch.setattr(verilog, "require_bsc", lambda: None)
    monkeypatch.setenv("TERCEL_CONFIGS", str(tmp_path / "configs"))
    return tmp_path / "configs"


def test_it_is_known_by_name(home, tmp_path):
    assert own.main(["mine", "--pes", "1", "--memory-kib", "16"]) == 0
    assert resolve("mine") == Config("mine", 1, 16, ring_operations=True, queue_depth=4)
    assert config_names() == [*CONFIGS, "mine"]
    assert resources.verilog_files("mine")[0] == home / "mine" / "mkTercelMine.v"
    assert Command(Operation.FFT, 10, dst=1024).check("mine") is ErrorCause.BAD_ADDRESS
    assert model.Machine("mine").config.words == 1024
    with pytest.raises(ValueError, match="Falcon needs 32 KiB of memory, and mine has 16"):
        check_config(resolve("mine"))

    rtl = tmp_path / "out" / "rtl"
    assert cli.main(["export", "--config", "mine", str(rtl.parent)]) == 0
    assert (rtl / "mkTercelMineWishbone.v").is_file()
    assert cli.main(["export", "--config", "compact", "--force", str(rtl.parent)]) == 0
    assert not list(rtl.glob("*Mine*"))


def test_what_is_left_out_keeps_its_value():
    assert own.main(["mine", "--pes", "8", "--operations", "transforms"]) == 0
    assert own.main(["mine", "--queue-depth", "15"]) == 0
    assert resolve("mine") == Config("mine", 8, 32, ring_operations=False, queue_depth=15)


def test_a_failed_compilation_keeps_the_earlier_one(home, monkeypatch, capsys):
    def fail(*_):
        raise RuntimeError("bsc failed")

    assert own.main(["mine", "--pes", "1"]) == 0
    monkeypatch.setattr(verilog, "_compile", fail)
    assert own.main(["mine", "--pes", "4"]) == 2
    assert "bsc failed" in capsys.readouterr().err
    assert resolve("mine").pes == 1
    assert [path.name for path in home.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("mine --pes 3", "pes must be 1, 2, 4 or 8, not 3"),
        ("mine --memory-kib 48", "memory_kib must be 8, 16,"),
        ("mine --memory-kib 1024", "256 or 512, not 1024"),
        ("mine --memory-kib 8", "the ring operations need 16 KiB"),
        ("mine --operations signer", "operations must be transforms or ring"),
        ("mine --queue-depth 0", "14 or 15, not 0"),
        ("standard --pes 8", "Tercel itself uses the name standard"),
        ("paper", "Tercel itself uses the name paper"),
        ("axi", "Tercel itself uses the name axi"),
        ("my-core", "small letters, digits and _"),
        ("8pe", "start with a small letter"),
    ],
)
def test_bad_parameters_are_refused_before_bsc(home, capsys, arguments, message):
    assert own.main(arguments.split()) == 2
    assert message in capsys.readouterr().err
    assert not home.exists()


def test_a_folder_of_something_else_is_not_replaced(home, capsys):
    (home / "mine").mkdir(parents=True)
    assert own.main(["mine"]) == 2
    assert "is in the way" in capsys.readouterr().err


def test_verilog_that_is_out_of_date_is_refused(home, tmp_path):
    assert own.main(["mine"]) == 0
    folder = home / "mine"
    shutil.copytree(folder, tmp_path / "fresh")
    (folder / "config.toml").write_text(CONFIGS["wide"].toml())
    with pytest.raises(ValueError, match="other parameters: run `make configuration CONFIG=mine`"):
        resources.verilog_files("mine")

    shutil.copytree(tmp_path / "fresh", folder, dirs_exist_ok=True)
    manifest = resources.read_manifest(folder) | {"made_beside": "earlier Verilog"}
    (folder / verilog.MANIFEST).write_text(json.dumps(manifest))
    with pytest.raises(ValueError, match="hardware has changed since mine was made"):
        resources.verilog_files("mine")


def test_the_wrapper_has_the_parameters():
    text = wrappers.package_text(Config("large", 8, 64, ring_operations=False, queue_depth=7))
    assert "Parameters#(8, 12, 7) largeParameters" in text
    assert all(name in text for name in ("mkFftRom4", "mkNttRom8", "mkTercelLargeWishbone"))
    assert "repertoire: Transforms" in text
