"""The signer beside the reference, sample by sample. `make signatures` runs many more cases."""

from pathlib import Path

import pytest

from crosscheck import reference
from crosscheck.signatures import PATHS, check_case, sign
from crosscheck.variants import checking_glue, checking_library, comparisons, take_mismatch
from falcon.faults import upset
from falcon.support import MESSAGE, SEED
from sw.firmware.places import SIGNER
from tercel import SimulatorError
from tercel.falcon import library
from tercel.falcon.glue import Glue, simulator_bus
from tercel.signer import layout

KEY = bytes.fromhex(Path(__file__).with_name("test_key_512.hex").read_text())
# For that key and MESSAGE. Found by counting up with the reference.
SEED_THAT_NEEDS_TWO_ATTEMPTS = (465819).to_bytes(48, "little")
SEED_ON_WHICH_THE_PATHS_DIFFER = (11056).to_bytes(48, "little")


@pytest.fixture
def glue(signer):
    return checking_glue(checking_library(), signer)


@pytest.fixture
def centres():
    """How many centres have been compared during this test."""
    before = comparisons(checking_library())
    return lambda: (comparisons(checking_library()) - before)["sampler centre"]


@pytest.mark.parametrize("logn", [*range(1, 8), 10])
def test_a_random_case_on_both_paths(glue, centres, logn):
    check_case(glue, logn, 0)
    assert centres() >= len(PATHS) * (2 << logn)


@pytest.mark.parametrize("path", PATHS)
def test_a_long_vector_is_sampled_again_at_a_toy_degree(glue, centres, path):
    cases, logn = 12, 2
    for number in range(cases):
        check_case(glue, logn, number, (path,))
    assert centres() > cases * (2 << logn)


@pytest.mark.parametrize("path", PATHS)
def test_a_long_vector_is_sampled_again_at_degree_512(glue, centres, path):
    sign(glue, path, 9, KEY, MESSAGE, SEED_THAT_NEEDS_TWO_ATTEMPTS)
    assert centres() == 2 * (2 * 512)


def test_each_path_follows_its_own_reference_function(glue):
    arguments = (9, KEY, MESSAGE, SEED_ON_WHICH_THE_PATHS_DIFFER)
    assert sign(glue, "sign_dyn", *arguments) != sign(glue, "sign_tree", *arguments)


@pytest.mark.parametrize(
    ("address", "name"), [(layout.B11, "sampler centre"), (SIGNER.tree, "sampler deviation")]
)
def test_a_wrong_last_bit_escapes_the_signature_but_not_the_probe(signer, glue, address, name):
    sizes, key = reference.sizes(4), reference.keygen(4, SEED).private_key
    glue.expand(key)
    word = signer.read(address, 1)
    word[0, 0] ^= 1
    upset(signer, address, word)
    unchecked = Glue(library.load(), simulator_bus(signer), signer=True)
    assert unchecked.sign_tree(sizes, [MESSAGE], SEED) == reference.sign_tree(key, MESSAGE, SEED)
    with pytest.raises(SimulatorError, match="failed its check"):
        glue.sign_tree(sizes, [MESSAGE], SEED)
    assert take_mismatch(checking_library()) == name


def test_the_check_fails_if_the_probe_sees_nothing(signer, glue):
    signer.library.tercel_sim_watch_sampler(None)
    with pytest.raises(SimulatorError, match="failed its check"):
        check_case(glue, 2, 0)
    assert take_mismatch(checking_library()) == "sampler calls"
