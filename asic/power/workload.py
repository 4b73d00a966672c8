"""Work on real Falcon data for a netlist, with every result checked.

A core with transforms runs those. `verifier` verifies a signature, and `signer512` makes one.
"""

import sys
from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from asic.power.host import Host
from asic.power.simulator import Activity, GateSimulator
from tercel import registers, resources
from tercel.command import Command
from tercel.configs import PAPER
from tercel.export import sample
from tercel.operations import MAX_LOGN, WORD_BYTES, Integers, pack
from tercel.registers import Operation
from tercel.schedule import paper
from tercel.signer.parameters import VALID
from tercel.tools import FlowError
from tercel.vectors import Vector, read_vectors
from tercel.vectors.vector import compute

VECTORS = resources.ROOT / "vectors" / "reference.jsonl.gz"
# A private key's f, its transform, and the public key that a verification starts with.
KINDS = {"fft": "key", "ifft": "key", "ntt": "verify"}
IDLE_CYCLES = 64

# Each piece of work by name. It returns the activity of the part that is measured.
Workload = dict[str, Callable[[GateSimulator, Host], Activity]]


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


def transforms(config: str, vectors: Iterable[Vector]) -> Workload:
    return {vector.op: partial(_transform, config, vector) for vector in vectors}


def of(config: str) -> Workload:
    on_bytes: dict[str, Workload] = {"verifier": {"verify": _verify}, "signer512": {"sign": _sign}}
    return on_bytes.get(config) or transforms(config, falcon_vectors(config))


def run(simulator: GateSimulator, work: Workload) -> dict[str, Activity]:
    """The activity of each piece of work, and then of rest."""
    host = Host(simulator)
    host.write_register(registers.INTERRUPT_ENABLE, registers.INTERRUPT_ENABLE_DONE.mask)
    activities = {name: piece(simulator, host) for name, piece in work.items()}
    host.idle(IDLE_CYCLES)
    start = simulator.activity()
    host.idle(IDLE_CYCLES)
    return activities | {"idle": simulator.activity() - start}


def _on_bytes(host: Host, operation: Operation, data: bytes = b"") -> int:
    """Run a command on the mailbox, which is at address 0, and return its result."""
    if data:
        host.write(np.frombuffer(data + bytes(-len(data) % WORD_BYTES), "<u8").reshape(-1, 2))
    host.prepare(command := Command(operation, b=len(data)))
    host.finish(command)
    return host.read_register(registers.RESULT)


def _verify(simulator: GateSimulator, host: Host) -> Activity:
    """The whole call for Falcon-512, with its transfers."""
    host.read(1)  # waits for the wipe after reset
    start = simulator.activity()
    _on_bytes(host, Operation.BEGIN_VERIFY, sample.SIGNATURE)
    _on_bytes(host, Operation.ABSORB_MESSAGE, sample.MESSAGE)
    if _on_bytes(host, Operation.FINISH_VERIFY, sample.PUBLIC_KEY) != VALID:
        raise FlowError("the netlist refuses a valid signature")
    return simulator.activity() - start


def _sign(simulator: GateSimulator, host: Host) -> Activity:
    """The same, with the key already loaded."""
    _on_bytes(host, Operation.ADD_ENTROPY, sample.ENTROPY)
    _on_bytes(host, Operation.LOAD_KEY, sample.PRIVATE_KEY)
    start = simulator.activity()
    _on_bytes(host, Operation.BEGIN_SIGN)
    _on_bytes(host, Operation.ABSORB_MESSAGE, sample.MESSAGE)
    length = _on_bytes(host, Operation.FINISH_SIGN)
    signature = host.read(-(-length // WORD_BYTES)).astype("<u8").tobytes()[:length]
    if signature != sample.SIGNATURE:
        raise FlowError("the netlist's signature differs from the model's")
    return simulator.activity() - start


def _transform(config: str, vector: Vector, simulator: GateSimulator, host: Host) -> Activity:
    """From its command to its interrupt."""
    before = _addresses(config, vector.logn, transformed=vector.op == "ifft")
    after = _addresses(config, vector.logn, transformed=vector.op != "ifft")
    image = np.zeros((before.max() + 1, 2), dtype=np.uint64)
    image[before] = pack(vector.inputs[0])
    host.write(image)
    host.prepare(command := Command(Operation[vector.op.upper()], vector.logn))

    start = simulator.activity()
    host.finish(command)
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
