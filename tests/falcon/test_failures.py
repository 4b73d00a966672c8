"""A core that misbehaves gives a failure, and a private key leaves nothing behind."""

import ctypes
import hashlib
import signal
import subprocess
import sys

import numpy as np
import pytest

from crosscheck.variants import checking_library, take_mismatch
from falcon.checked import Checked, prepare
from falcon.faults import AtCommand, flipping, hanging, refused
from falcon.support import (
    HARDWARE_ERROR,
    MESSAGE,
    SEED,
    Core,
    Result,
    attach,
    generator,
    memory_is_clear,
    pointer,
    sized,
)
from tercel import SimulatorError
from tercel.falcon import library
from tercel.falcon.encoding import SIZES
from tercel.falcon.glue import Glue, simulator_bus
from tercel.registers import Operation

FALCON_512 = SIZES[512]


def sign(library, tap, keys):
    return Glue(library, tap.bus).sign(FALCON_512, keys.private_key, [MESSAGE], SEED)


def test_a_wrong_last_bit_escapes_the_signature_but_not_the_checking_build(
    standard, software, keys
):
    def tap():
        return AtCommand(standard, Operation.SPLIT, flipping(0), nth=8)

    expected = software.sign(FALCON_512, keys.private_key, [MESSAGE], SEED)
    assert sign(library.load(), tap(), keys) == expected
    with pytest.raises(SimulatorError, match="failed its check"):
        sign(checking_library(), tap(), keys)
    assert take_mismatch(checking_library()).startswith("sampler")


@pytest.mark.parametrize(("operation", "name"), [(Operation.FFT, "FFT"), (Operation.NTT, "mq_NTT")])
def test_the_checking_build_catches_a_wrong_last_bit_in_a_single_call(standard, operation, name):
    glue = Glue(checking_library(), AtCommand(standard, operation, flipping(0)).bus)
    with pytest.raises(SimulatorError, match="failed its check"):
        glue.keygen(FALCON_512, SEED)
    assert take_mismatch(checking_library()) == name


@pytest.mark.parametrize(
    ("operation", "fault", "cause"),
    [
        (Operation.NTT, refused, "refused a command"),
        (Operation.MERGE, refused, "refused a command"),
        (Operation.MERGE, hanging, "did not finish in time"),
        # The exponent's top bit: an overflow.
        (Operation.FFT, flipping(61), "out of range"),
        # Nothing on the core notices these two: a leaf far off, and a point off the lattice.
        (Operation.SPLIT, flipping(57), "failed its check"),
        (Operation.TOINT, flipping(0), "failed its check"),
    ],
)
def test_a_fault_in_signing_gives_no_signature(standard, keys, operation, fault, cause):
    in_checking_the_key = {Operation.FFT: 4, Operation.TOINT: 1}.get(operation, 0)
    with pytest.raises(SimulatorError, match=cause):
        sign(library.load(), AtCommand(standard, operation, fault, in_checking_the_key + 1), keys)
    assert fault is hanging or memory_is_clear(standard)


def test_a_fault_in_checking_the_determinant_is_not_blamed_on_the_key(standard, keys):
    with pytest.raises(SimulatorError, match="failed its check"):
        sign(library.load(), AtCommand(standard, Operation.TOINT, flipping(0)), keys)


def test_the_next_call_works_after_a_fault(standard, software, keys):
    signature = software.sign(FALCON_512, keys.private_key, [MESSAGE], SEED)
    glue = Glue(library.load(), AtCommand(standard, Operation.INTT, refused).bus)
    with pytest.raises(SimulatorError, match="refused"):
        glue.verify(keys.public_key, [MESSAGE], signature)
    assert glue.verify(keys.public_key, [MESSAGE], signature)


def test_a_fault_ends_key_generation(standard):
    with pytest.raises(SimulatorError, match="refused"):
        Glue(library.load(), AtCommand(standard, Operation.IFFT, refused).bus).keygen(
            FALCON_512, SEED
        )
    assert memory_is_clear(standard)


def test_an_unsuitable_core_is_not_attached(standard):
    c = library.load()
    for field, value in (("ring_operations", False), ("words", 1024), ("modulus", 3329)):
        core = Core()
        assert c.tercel_init(ctypes.byref(core), simulator_bus(standard)) == Result.OK
        setattr(core, field, value)
        assert c.tercel_falcon_attach(ctypes.byref(core)) == Result.UNSUPPORTED


def test_an_unguarded_call_without_a_core_aborts():
    program = (
        "import ctypes, resource; from tercel.falcon.library import load;"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0));"
        "load().falcon_inner_FFT((ctypes.c_double * 4)(), 2)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == -signal.SIGABRT


class SigningCall:
    """The arguments of falcon_sign_dyn_finish."""

    def __init__(self, library, keys):
        self.signature = np.full(FALCON_512.signature, 0xAA, np.uint8)
        self.tmp = np.full((78 << 9) + 8, 0xAA, np.uint8)[1:]  # Not aligned.
        self.size = np.array([len(self.signature)], np.uintp)
        hashed = (ctypes.c_uint64 * 26)()
        library.shake256_init(hashed)
        self.arguments = (
            *(generator(library), pointer(self.signature), pointer(self.size), 1),
            *(*sized(keys.private_key), hashed, bytes(40)),
            *(pointer(self.tmp), ctypes.c_size_t(len(self.tmp))),
        )


def test_a_signature_is_withheld_if_the_core_cannot_be_wiped(standard, keys):
    c, tap = library.load(), AtCommand(standard, Operation.ZEROIZE, hanging)
    core, call = attach(c, tap.bus), SigningCall(c, keys)
    core.contents.poll_limit = 5000
    assert c.tercel_falcon_sign_dyn_finish(*call.arguments) == HARDWARE_ERROR
    assert c.tercel_falcon_failure() == Result.TIMEOUT
    assert not call.signature[: call.size[0]].any()
    assert not call.tmp.any()


@pytest.mark.parametrize("wipes", [True, False], ids=["tercel", "the reference's own entry"])
def test_signing_leaves_no_secret_behind(standard, keys, wipes):
    checked, c = Checked(standard), library.load()
    _core, signing = attach(c, simulator_bus(standard)), SigningCall(c, keys)
    name = "tercel_falcon_sign_dyn_finish" if wipes else "falcon_sign_dyn_finish"
    stack = np.full(1 << 20, 0x55, np.uint8)
    call = prepare(c, name, *signing.arguments)
    assert checked.library.call_on_stack(call, pointer(stack), ctypes.c_size_t(len(stack))) == 0

    sampler_key = hashlib.shake_256(SEED).digest(32)
    assert (sampler_key in stack.tobytes()) != wipes
    assert signing.tmp.any() != wipes
    assert memory_is_clear(standard) == wipes
    # The wipe reaches as deep as signing does.
    depth = len(stack) - np.argmax(stack != 0x55)
    assert (depth >= library.WIPED_STACK_BYTES) == wipes
