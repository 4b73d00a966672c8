"""The README's example runs, and its cycles are those of the cycle model."""

import re

import pytest

from tercel import Command, Operation
from tercel.configs import POLYNOMIAL_CONFIGS
from tercel.resources import ROOT
from tercel.schedule import ours

README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_example_runs():
    exec(re.search(r"```python\n(.*?)```", README, re.S)[1], {})


@pytest.mark.parametrize("config", POLYNOMIAL_CONFIGS.values(), ids=POLYNOMIAL_CONFIGS)
def test_the_cycles_are_current(config):
    columns = (Operation.FFT, 9), (Operation.FFT, 10), (Operation.NTT, 10)
    cells = " | ".join(f"{ours.cycles(config, Command(*column)):,}" for column in columns)
    assert f"| `{config.name}` | {config.pes} | {cells} |" in README


def test_the_published_designs_logic_is_the_tables():
    page = (ROOT / "docs" / "performance.md").read_text(encoding="utf-8")
    row = re.search(r"all logic, kGE\D*([\d.]+)\D+([\d.]+)", page)
    paper, compact = map(float, row.groups())
    assert f"about {paper / compact:.1f} times the logic" in " ".join(README.split())
