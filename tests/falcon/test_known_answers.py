"""A few of NIST's cases through the simulated core. `make kat` runs them all."""

import hashlib
from itertools import islice

import pytest

from crosscheck import nist
from crosscheck.kat import answer
from crosscheck.variants import checking_glue, checking_library, comparisons
from falcon.support import commands_run
from tercel import Simulator
from tercel.falcon.glue import Glue, simulator_bus


@pytest.mark.parametrize("degree", [512, 1024])
def test_the_reference_alone_gives_nists_file(software, degree):
    """This makes it the oracle for single cases below."""
    text = nist.heading(degree) + "".join(answer(software, degree, case) for case in nist.cases())
    assert hashlib.sha1(text.encode()).hexdigest() == nist.RESPONSE_SHA1[degree]


def run_cases(simulator, software, degree, count, *, resident):
    library = checking_library(resident=resident)
    glue, cases = Glue(library, simulator_bus(simulator)), list(islice(nist.cases(), count))
    expected = [answer(software, degree, case) for case in cases]
    compared, commands = comparisons(library), commands_run(simulator)
    assert [answer(glue, degree, case) for case in cases] == expected
    assert commands_run(simulator) - commands > 10 * degree * count
    return comparisons(library) - compared


@pytest.mark.parametrize(("degree", "count"), [(512, 2), (1024, 1)])
def test_cases_with_operands_on_the_core(standard, software, degree, count):
    compared = run_cases(standard, software, degree, count, resident=True)
    assert compared["sampler centre"] == compared["sampler deviation"] == 2 * degree * count
    assert {"FFT", "mq_NTT", "complete_private", "do_sign_dyn", "verify_raw"} <= compared.keys()


def test_a_case_call_by_call(standard, software):
    """The reference's own do_sign_dyn, on the replacement for fft.c."""
    compared = run_cases(standard, software, 512, 1, resident=False)
    assert compared["poly_LDL_fft"] == 2 * 511
    assert compared["poly_merge_fft"] == 2 * 511
    assert "sampler centre" not in compared


def test_a_case_on_the_wide_core(software):
    with Simulator("wide") as wide:
        run_cases(wide, software, 512, 1, resident=True)


def test_a_case_on_the_signer(signer, software):
    library, case = checking_library(), next(nist.cases())
    before = comparisons(library)
    assert answer(checking_glue(library, signer), 512, case) == answer(software, 512, case)
    compared = comparisons(library) - before
    assert compared["sampler centre"] == compared["sampler deviation"] == 2 * 512
    assert {"shake256_inject", "hash_to_point", "sign_dyn", "verify_raw"} <= compared.keys()
