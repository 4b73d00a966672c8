"""The README's example runs, and its cycles are those of the cycle model."""

import re

import pytest

from tercel import Command, Operation
from tercel.configs import CONFIGS
from tercel.resources import ROOT
from tercel.schedule import ours

README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_example_runs():
    exec(re.search(r"```python\n(.*?)```", README, re.S)[1], {})


@pytest.mark.parametrize("config", CONFIGS.values(), ids=CONFIGS)
def test_the_cycles_are_current(config):
    columns = (Operation.FFT, 9), (Operation.FFT, 10), (Operation.NTT, 10)
    cells = " | ".join(f"{ours.cycles(config, Command(*column)):,}" for column in columns)
    assert f"| `{config.name}` | {config.pes} | {cells} |" in README
