"""Vectors on the simulated core, through the interface that a host has."""

from tercel.configs import Config
from tercel.operations import OPERATIONS
from tercel.signer_host import Signer
from tercel.simulator import Simulator
from tercel.vectors.generate import ALL_OPS, OPS
from tercel.vectors.primitives.primitive import as_array
from tercel.vectors.vector import Arrays, Vector, compute

UNREACHABLE = ("samplerz", "samplerz_seeded")


def default_ops(config: Config) -> tuple[str, ...]:
    """What to check when the user names no operation."""
    return ALL_OPS if config.signer else OPS


def obstacle(vector: Vector, config: Config) -> str:
    """Why this configuration cannot run the vector, or "" if it can."""
    if vector.op in OPERATIONS:
        return "" if OPERATIONS[vector.op].runs_on(config) else lacking(config.name)
    if not config.signer:
        return lacking(config.name)
    return "" if vector.op in ("shake256", "hashtopoint") else "no command runs them alone"


def lacking(config_name: str) -> str:
    return f"not in {config_name}"


def run(vector: Vector, core: Simulator) -> Arrays:
    match vector.op:
        case "shake256":
            message, length = vector.inputs
            return (as_array(Signer(core).shake256(message.tobytes(), length.item())),)
        case "hashtopoint":
            return (Signer(core).hash_to_point(vector.inputs[0].tobytes(), vector.logn),)
    return compute(vector.op, vector.inputs, core)
