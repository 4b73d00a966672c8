"""The committed Verilog: current, self-contained and clean."""

import json
import re
import shutil
import subprocess

import pytest

from bsv.compiler import bsc, verilog
from bsv.compiler.renumbering import same_circuit
from bsv.top import wrappers
from bsv.twiddle import fft_table
from tercel import resources
from tercel.configs import CONFIGS
from tercel.resources import GENERATED

MANIFEST = json.loads((GENERATED / verilog.MANIFEST).read_text())


def test_the_hash_is_current():
    assert MANIFEST["hash"] == verilog.stamp(GENERATED), "stale Verilog: run `make verilog`"
    assert MANIFEST["verilog_hash"] == verilog.verilog_stamp(GENERATED)
    assert MANIFEST["modules"] == verilog.hierarchy(GENERATED)


def test_an_edit_makes_the_hash_stale(tmp_path):
    shutil.copytree(GENERATED, tmp_path, dirs_exist_ok=True)
    assert verilog.stamp(tmp_path) == MANIFEST["hash"]
    with (tmp_path / "mkFloatAdder.v").open("a") as file:
        file.write("\n")
    assert verilog.stamp(tmp_path) != MANIFEST["hash"]


@pytest.mark.long
def test_bsc_gives_the_same_verilog_without_a_warning(tmp_path):
    if bsc.installed_version() != bsc.VERSION:
        pytest.skip(f"bsc {bsc.VERSION} is not on PATH: the Verilog was not regenerated")
    verilog.generate(tmp_path / "work", tmp_path / "generated")
    assert verilog.hierarchy(tmp_path / "generated") == MANIFEST["modules"]
    for path in GENERATED.glob("*.v"):
        fresh = (tmp_path / "generated" / path.name).read_text()
        assert same_circuit(fresh, path.read_text()), path.name


def test_only_the_numbers_of_wires_may_differ():
    declared = "  wire [3 : 0] x__h1, x__h2;\n"
    first, second = "  assign x__h1 = a ;\n", "  assign x__h2 = b ;\n"
    used = "  assign y = x__h1 - x__h2 ;\n"
    text = declared + first + second + used
    reordered = declared + second + first + used
    assert same_circuit(text, reordered.replace("h1", "h9").replace("h2", "h10"))
    for old, new in (("x__h1 - x__h2", "x__h2 - x__h1"), ("-", "+"), ("[3", "[4"), ("= a", "= c")):
        assert not same_circuit(text, text.replace(old, new))


@pytest.mark.parametrize("name", ["MUX_count_write_1__VAL_2", "opened_wget"])
def test_so_may_the_name_that_bsc_keeps_for_equal_wires(name):
    used = "  assign y = x__h1 ;\n"
    direct = "  wire [3 : 0] x__h1;\n  assign x__h1 = a + b ;\n" + used
    through = f"  wire [3 : 0] {name};\n  assign {name} = a + b ;\n" + direct.replace("a + b", name)
    assert same_circuit(direct, direct.replace("x__h1", name))
    assert same_circuit(direct, through)
    assert not same_circuit(direct, through.replace("+", "-"))
    assert not same_circuit(direct, through.replace("[3 : 0] x", "[2 : 0] x"))
    assert not same_circuit(direct, through.replace(f"[3 : 0] {name}", f"[2 : 0] {name}"))
    assert not same_circuit(direct, direct.replace("x__h1", "count"))


@pytest.mark.parametrize("config", CONFIGS.values(), ids=CONFIGS)
def test_the_wrappers_follow_the_configurations(config):
    assert wrappers.package_path(config).read_text() == wrappers.package_text(config)


def test_the_twiddle_table_is_mpmaths():
    assert fft_table.TABLE.read_text() == fft_table.package_text()


@pytest.mark.parametrize("config", [name for name, config in CONFIGS.items() if config.pes])
def test_one_twiddle_rom_of_3456_bytes(config):
    core = (GENERATED / f"mkCore{config.capitalize()}.v").read_text()
    [rom] = re.findall(r"^  (mkFftRom\d) ", core, re.MULTILINE)
    text = (GENERATED / f"{rom}.v").read_text()
    table = text[: text.index("translate_off")]
    widths = re.findall(r"\b(\d{3})'h[0-9A-F]+;", table)
    assert sum(map(int, widths)) == 3456 * 8


@pytest.mark.long(
    config=["signer", "signer512", "verifier", "standard", "wide"], bus=["wishbone", "ahb"]
)
@pytest.mark.parametrize("bus", resources.BUSES)
@pytest.mark.parametrize("config", CONFIGS)
def test_verilator_lint(config, bus):
    files = [resources.LINT_WAIVERS, *resources.verilog_files(config, bus)]
    top = resources.top_module(config, bus)
    command = ["verilator", "--lint-only", "-Wall", "--top-module", top, *files]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
