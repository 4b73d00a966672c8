"""ML-KEM through the simulated signer gives kyber-py's bytes, in a time that hides its secrets."""

import pytest

from falcon.support import Result, Tap
from mlkem.calls import JOBS, ORACLES, Kem, case, zeros
from tercel import Operation, registers
from tercel.falcon.glue import simulator_bus

POLYNOMIAL_BYTES = 384
# Found by search: the matrix of this key takes a fourth block of SHAKE128.
UNLUCKY = 3


class Trace(Tap):
    """Every access, without the data in the window."""

    def __init__(self, simulator):
        super().__init__(simulator)
        self.accesses = []

    def read_register(self, offset):
        self.accesses.append(("read", offset))
        return super().read_register(offset)

    def write_register(self, offset, value):
        self.accesses.append(("write", offset, value))
        super().write_register(offset, value)

    def read_window(self, offset, halves, count):
        self.accesses.append(("fetch", offset, count))
        super().read_window(offset, halves, count)

    def write_window(self, offset, halves, count):
        self.accesses.append(("send", offset, count))
        super().write_window(offset, halves, count)

    def count(self, operation):
        writes = (x[2] for x in self.accesses if x[:2] == ("write", registers.COMMAND))
        return sum(registers.COMMAND_OPERATION.extract(value) == operation for value in writes)


def damaged(data, at=0):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


@pytest.mark.long(level=[768, 1024])
@pytest.mark.parametrize("level", ORACLES)
def test_each_call_gives_kyber_pys_bytes(signer, level):
    kem = Kem(simulator_bus(signer), level)
    for number in range(2):
        for job in JOBS:
            inputs, outputs = case(job, number, level)
            assert kem.call(job, *inputs, offset=number) == (Result.OK, outputs)


def test_the_core_does_all_the_transforms_products_and_hashing(signer):
    trace = Trace(signer)
    inputs, outputs = case("encapsulate")
    assert Kem(trace.bus).call("encapsulate", *inputs) == (Result.OK, outputs)
    flushing = 1
    counts = [trace.count(x) - flushing for x in (Operation.NTT, Operation.MULQ, Operation.INTT)]
    assert counts == [2, 6, 3]
    # H, G, five polynomials of noise, and three blocks for each of the matrix.
    assert trace.count(Operation.SQUEEZE) == 2 + 5 + 3 * 4


def test_a_matrix_that_needs_a_further_block(signer):
    trace = Trace(signer)
    inputs, outputs = case("keygen", UNLUCKY)
    assert Kem(trace.bus).call("keygen", *inputs) == (Result.OK, outputs)
    assert trace.count(Operation.SQUEEZE) == 2 + 4 + 3 * 4 + 1


def test_any_ciphertext_and_secret_vector_give_kyber_pys_secret_by_the_same_accesses(signer):
    (ciphertext, private), (accepted,) = case("decapsulate")
    rest = private[2 * POLYNOMIAL_BYTES :]
    other = case("decapsulate", 1)[0][1][: 2 * POLYNOMIAL_BYTES] + rest
    secrets, traces = [], []
    for inputs in (
        (ciphertext, private),
        (damaged(ciphertext), private),
        (damaged(ciphertext, len(ciphertext) - 1), private),
        (bytes(len(ciphertext)), private),
        (b"\xff" * len(ciphertext), other),
    ):
        signer.reset()
        trace, start = Trace(signer), signer.clock
        secrets.append(ORACLES[512].decaps(*reversed(inputs)))
        assert Kem(trace.bus).call("decapsulate", *inputs) == (Result.OK, (secrets[-1],))
        traces.append((signer.clock - start, trace.accesses))
    assert secrets.count(accepted) == 1
    assert all(trace == traces[0] for trace in traces)


def test_a_private_key_may_hold_residues_of_q_or_more(signer):
    """FIPS 203 reduces them when it decodes."""
    (ciphertext, private), outputs = case("decapsulate")
    vector = int.from_bytes(private[:POLYNOMIAL_BYTES], "little")
    small = [at for at in range(0, 8 * POLYNOMIAL_BYTES, 12) if (vector >> at) % 4096 < 4096 - 3329]
    assert small
    vector += sum(3329 << at for at in small)
    unreduced = vector.to_bytes(POLYNOMIAL_BYTES, "little") + private[POLYNOMIAL_BYTES:]
    kem = Kem(simulator_bus(signer))
    assert kem.call("decapsulate", ciphertext, unreduced) == (Result.OK, outputs)


def test_keys_that_fail_the_standards_checks_are_refused(signer):
    kem = Kem(simulator_bus(signer))
    public, seed = case("encapsulate")[0]
    refused = kem.call("encapsulate", b"\xff\xff" + public[2:], seed)
    assert refused == (Result.BAD_KEY, zeros("encapsulate"))
    ciphertext, private = case("decapsulate")[0]
    refused = kem.call("decapsulate", ciphertext, damaged(private, 2 * POLYNOMIAL_BYTES))
    assert refused == (Result.BAD_KEY, zeros("decapsulate"))
