import ctypes

import pytest

from falcon.support import SEED
from tercel.falcon.encoding import SIZES
from tercel.falcon.glue import Glue, simulator_bus
from tercel.falcon.library import build, reference_unit, units


@pytest.fixture(scope="session")
def software_library():
    """The reference alone, under the glue's entry points. Only the final wipe reaches the core."""
    replaced = ("poly", "ntt", "hooked_", "resident_")
    kept = [unit for unit in units() if not unit.source.name.startswith(replaced)]
    return ctypes.CDLL(str(build([*kept, *map(reference_unit, ("falcon", "fft", "vrfy"))])))


@pytest.fixture
def software(software_library, standard):
    return Glue(software_library, simulator_bus(standard))


@pytest.fixture
def keys(software):
    return software.keygen(SIZES[512], SEED)
