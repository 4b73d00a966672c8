"""The exported bundle works on its own, by the commands of its README."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from pqcrypto.sign import falcon_512

from tercel.configs import CONFIGS
from tercel.export import sample
from tercel.falcon.source import reference_source
from tercel.mlkem.source import mlkem_source


@pytest.fixture
def bundle(tercel):
    assert tercel("export", "--config", "compact", ".").status == 0


def shell(command):
    home = {"XDG_CACHE_HOME": str(Path.cwd()), "XDG_CONFIG_HOME": str(Path.cwd())}
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    return subprocess.run(
        command,
        shell=True,
        env=os.environ | home | path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def succeeds(command):
    run = shell(command)
    assert run.returncode == 0, run.stdout[-3000:]
    return run.stdout


def readme_command(word):
    (line,) = [line for line in Path("README.md").read_text().splitlines() if word in line]
    return line


@pytest.mark.long(config=[name for name in CONFIGS if name != "verifier"])
@pytest.mark.parametrize("config", CONFIGS)
def test_make_runs_the_example_and_fails_if_the_result_is_wrong(tercel, config):
    tercel("export", "--config", config, "my core")
    make = "env -u MAKEFLAGS make -C 'my core'"
    assert "PASS: " in succeeds(make)
    if CONFIGS[config].has_firmware:
        succeeds("sed -i 's/0x41, 0x20, 0x74,/0x42, 0x20, 0x74,/' 'my core/example/sample.h'")
    else:
        succeeds("sed -i s/OPERATION_INTT/OPERATION_NTT/ 'my core/example/main.c'")
    run = shell(make)
    assert run.returncode != 0
    assert "the signature is not valid" in run.stdout or "failed its check" in run.stdout


def test_the_samples_signature_is_real():
    assert falcon_512.verify(sample.PUBLIC_KEY, sample.MESSAGE, sample.SIGNATURE)


@pytest.mark.parametrize("config", CONFIGS)
def test_each_core_gets_the_c_and_the_advice_that_suit_it(tercel, config):
    tercel("export", "--config", config, ".")
    readme, signs = Path("README.md").read_text(), config.startswith("signer")
    assert ("An entropy source is required" in readme) == signs
    assert ("## Byte formats" in readme) == (signs or config == "verifier")
    assert ("private_key" in shell("cat example/sample.h").stdout) == signs
    assert ("ml-kem, ml-dsa" in readme) == CONFIGS[config].all_rings
    check = "cc -std=c99 -Wall -Wextra -Werror -fsyntax-only -Idriver"
    succeeds(f"{check} $(ls example/*.c | grep -v simulated)")
    assert Path("falcon").exists() == (config in ("standard", "wide", "signer"))
    assert Path("mlkem").exists() == (config == "signer")


def test_mlkem_compiles_as_the_readme_says(tercel):
    tercel("export", "--config", "signer", ".")
    succeeds(f"MLKEM='{mlkem_source()}'; {readme_command('-Imlkem')}")
    assert " T tercel_mlkem_decapsulate" in succeeds("nm mlkem_calls.o")


def test_the_glue_compiles_as_the_readme_says(tercel):
    tercel("export", "--config", "standard", ".")
    command = readme_command("-Ifalcon").replace(" -c ", " -fsyntax-only ")
    succeeds(f"FALCON='{reference_source()}'; {command}")


@pytest.mark.long(config=["signer", "signer512"])
@pytest.mark.parametrize("config", CONFIGS)
def test_lint(tercel, config):
    tercel("export", "--config", config, ".")
    succeeds(readme_command("verilator --lint-only"))


@pytest.mark.parametrize(
    ("flag", "suffix"), [("", ""), ("--flag wishbone", "Wishbone"), ("--flag ahb", "Ahb")]
)
def test_lint_of_each_top_through_fusesoc(bundle, flag, suffix):
    succeeds(readme_command("--target lint").replace("lint", f"lint {flag}"))
    assert (
        f"--top-module mkTercelCompact{suffix}\n" in next(Path("build").rglob("*.vc")).read_text()
    )


def test_simulation_through_fusesoc(bundle):
    assert "PASS: 5 transforms" in succeeds(readme_command("--target sim"))


@pytest.mark.long
def test_simulation_in_the_other_rings(tercel):
    tercel("export", "--config", "standard", ".")
    output = succeeds(readme_command("iverilog"))
    assert "logn field 14, n = 256: 242 cycles" in output
    assert "PASS: 7 transforms" in output


@pytest.mark.long(config=["signer512"])
@pytest.mark.parametrize("config", ["verifier", "signer512"])
def test_simulation_on_bytes_through_fusesoc(tercel, config):
    tercel("export", "--config", config, ".")
    output = succeeds(readme_command("--target sim"))
    assert output.count("RESULT 0000600d") == 1
    assert "PASS: 6 commands" in output


def test_simulation_on_bytes_notices_a_damaged_signature(tercel):
    tercel("export", "--config", "verifier", ".")
    succeeds("sed -i '2s/39$/29/' tb/inputs.hex")
    run = shell(readme_command("iverilog"))
    assert run.returncode != 0
    assert "FAIL: word 0 is" in run.stdout


def test_simulation_notices_a_wrong_bit(bundle):
    expected = Path("tb/expected.hex")
    lines = expected.read_text().splitlines()
    lines[2] = f"{int(lines[2], 16) ^ 1:016x}"
    expected.write_text("\n".join(lines))
    run = shell(readme_command("iverilog"))
    assert run.returncode != 0
    assert "FAIL: word 0 is" in run.stdout


@pytest.mark.long
def test_coarse_synthesis_through_fusesoc(bundle):
    """The whole synthesis takes minutes, so this stops before the mapping to cells."""
    Path("coarse.tcl").write_text(
        """yosys -import
           source edalize_yosys_procs.tcl
           read_files
           yosys synth -top $top -run :fine
           write_json $name.json"""
    )
    succeeds(f"{readme_command('--target synth')} --yosys_template {Path('coarse.tcl').resolve()}")
    modules = json.loads(next(Path("build").rglob("*.json")).read_text())["modules"]
    assert "top" in modules["mkTercelCompact"]["attributes"]
    assert modules["mkFloatMultiplier"]["cells"]


def test_driver_compiles(bundle):
    succeeds("cc -std=c99 -Wall -Wextra -Werror -c driver/*.c")


@pytest.mark.parametrize("config", CONFIGS)
def test_rom_files_equal_the_modules(tercel, config):
    tercel("export", "--config", config, ".")
    roms = sorted(Path("rom").iterdir())
    kinds = ["Descent", "Fft", "Ntt", "Program"] if CONFIGS[config].signs else ["Fft", "Ntt"]
    kinds = ["Ntt"] if config == "verifier" else kinds
    kinds = sorted(kinds + ["Fips"] * CONFIGS[config].all_rings)
    assert [rom.stem.rstrip("1245") for rom in roms] == [f"mk{kind}Rom" for kind in kinds]
    for rom in roms:
        rows = rom.read_text().splitlines()[1:]
        Path("dump.v").write_text(
            f"""module dump;
                  reg clk = 0;
                  integer address;
                  {rom.stem} rom(.CLK(clk), .RST_N(1), .EN_put(1), .put_operands(address));
                  initial for (address = 0; address < {len(rows)}; address = address + 1) begin
                    #1 clk = 1;
                    #1 clk = 0;
                    $display("%h", rom.result);
                  end
                endmodule"""
        )
        succeeds(f"iverilog -o dump dump.v rtl/{rom.stem}.v")
        assert succeeds("vvp dump").split() == rows


def test_nothing_is_replaced_unasked(tercel, bundle):
    assert tercel("export", "--config", "compact", ".").status == 0
    sram = Path("rtl/tercel_sram.v")
    sram.write_text("my macro")
    Path("LICENSE").unlink()
    refused = tercel("export", "--config", "compact", ".")
    assert refused.status == 2
    assert "tercel_sram.v exists with other contents" in refused.err
    assert (sram.read_text(), Path("LICENSE").exists()) == ("my macro", False)
    assert tercel("export", "--config", "compact", ".", "--force").status == 0
    assert "module tercel_sram" in sram.read_text()


def test_force_removes_another_configuration_but_no_file_of_the_users(tercel):
    def files(folder):
        return {str(path.relative_to(folder)) for path in Path(folder).rglob("*")}

    tercel("export", "--config", "verifier", "reused")
    tercel("export", "--config", "wide", "reused", "--force")
    Path("reused/rtl/mkFftRom2.v").write_text("my macro")
    Path("reused/rtl/mine.v").touch()
    run = tercel("export", "--config", "compact", "reused", "--force")
    tercel("export", "--config", "compact", "fresh")
    assert files("reused") == files("fresh") | {"rtl/mkFftRom2.v", "rtl/mine.v"}
    assert "mkFftRom2.v belongs to another configuration, but has changed" in run.err
