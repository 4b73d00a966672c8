"""The part of `make kat` that gives NIST's signatures to `verifier`, on the first few."""

from itertools import islice

import pytest

from crosscheck import nist, reference
from crosscheck.kat import verifier_accepts
from tercel.falcon.encoding import SIZES


@pytest.mark.parametrize("degree", SIZES)
def test_verifier_accepts_them_and_a_damaged_one_is_not_counted(degree):
    text = nist.heading(degree)
    for case in islice(nist.cases(), 2):
        keys = reference.keygen(SIZES[degree].logn, case.key_seed)
        signing = (case.nonce, case.message, case.signing_seed, reference.COMPRESSED)
        signature = reference.sign_tree_finish(keys.private_key, *signing)
        text += nist.response(degree, case, keys, signature)
    assert verifier_accepts(text) == 2
    assert verifier_accepts(text.replace(case.nonce.hex().upper(), "00" * len(case.nonce))) == 1
