"""Finding and running other programs."""

import pytest

from tercel import tools


@pytest.mark.parametrize(
    ("banner", "version"),
    [
        ("Yosys 0.69+ (git sha1 7ce5011c24b)", "0.69+"),
        ("riscv64-unknown-elf-gcc (GCC) 12.2.0", "12.2.0"),
        ("nextpnr-ecp5 -- Next Generation Place and Route (Version nextpnr-0.11.1)", "0.11.1"),
        ("Bluespec Compiler, version 2025.07 (build 282e82e9)", "2025.07"),
        ("26Q2", "26Q2"),
        ("sc2021", "sc2021"),
    ],
)
def test_the_version_is_found_in_a_banner(banner, version, tmp_path):
    program = tmp_path / "program"
    program.write_text(f"#!/bin/sh\necho '{banner}'\n")
    program.chmod(0o755)
    assert tools.version(str(program)) == version


def test_a_failure_shows_the_end_of_the_log(tmp_path):
    command, log = ("sh", "-c", "echo $WHAT in $PWD >&2; exit 3"), tmp_path / "new" / "log"
    with pytest.raises(tools.FlowError, match=f"sh failed with status 3; {log} ends:\ntrouble in"):
        tools.run(*command, log=log, variables={"WHAT": "trouble"})
    assert tools.run(*command, log=log, good=[3]) == f"in {log.parent}\n"


def test_a_program_is_ended_once_it_prints_the_sign(tmp_path):
    log = tmp_path / "log"
    assert not tools.run_until("two", "sh", "-c", "echo one; echo two; exec sleep 999", log=log)
    assert log.read_text() == "one\ntwo\n"
    assert tools.run_until("two", "echo", "one", log=log)
    with pytest.raises(tools.FlowError, match=r"status 3; .* ends:\none"):
        tools.run_until("two", "sh", "-c", "echo one; exit 3", log=log)


def test_a_missing_program_is_named_with_its_source(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(tools.FlowError, match=r"yowasp-none is not on PATH \(run `make fpga-setup"):
        tools.output("yowasp-none")
