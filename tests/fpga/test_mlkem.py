"""ML-KEM on the whole system under Verilator, where the core is memory-mapped."""

from contextlib import closing

import numpy as np
import pytest

from fpga.device import bench, images, mlkem, simulation
from fpga.device.mlkem import Job
from mlkem.calls import case
from tercel.device.link import Link

PATIENT = 300
SECRET_VECTOR_BYTES = 768


@pytest.mark.long
def test_both_ways_give_kyber_pys_bytes_and_tercel_saves_enough(tmp_path):
    jobs = mlkem.measure(images.mlkem_cycles(), tmp_path)
    assert len(jobs) == 4
    for job in jobs.values():
        assert 0 < job["tercel"] <= (1 - bench.REQUIRED_MLKEM_SAVING) * job["software"]


@pytest.mark.long
def test_no_secret_changes_the_cycles_or_stays_in_the_core(tmp_path):
    """All calls have one public key, on which the time does depend."""
    (ciphertext, private), _ = case("decapsulate")
    other = case("decapsulate", 1)[0][1][:SECRET_VECTOR_BYTES] + private[SECRET_VECTOR_BYTES:]
    public = case("encapsulate")[0][0]
    cycles, secrets, states = [], [], []
    for number, key in enumerate((private, other)):
        with (
            simulation.running(images.mlkem_cycles(), top=mlkem.TOP, state=tmp_path) as port,
            closing(Link(port, PATIENT)) as link,
        ):
            sent = mlkem.call(link, Job.ENCAPSULATE, public + bytes([number]) * 32, on_tercel=True)
            received = mlkem.call(link, Job.DECAPSULATE, ciphertext + key, on_tercel=True)
        cycles.append((sent[0], received[0]))
        secrets.append(received[1])
        states.append(np.fromfile(tmp_path / "tercel", np.uint64))
    assert cycles[0] == cycles[1]
    assert secrets[0] == case("decapsulate")[1][0] != secrets[1]
    # The same but for Verilator's few pointers.
    differing = states[0][states[0] != states[1]].tolist()
    assert len(differing) <= 5
    assert all(word >> 40 in range(1, 256) for word in differing)
