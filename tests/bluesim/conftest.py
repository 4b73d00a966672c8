import random
from functools import partial

import pytest

from bluesim.builder import Benches


@pytest.fixture
def check(tmp_path):
    """`check(top, cases=records)` builds a bench if need be, runs it, and requires a pass."""
    return partial(Benches().check, folder=tmp_path)


@pytest.fixture
def rng(request):
    return random.Random(request.node.name)
