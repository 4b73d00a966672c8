"""Vectors on the simulated core, through the interface that a host has."""

import numpy as np

from tercel.block import Block, RefusedError
from tercel.configs import Config
from tercel.operations import OPERATIONS, RINGS
from tercel.registers import ErrorDetail
from tercel.signer.memories import MEMORIES
from tercel.signer_host import Signer
from tercel.simulator import Simulator
from tercel.vectors.generate import ALL_OPS, OPS
from tercel.vectors.primitives import PRIMITIVES
from tercel.vectors.primitives.primitive import as_array
from tercel.vectors.vector import Arrays, Vector, compute

_HASHES = ("shake256", "hashtopoint")
# Refusals that blame the key or the signature. Any other is a fault of the core.
_UNDECODABLE = (ErrorDetail.ENCODING, ErrorDetail.DEGREE, ErrorDetail.TOO_LONG)


def default_ops(config: Config) -> tuple[str, ...]:
    """What to check, or to report as skipped, when the user names no operation."""
    if config.bytes_only:
        return tuple(PRIMITIVES)
    return ALL_OPS if config.signer else OPS


def has_command(op: str, config: Config) -> bool:
    """Whether a host can run this primitive by itself."""
    return config.has_firmware if op == "verify" else config.signer and op in _HASHES


def obstacle(vector: Vector, config: Config) -> str:
    """Why this configuration cannot run the vector, or "" if it can."""
    if absence := RINGS[vector.ring].absence(config):
        return absence
    if vector.op in OPERATIONS:
        return "" if OPERATIONS[vector.op].runs_on(config) else lacking(config.name)
    if not has_command(vector.op, config):
        has_unit = config.has_firmware if vector.op in _HASHES else config.signs
        return "no command runs them alone" if has_unit else lacking(config.name)
    if vector.logn > (largest := MEMORIES[config.name].largest_logn):
        return f"this configuration stops at n = {1 << largest}"
    return ""


def lacking(config_name: str) -> str:
    return f"not in {config_name}"


def run(vector: Vector, core: Simulator) -> Arrays:
    match vector.op:
        case "shake256":
            message, length = vector.inputs
            return (as_array(Signer(core).shake256(message.tobytes(), length.item())),)
        case "hashtopoint":
            return (Signer(core).hash_to_point(vector.inputs[0].tobytes(), vector.logn),)
        case "verify":
            valid = _accepts(core, *(array.tobytes() for array in vector.inputs))
            return (np.array([valid], np.int64),)
    return compute(vector.op, vector.inputs, core, vector.ring)


def _accepts(core: Simulator, key: bytes, message: bytes, signature: bytes) -> bool:
    try:
        return Block(core).verify(key, [message], signature)
    except RefusedError as refusal:
        if refusal.detail not in _UNDECODABLE:
            raise
        return False
