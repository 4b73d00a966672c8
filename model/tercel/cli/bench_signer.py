"""The part of `tercel bench` that only the signer has: where a signature's cycles go."""

from collections import Counter

import numpy as np

from tercel import Block, Operation, Signer, SimulatorError, model
from tercel.cli.bench_keys import encoded_key, throwaway_key
from tercel.cli.common import table
from tercel.operations import Integers, Q
from tercel.signer.parameters import NONCE_BYTES
from tercel.simulator.profile import Part, ProfilingSimulator

LOGNS = (9, 10)
# As long as in Falcon: a nonce of 40 bytes before a message of 32, and a seed of 48.
_MESSAGE, _SEED = bytes(range(72)), bytes(range(48))

_HASH = ("absorb and flip, message", "hashtopoint")
_SEEDING = "absorb and flip, seed"
_TOTALS = {
    "sign, expanded key": (*_HASH, _SEEDING, "sign_tree"),
    "sign, plain key": (*_HASH, _SEEDING, "complete", "sign_dyn"),
    "verify": (*_HASH, "verify"),
}
_PROFILED = ("sign_tree", "sign_dyn", "load_key", "finish_sign", "finish_verify")

Costs = dict[str, Counter[Part]]


def signature_tables() -> list[str]:
    costs = {f"Falcon-{1 << logn}": _measure(logn) for logn in LOGNS}

    def row(title: str, *steps: str) -> list[object]:
        return [title, *(sum(each[step].total() for step in steps) for each in costs.values())]

    def by_part(step: str) -> str:
        columns = [each[step] for each in costs.values()]
        rows = [
            [part.value, *(f"{c[part]:,} ({c[part] / c.total():3.0%})" for c in columns)]
            for part in Part
            if any(column[part] for column in columns)
        ]
        return table([[f"within {step}", *costs], *rows])

    steps = next(iter(costs.values()))
    return [
        "One signature with a fixed key, message and seed; the sampler's time varies with them.\n"
        + table(
            [["core alone", *costs], *(row(name, *sum_of) for name, sum_of in _TOTALS.items())]
        ),
        table([["by command", *costs], *(row(step, step) for step in steps)]),
        *map(by_part, _PROFILED),
    ]


def _measure(logn: int) -> Costs:
    with ProfilingSimulator() as simulator:
        results = _exercise(Signer(simulator), logn)
        signature = _exercise_sealed(Block(simulator), logn)
    machine = model.Machine("signer")
    is_same = np.array_equal(results, _exercise(Signer(machine), logn))
    if not is_same or signature != _exercise_sealed(Block(machine), logn):
        raise SimulatorError(f"Falcon-{1 << logn} differs from the model")
    # The message and both seeds are each absorbed and flipped, in that order.
    hashing = (Operation.ABSORB, Operation.FLIP)
    absorbing = [each.cycles for each in simulator.profiles if each.command.operation in hashing]
    costs = {_HASH[0]: absorbing[0] + absorbing[1], _SEEDING: absorbing[2] + absorbing[3]}
    for each in simulator.profiles:
        if each.command.operation not in hashing:
            costs[Operation(each.command.operation).name.lower()] = each.cycles
    return costs


def _exercise(signer: Signer, logn: int) -> list[Integers]:
    f, g, F = throwaway_key(logn)
    inverse = [pow(value, -1, Q) for value in model.ntt(f % Q).tolist()]
    public_key = model.intt(model.mulq(model.ntt(g % Q), inverse))
    point = signer.hash_to_point(_MESSAGE, logn)
    G = signer.complete(f, g, F)
    signer.expand(f, g, F, G)
    by_tree, by_key = (
        signer.sign_tree(point, _SEED),
        signer.sign_dyn(f, g, F, G, point, _SEED[::-1]),
    )
    if not signer.verify(public_key, point, by_tree):
        raise SimulatorError(f"a Falcon-{1 << logn} signature does not verify")
    return [point, G, by_tree, by_key]


def _exercise_sealed(block: Block, logn: int) -> bytes:
    message = [_MESSAGE[NONCE_BYTES:]]
    block.add_entropy(_SEED)
    public_key = block.load_key(encoded_key(logn))
    signature = block.sign(message)
    if not block.verify(public_key, message, signature):
        raise SimulatorError(f"a sealed Falcon-{1 << logn} key's signature does not verify")
    return signature
