"""Times key generation on the simulated device, from a seed that is known."""

import hashlib
from contextlib import closing
from pathlib import Path
from typing import Any

from fpga.device import profile, reference, simulation
from fpga.device.images import Image
from tercel import tools
from tercel.device.link import Link
from tercel.device.protocol import Request
from tercel.falcon.encoding import SEED_BYTES, SIZES, KeyPair

_HOST_ENTROPY = bytes(32)
_SAMPLE_BYTES = 256
_TIMEOUT_SECONDS = 300
_KINDS = {
    "transfers and the core's work": ("tercel_chip_*", "tercel_signer_*", "tercel_zeroize"),
    "hashing": ("*shake256*",),
    "floating point on the CPU": ("*fpr_*",),
    "big integers": ("zint_*", "poly_sub_scaled"),
    "31-bit NTTs": ("modp_*",),
    "sampling": ("poly_small_mkgauss",),
}


def make_known_key(port: str, degree: int) -> tuple[KeyPair, int]:
    """The key and its cycles, on a device whose noise alternates."""
    with closing(Link(port, _TIMEOUT_SECONDS)) as link:
        samples = link.exchange(Request.SAMPLES).payload[:_SAMPLE_BYTES]
        reply = link.exchange(Request.MAKE_KEY, _HOST_ENTROPY + bytes([SIZES[degree].logn, 0]))
    keys = reference.keygen(degree, hashlib.shake_256(samples + _HOST_ENTROPY).digest(SEED_BYTES))
    if reply.payload[4:] != keys.public_key:
        raise tools.FlowError(f"the device's Falcon-{degree} key is not the reference's")
    return keys, int.from_bytes(reply.payload[:4], "little")


def measure(image: Image, degree: int, folder: Path) -> dict[str, Any]:
    flash, stacks = folder / "flash.bin", folder / "profile.txt"
    flash.unlink(missing_ok=True)
    with simulation.running(image, flash=flash, noise="alternating", profile=stacks) as port:
        keys, cycles = make_known_key(port, degree)
    if keys.private_key not in flash.read_bytes():
        raise tools.FlowError(f"the flash does not hold the reference's Falcon-{degree} key")
    samples = profile.read_samples(stacks, image.function_at)
    shares = profile.shares(samples, "keygen_make", lambda stack: profile.kind_of(stack, _KINDS))
    return {"cycles": cycles, "per_cent_by_kind": shares}
