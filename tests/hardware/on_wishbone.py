"""Random sessions on Wishbone, for `make test-bus`: they need more builds."""

import pytest

from hardware.test_sessions import check_sessions_on_bytes, check_some_sessions
from tercel.configs import POLYNOMIAL_CONFIGS
from tercel.signer.memories import MEMORIES


@pytest.mark.parametrize("bus", ["wishbone"])
@pytest.mark.parametrize("config", POLYNOMIAL_CONFIGS)
def test_random_sessions(config, bus):
    check_some_sessions(config, bus)


@pytest.mark.parametrize("config", MEMORIES)
def test_random_sessions_on_bytes(config):
    check_sessions_on_bytes(config, "wishbone", commands=300)
