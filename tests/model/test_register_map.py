"""The files generated from the SystemRDL are fresh, and agree with one another."""

import shutil
import subprocess

import pytest

from bsv.bus import register_map as generator
from bsv.schedule import operations
from tercel import registers
from tercel.resources import ROOT


def test_generated_files_are_fresh(capsys):
    assert generator.main(["--check"]) == 0, capsys.readouterr().err


def test_check_names_each_stale_file_and_writes_nothing(tmp_path, capsys):
    for source in (generator.DESCRIPTION, operations.DEFINITIONS, operations.MODES):
        (tmp_path / source).parent.mkdir(parents=True)
        shutil.copy(ROOT / source, tmp_path / source)
    description = tmp_path / generator.DESCRIPTION
    root = ["--root", str(tmp_path)]
    assert generator.main(root) == 0
    before = [(tmp_path / name).read_bytes() for name in generator.OUTPUTS]

    description.write_text(description.read_text().replace("@ 0x28", "@ 0x40"))
    assert generator.main([*root, "--check"]) == 1
    complaints = capsys.readouterr().err
    assert all(name in complaints for name in generator.OUTPUTS)
    assert before == [(tmp_path / name).read_bytes() for name in generator.OUTPUTS]


def test_c_header_agrees_with_python():
    constants = {f"OPERATION_{code.name}": code for code in registers.Operation}
    constants |= {f"ERROR_CAUSE_{cause.name}": cause for cause in registers.ErrorCause}
    for name, value in vars(registers).items():
        if isinstance(value, registers.Field):
            constants |= {f"{name}_SHIFT": value.lsb, f"{name}_MASK": value.mask}
        elif isinstance(value, int):
            constants[f"{name}_OFFSET"] = value
    program = '#include "tercel_regs.h"\n' + "".join(
        f"typedef char same_{name}[TERCEL_{name} == {value:d} ? 1 : -1];\n"
        for name, value in constants.items()
    )
    flags = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-fsyntax-only"]
    command = ["cc", *flags, f"-I{ROOT / 'sw' / 'driver'}", "-xc", "-"]
    result = subprocess.run(command, input=program, text=True, capture_output=True)
    assert result.returncode == 0, result.stderr


def test_a_field_extracts_and_places_its_bits():
    assert registers.COMMAND_LOGN.place(9) == 0x0009_0000
    assert registers.COMMAND_LOGN.extract(0xFFF9_FFFF) == 9
    for value in (-1, 16):
        with pytest.raises(ValueError, match="does not fit"):
            registers.COMMAND_LOGN.place(value)
