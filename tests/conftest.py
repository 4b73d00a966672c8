import os
import signal
from functools import cache

import pytest
from hypothesis import settings

from tercel import Simulator
from tercel.configs import CONFIGS, POLYNOMIAL_CONFIGS

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The tests must not see the configurations that the user has made.
os.environ["TERCEL_CONFIGS"] = os.devnull
# A background job inherits Ctrl-C as ignored, and would pass that on to the programs under test.
signal.signal(signal.SIGINT, signal.default_int_handler)

_shared = cache(Simulator)


def _fresh(name):
    """One simulator for each configuration serves all tests, reset before each."""
    simulator = _shared(name)
    simulator.reset()
    return simulator


@pytest.fixture(params=POLYNOMIAL_CONFIGS)
def simulator(request):
    """Each core that has operations on polynomials."""
    return _fresh(request.param)


@pytest.fixture(params=CONFIGS)
def any_core(request):
    return _fresh(request.param)


@pytest.fixture(params=[name for name, config in CONFIGS.items() if config.has_firmware])
def byte_core(request):
    """Each core that has commands on bytes."""
    return _fresh(request.param)


@pytest.fixture(params=[name for name, config in CONFIGS.items() if config.signs])
def signing_core(request):
    return _fresh(request.param)


@pytest.fixture
def standard():
    return _fresh("standard")


@pytest.fixture
def signer():
    return _fresh("signer")


@pytest.fixture
def signer512():
    return _fresh("signer512")


@pytest.fixture
def verifier():
    return _fresh("verifier")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests marked long")


def pytest_configure(config):
    meaning = "needs --long, where each parameter that it names has one of the values given"
    config.addinivalue_line("markers", f"long(**parameters): {meaning}")


def pytest_runtest_setup(item):
    for mark in [] if item.config.getoption("long") else item.iter_markers("long"):
        if all(item.callspec.params[name] in values for name, values in mark.kwargs.items()):
            pytest.skip("too long for every run: `make test-long` has it")


def pytest_make_parametrize_id(val, argname):
    """Archives hold the time at which they were made, and all workers must name a test alike."""
    return argname if isinstance(val, bytes) else None
