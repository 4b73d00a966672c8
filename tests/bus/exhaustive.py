"""What is too slow under Icarus for every run of the tests. `make test-bus` runs it."""

import pytest

from bus.icarus import needs_icarus, simulate

pytestmark = needs_icarus


@pytest.mark.parametrize(("config", "bus"), [("standard", "axi"), ("compact", "wishbone")])
def test_every_ordered_pair(tmp_path, config, bus):
    simulate("pairs", config, bus, tmp_path)


def test_zeroize_on_wide(tmp_path):
    simulate("zeroize", "wide", "axi", tmp_path)


@pytest.mark.parametrize("config", ["signer", "signer512"])
def test_zeroize_after_a_sealed_signature(tmp_path, config):
    simulate("zeroize_bytes", config, "axi", tmp_path, "+signs")
