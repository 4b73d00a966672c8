"""Run the cocotb benches of benches/. `make test-bus` runs exhaustive.py as well."""

import pytest

from bus.icarus import needs_icarus, simulate
from tercel.signer.memories import MEMORIES

pytestmark = needs_icarus

# The buses are the same in every configuration, and Icarus is fastest on the smallest.
RUNS = [
    ("axi", "compact", "axi"),
    ("wishbone", "compact", "wishbone"),
    ("ahb", "compact", "ahb"),
    ("power_up", "standard", "axi"),
    ("registers", "standard", "axi"),
    ("registers", "compact", "wishbone"),
    ("registers", "compact", "ahb"),
    ("commands", "standard", "axi"),
    ("commands", "compact", "wishbone"),
    ("commands", "compact", "ahb"),
    ("rings", "standard", "axi"),
    ("zeroize", "compact", "axi"),
    ("zeroize", "compact", "wishbone"),
    ("zeroize", "compact", "ahb"),
    ("zeroize", "standard", "axi"),
    ("zeroize", "standard", "wishbone"),
]


@pytest.mark.long(module=["rings"])
@pytest.mark.long(module=["zeroize"], config=["standard"], bus=["wishbone"])
@pytest.mark.parametrize(("module", "config", "bus"), RUNS)
def test_bench(tmp_path, module, config, bus):
    simulate(module, config, bus, tmp_path)


@pytest.mark.long
def test_zeroize_on_the_signer(tmp_path):
    simulate("zeroize", "signer", "axi", tmp_path)


@pytest.mark.long(config=["signer", "signer512"])
@pytest.mark.parametrize("config", MEMORIES)
def test_zeroize_after_verifying(tmp_path, config):
    simulate("zeroize_bytes", config, "axi", tmp_path)


def test_some_ordered_pairs(tmp_path):
    simulate("pairs", "standard", "axi", tmp_path, "+pairs=20")
