"""The rings of ML-KEM and ML-DSA in the model, and in a command's registers."""

import re

import numpy as np
import pytest

import standards
from tercel import Command, model
from tercel.configs import CONFIGS, DEVICE
from tercel.operations import INVALID_WORD, ML_DSA, ML_KEM, pack
from tercel.registers import COMMAND_LOGN
from tercel.registers import ErrorCause as Cause
from tercel.registers import Operation as Op

ZEROS = [0] * 256


@pytest.mark.parametrize("name", standards.OPERATIONS)
@pytest.mark.parametrize("ring", standards.RINGS)
def test_the_model_agrees_with_an_independent_implementation(ring, name):
    for operands in standards.operands(ring, name):
        found = getattr(model, name)(*operands, ring=ring)
        assert found.tolist() == standards.compute(ring, name, *operands)


@pytest.mark.parametrize("ring", [ML_KEM, ML_DSA], ids=lambda ring: ring.name)
def test_the_product_of_transforms_is_the_product_in_the_ring(ring):
    a, b = np.random.default_rng(0).integers(0, ring.q, (2, 256))
    low, high = np.append(np.convolve(a, b), 0).reshape(2, -1)
    x, y = (model.ntt(each, ring=ring.name) for each in (a, b))
    product = model.intt(model.mulq(x, y, ring=ring.name), ring=ring.name)
    assert product.tolist() == ((low - high) % ring.q).tolist()


@pytest.mark.parametrize(
    ("ring", "operation", "spoilt"),
    [
        (ML_KEM, Op.NTT, range(1, 256, 2)),
        (ML_KEM, Op.INTT, range(1, 256, 2)),
        (ML_KEM, Op.MULQ, [130, 131]),
        (ML_KEM, Op.ADDQ, [131]),
        (ML_DSA, Op.NTT, range(256)),
        (ML_DSA, Op.INTT, range(256)),
        (ML_DSA, Op.MULQ, [131]),
        (ML_DSA, Op.SUBQ, [131]),
    ],
)
def test_an_operand_of_q_spoils_only_the_results_that_depend_on_it(ring, operation, spoilt):
    machine, a = model.Machine(), np.full(256, ring.q - 1)
    a[131] = ring.q
    machine.write(0, pack(a))
    machine.run(Command(operation, 8, dst=0, a=0, b=256, count=2, ring=ring.name))
    assert np.flatnonzero(machine.read(0, 128).T == INVALID_WORD).tolist() == list(spoilt)
    assert machine.out_of_range
    assert not machine.read(128, 128).any()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: model.ntt([0] * 512, ring="ml-kem"), "512, but the ring ml-kem has only n = 256"),
        (lambda: model.ntt(ZEROS, ring="kyber"), "'kyber': choose falcon, ml-kem, ml-dsa"),
        (lambda: model.ntt(ZEROS, ring=["ml-kem"]), "no ring is named ['ml-kem']"),
        (lambda: model.ntt([3329] * 256, ring="ml-kem"), "0..3328: reduce it mod 3329 first"),
        (lambda: model.addq(ZEROS, [-1] * 256, ring="ml-dsa"), "b[0] = -1 is not an integer in 0"),
        (lambda: Command(Op.FFT, 8, ring="ml-dsa"), "fft does not work in the ring ml-dsa"),
        (lambda: Command(0, 8, ring="ml-dsa"), "operation 0 does not work in the ring ml-dsa"),
        (lambda: Command(Op.NTT, 9, ring="ml-kem"), "ml-kem a command's logn must be 8, not 9"),
        (lambda: Command(Op.NTT, 8, ring=None), "no ring is named None"),
    ],
)
def test_a_wrong_use_of_a_ring_is_named(call, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        call()


@pytest.mark.parametrize("logn", [14, 15])
def test_a_size_never_selects_a_ring(logn):
    command = Command(Op.NTT, logn)
    as_sent = Command.from_registers(*command.registers())
    assert command.check("standard") is as_sent.check("standard") is Cause.BAD_SIZE


def test_every_operation_and_logn_field_is_decoded_as_it_was_written():
    rings = {}
    for code in range(64):
        for logn in range(16):
            word = 5 << 26 | code << 20 | COMMAND_LOGN.place(logn) | 0x1234
            command = Command.from_registers(0x9ABC_5678, word)
            assert command.registers() == (0x9ABC_5678, word)
            if command.ring != "falcon":
                rings[command.operation.name.lower(), logn] = command.ring
    codes = {14: "ml-kem", 15: "ml-dsa"}
    assert rings == {(name, x): codes[x] for name in standards.OPERATIONS for x in codes}


def test_which_configurations_have_the_rings():
    command = Command(Op.NTT, 8, ring="ml-kem")
    causes = {config.name: command.check(config) for config in (*CONFIGS.values(), DEVICE)}
    assert causes == {
        **dict.fromkeys(("standard", "wide", "signer"), Cause.NONE),
        **dict.fromkeys(("compact", "device"), Cause.BAD_SIZE),
        **dict.fromkeys(("signer512", "verifier"), Cause.ABSENT_OPERATION),
    }
    assert Command(Op.MULQ, 8, ring="ml-dsa").check("compact") is Cause.ABSENT_OPERATION
