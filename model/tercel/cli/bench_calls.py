"""The part of `tercel bench` for the commands on bytes: whole calls, as a host waits for them."""

import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import fmean

from tercel import Block, Simulator, SimulatorError, model
from tercel.cli.bench_keys import encoded_key
from tercel.cli.common import table
from tercel.falcon.encoding import SEED_BYTES
from tercel.signer.memories import MEMORIES

LOGNS = (9, 10)
SIGNATURES = 20
_MESSAGE_BYTES = 32


def calls_table(simulator: Simulator) -> str:
    config = simulator.config
    logns = [logn for logn in LOGNS if logn <= MEMORIES[config.name].largest_logn]
    columns = {f"Falcon-{1 << logn}": _measure(simulator, logn) for logn in logns}
    calls = next(iter(columns.values()))
    rows = [[call, *(column[call] for column in columns.values())] for call in calls]
    source = "" if config.signs else f"\n{config.name} cannot sign, so the golden model made them."
    return (
        "Whole calls on bytes, with their transfers over AXI and the core's own checks.\n"
        f"The mean of {SIGNATURES} signatures of {_MESSAGE_BYTES}-byte messages, "
        f"with a fixed key and fixed entropy.{source}\n{table([['whole call', *columns], *rows])}"
    )


def _measure(simulator: Simulator, logn: int) -> dict[str, int]:
    spent: dict[str, list[int]] = defaultdict(list)

    @contextmanager
    def counted(call: str) -> Iterator[None]:
        start = simulator.clock
        yield
        # A call that went to the model has no cycles.
        if simulator.clock > start:
            spent[call].append(simulator.clock - start)

    generator, verifier = random.Random(logn), Block(simulator)
    signer = verifier if simulator.config.signs else Block(model.Machine("signer"))
    simulator.zeroize()
    with counted("load a key, with entropy"):
        signer.add_entropy(generator.randbytes(SEED_BYTES))
        public_key = signer.load_key(encoded_key(logn))
    for _ in range(SIGNATURES):
        message = generator.randbytes(_MESSAGE_BYTES)
        with counted("sign, key loaded"):
            signature = signer.sign([message])
        with counted("verify"):
            if not verifier.verify(public_key, [message], signature):
                raise SimulatorError(f"a Falcon-{1 << logn} signature does not verify")
    simulator.zeroize()
    return {call: round(fmean(cycles)) for call, cycles in spent.items()}
