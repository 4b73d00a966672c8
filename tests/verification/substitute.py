"""A pytest plugin: the tests as they are, on a changed copy of the Verilog."""

from collections.abc import Sequence
from pathlib import Path

import pytest

from tercel import resources
from tercel.simulator import build

# These builds run briefly, so the time to compile counts for more than their speed. Compiled apart,
# the code that runs only at power-up is not optimised at all.
_QUICK_BUILD = ("-MAKEFLAGS", "OPT_FAST=-O1", "-MAKEFLAGS", "VM_PARALLEL_BUILDS=1")


class Substitute:
    """Must be made before the tests are collected. `folder` may change between two tests."""

    def __init__(self, folder: Path, verilator_options: Sequence[str]) -> None:
        self.folder = folder
        shipped, patch = resources.module_files, pytest.MonkeyPatch()
        self.undo = patch.undo

        def copies(module: str, generated: Path | None = None) -> list[Path]:
            return [self.folder / path.name for path in shipped(module, generated)]

        patch.setattr(resources, "module_files", copies)
        patch.setattr(build, "_OPTIONS", (*build._OPTIONS, *_QUICK_BUILD, *verilator_options))


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--verilog", type=Path, required=True, help="the folder of the copy")
    parser.addoption("--verilator-options", default="")


def pytest_configure(config: pytest.Config) -> None:
    Substitute(config.getoption("verilog"), config.getoption("verilator_options").split())
