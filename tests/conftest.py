from functools import cache

import pytest
from hypothesis import settings

from tercel import Simulator
from tercel.configs import CONFIGS

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

_shared = cache(Simulator)


def _fresh(name):
    """One simulator for each configuration serves all tests, reset before each."""
    simulator = _shared(name)
    simulator.reset()
    return simulator


@pytest.fixture(params=CONFIGS)
def simulator(request):
    return _fresh(request.param)


@pytest.fixture
def standard():
    return _fresh("standard")


@pytest.fixture
def signer():
    return _fresh("signer")


def pytest_make_parametrize_id(val, argname):
    """Archives hold the time at which they were made, and all workers must name a test alike."""
    return argname if isinstance(val, bytes) else None
