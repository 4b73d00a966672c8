"""Counts the cycles of ML-KEM-512 on the simulated system, with and without Tercel.

The device's own core has only Falcon's ring, so here `signer` takes its place.
"""

from contextlib import closing
from enum import IntEnum
from pathlib import Path
from typing import Any

from kyber_py.ml_kem import ML_KEM_512

from fpga.device import images, profile, simulation
from tercel import tools
from tercel.device.link import Link
from tercel.device.protocol import Reply
from tercel.resources import top_module

TOP = top_module("signer", "wishbone")
KEY_SEED, ENCAPSULATING_SEED = bytes(range(64)), bytes(range(64, 96))
_ON_TERCEL = 0x10
_CYCLES_BYTES = 4
_TIMEOUT_SECONDS = 300
_KINDS = {
    "clearing and wiping the core": ("tercel_mlkem_begin", "tercel_mlkem_end"),
    "commands, and waiting for them": ("tercel_submit", "tercel_mlkem_idle_bus"),
    "sampling the matrix": ("tercel_mlkem_sample_polynomial",),
    "moving polynomials": ("tercel_mlkem_*_polynomial",),
    "moving hash blocks": ("tercel_mlkem_write_padded", "tercel_mlkem_read_bytes"),
    "mlkem-native's C, and the hooks": ("*",),
}


class Job(IntEnum):
    """As in firmware/mlkem_cycles.c."""

    KEYGEN = 1
    ENCAPSULATE = 2
    DECAPSULATE = 3


def call(link: Link, job: Job, inputs: bytes, *, on_tercel: bool) -> tuple[int, bytes]:
    """The cycles, and the outputs."""
    reply = link.exchange(job + _ON_TERCEL * on_tercel, inputs)
    if reply.code != Reply.OK:
        raise tools.FlowError(f"ML-KEM's {job.name.lower()} failed on the simulated system")
    return int.from_bytes(reply.payload[:_CYCLES_BYTES], "little"), reply.payload[_CYCLES_BYTES:]


def cases() -> dict[str, tuple[Job, bytes, bytes]]:
    """The inputs of each, and kyber-py's outputs."""
    public, private = ML_KEM_512.key_derive(KEY_SEED)
    secret, ciphertext = ML_KEM_512._encaps_internal(public, ENCAPSULATING_SEED)
    wrong = bytes([ciphertext[0] ^ 1]) + ciphertext[1:]
    return {
        "keygen": (Job.KEYGEN, KEY_SEED, public + private),
        "encapsulate": (Job.ENCAPSULATE, public + ENCAPSULATING_SEED, ciphertext + secret),
        "decapsulate": (Job.DECAPSULATE, ciphertext + private, secret),
        "reject": (Job.DECAPSULATE, wrong + private, ML_KEM_512.decaps(private, wrong)),
    }


def measure(image: images.Image, folder: Path) -> dict[str, Any]:
    """Each case's cycles both ways, and where each job's cycles with Tercel go."""
    samples_file, checked = folder / "profile.txt", cases()
    results: dict[str, Any] = {name: {} for name in checked}
    with (
        simulation.running(image, top=TOP, profile=samples_file) as port,
        closing(Link(port, _TIMEOUT_SECONDS)) as link,
    ):
        for name, (job, inputs, expected) in checked.items():
            for way in ("software", "tercel"):
                results[name][way], outputs = call(link, job, inputs, on_tercel=way == "tercel")
                if outputs != expected:
                    raise tools.FlowError(f"ML-KEM's {name} ({way}) differs from kyber-py's")
    samples = profile.read_samples(samples_file, image.function_at)
    for job in Job:  # A rejection counts as a decapsulation.
        name = job.name.lower()
        results[name]["per_cent_by_kind"] = profile.shares(
            samples, f"tercel_mlkem_{name}", lambda at: profile.kind_of(at, _KINDS)
        )
    return results
