"""The first half of `make run`."""

import numpy as np

from examples import demo
from tercel import Simulator


def test_keys_go_there_and_back(capsys):
    assert demo.main() == 0
    out = capsys.readouterr().out
    assert out.count("512 of 512 words") == out.count("1024 of 1024 words") == 2


def test_a_core_without_transforms_says_so(capsys):
    assert demo.main("verifier") == 0
    assert "`verifier` has no fft" in capsys.readouterr().out


def test_one_wrong_bit_fails(monkeypatch):
    right = Simulator.ifft
    monkeypatch.setattr(Simulator, "ifft", lambda self, a: np.nextafter(right(self, a), np.inf))
    assert demo.main() == 1
