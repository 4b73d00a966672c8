"""Transforms of real Falcon data on the netlist, each checked against the model."""

import sys
from collections.abc import Iterable

import numpy as np

from asic.power.host import Host
from asic.power.simulator import Activity, GateSimulator
from tercel import registers, resources
from tercel.command import Command
from tercel.configs import PAPER
from tercel.operations import MAX_LOGN, Integers, pack
from tercel.registers import Operation
from tercel.schedule import paper
from tercel.tools import FlowError
from tercel.vectors import Vector, read_vectors
from tercel.vectors.vector import compute

VECTORS = resources.ROOT / "vectors" / "reference.jsonl.gz"
# A private key's f, its transform, and the public key that a verification starts with.
KINDS = {"fft": "key", "ifft": "key", "ntt": "verify"}
IDLE_CYCLES = 64


def falcon_vectors(config: str, logn: int = MAX_LOGN) -> list[Vector]:
    vectors: dict[str, Vector] = {}
    for vector in read_vectors(VECTORS):
        if vector.logn == logn and vector.kind == KINDS.get(vector.op):
            vectors.setdefault(vector.op, vector)
    return [vectors[op] for op in KINDS if (config, op) != (PAPER.name, "ntt")]


def _addresses(config: str, logn: int, transformed: bool) -> Integers:
    if config == PAPER.name:
        return paper.addresses(logn, transformed)
    return np.arange(1 << (logn - 1))


def run(simulator: GateSimulator, config: str, vectors: Iterable[Vector]) -> dict[str, Activity]:
    """The activity of each transform, from its command to its interrupt, and then of rest."""
    host = Host(simulator)
    host.write_register(registers.INTERRUPT_ENABLE, registers.INTERRUPT_ENABLE_DONE.mask)
    activities = {vector.op: _transform(simulator, host, config, vector) for vector in vectors}
    host.idle(IDLE_CYCLES)
    start = simulator.activity()
    host.idle(IDLE_CYCLES)
    return activities | {"idle": simulator.activity() - start}


def _transform(simulator: GateSimulator, host: Host, config: str, vector: Vector) -> Activity:
    before = _addresses(config, vector.logn, transformed=vector.op == "ifft")
    after = _addresses(config, vector.logn, transformed=vector.op != "ifft")
    image = np.zeros((before.max() + 1, 2), dtype=np.uint64)
    image[before] = pack(vector.inputs[0])
    host.write(image)
    sources, command = Command(Operation[vector.op.upper()], vector.logn).registers()
    host.write_register(registers.SOURCES, sources)
    host.write_register(registers.STATUS, registers.STATUS_DONE.mask)

    start = simulator.activity()
    host.write_register(registers.COMMAND, command)
    host.wait_for("irq")
    activity = simulator.activity() - start

    found, expected = host.read(len(image))[after], pack(compute(vector.op, vector.inputs)[0])
    if len(wrong := np.argwhere(found != expected)):
        word, half = wrong[0]
        raise FlowError(
            f"the netlist's {vector.op} differs from the model in {len(wrong)} of {found.size} "
            f"values: word {word} has {found[word, half]:016x} for {expected[word, half]:016x}"
        )
    print(f"{vector.op}: all {found.size} values equal the model's", file=sys.stderr)
    return activity
