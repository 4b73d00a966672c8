"""The vectors from Falcon's reference code: our own set, and a larger one beside the checkout."""

import pytest

from tercel.resources import ROOT

OWN = ROOT / "vectors" / "reference.jsonl.gz"
OUTSIDE = ROOT.parent / "shared" / "vectors" / "reference.jsonl.gz"

_if_present = pytest.mark.skipif(
    not OUTSIDE.exists(), reason=f"the outside vector set was NOT checked: there is no {OUTSIDE}"
)
each_vector_file = pytest.mark.parametrize(
    "path", [pytest.param(OWN, id="own"), pytest.param(OUTSIDE, id="outside", marks=_if_present)]
)
