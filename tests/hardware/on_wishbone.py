"""Random sessions on Wishbone, for `make test-bus`: they need three more builds."""

import pytest

from hardware.test_sessions import check_some_sessions
from tercel.configs import CONFIGS


@pytest.mark.parametrize("bus", ["wishbone"])
@pytest.mark.parametrize("config", CONFIGS)
def test_random_sessions(config, bus):
    check_some_sessions(config, bus)
