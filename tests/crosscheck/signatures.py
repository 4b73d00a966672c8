"""Signs with random keys, messages and seeds on the simulated signers, comparing every sample."""

import argparse
import random
import sys
from collections import Counter

from tqdm import tqdm

from crosscheck import reference, sealed
from crosscheck.variants import checking_glue, checking_library, comparisons, explain, print_tally
from tercel import Simulator, SimulatorError
from tercel.block import RefusedError
from tercel.falcon.encoding import SEED_BYTES, SIZES
from tercel.falcon.glue import Glue
from tercel.signer.memories import MEMORIES

PATHS = ("sign_dyn", "sign_tree")
SEALING_CONFIGS = ("signer", "signer512")
# Past two blocks of SHAKE256.
_LONGEST_MESSAGE = 300


def sign(glue: Glue, path: str, logn: int, key: bytes, message: bytes, seed: bytes) -> bytes:
    """The core's signature, which has to be that of the reference's function of this name."""
    sizes = reference.sizes(logn)
    if path == "sign_dyn":
        signature = glue.sign(sizes, key, [message], seed)
    else:
        glue.expand(key)
        signature = glue.sign_tree(sizes, [message], seed)
    if signature != getattr(reference, path)(key, message, seed):
        raise SimulatorError(f"the signature differs from that of the reference's {path}")
    return signature


def check_case(glue: Glue, logn: int, number: int, paths: tuple[str, ...] = PATHS) -> None:
    draw = random.Random(f"{logn} {number}")
    keys = reference.keygen(logn, draw.randbytes(SEED_BYTES))
    message = draw.randbytes(draw.randrange(_LONGEST_MESSAGE))
    seed = draw.randbytes(SEED_BYTES)
    for path in paths:
        sign(glue, path, logn, keys.private_key, message, seed)


def check_sealed_case(core: sealed.Watched, logn: int, number: int) -> int:
    """Gives the number of samples. Two cases in every four are padded."""
    draw = random.Random(f"sealed {logn} {number}")
    core.reset()
    core.add_entropy(draw.randbytes(draw.randrange(32, _LONGEST_MESSAGE)))
    core.load_key(reference.keygen(logn, draw.randbytes(SEED_BYTES)).private_key)
    core.sign([draw.randbytes(draw.randrange(_LONGEST_MESSAGE))], padded=number % 4 >= 2)
    return core.samples


def run_sealed(degree: int, numbers: range, *, alternate: bool) -> bool:
    logn = SIZES[degree].logn
    configs = [name for name in SEALING_CONFIGS if logn <= MEMORIES[name].largest_logn]
    for index, config in enumerate(configs):
        own = [n for n in numbers if not alternate or n % len(configs) == index]
        samples, title = 0, f"Falcon-{degree}, sealed in {config}"
        with Simulator(config) as simulator:
            core = sealed.Watched(simulator)
            for number in tqdm(own, leave=False, disable=None):
                try:
                    samples += check_sealed_case(core, logn, number)
                except (SimulatorError, RefusedError, sealed.MismatchError) as error:
                    print(f"{title}: FAILED in case {number}: {error}")
                    return False
            print(f"{title}: {len(own):,} cases in {simulator.clock:,} simulated cycles")
        print(f"  each public key, each signature and {samples:,} samples equal the reference's")
    return True


def run_open(degree: int, numbers: range, *, alternate: bool) -> bool:
    library = checking_library()
    before: Counter[str] = comparisons(library)
    with Simulator("signer") as simulator:
        glue = checking_glue(library, simulator)
        for number in tqdm(numbers, leave=False, disable=None):
            paths = (PATHS[number % len(PATHS)],) if alternate else PATHS
            try:
                check_case(glue, SIZES[degree].logn, number, paths)
            except SimulatorError as error:
                print(f"Falcon-{degree}: FAILED in case {number}: {explain(library, error)}")
                return False
        simulator.raise_on_fault()
        print(f"Falcon-{degree}: {len(numbers):,} cases in {simulator.clock:,} simulated cycles")
    print_tally(comparisons(library) - before)
    return True


RUNS = {"sealed": run_sealed, "open": run_open}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=500, help="of each degree")
    parser.add_argument("--first", type=int, default=0, help="the number of the first case")
    parser.add_argument("--degree", type=int, choices=SIZES, help="only this one")
    parser.add_argument(
        "--alternate", action="store_true", help="one open path a case, and one sealing core"
    )
    parser.add_argument("--only", choices=RUNS, help="only these paths")
    args = parser.parse_args()
    if args.cases < 1:
        parser.error("--cases must be at least 1")
    numbers = range(args.first, args.first + args.cases)
    degrees = [args.degree] if args.degree else SIZES
    runs = [RUNS[args.only]] if args.only else list(RUNS.values())
    passed = [run(n, numbers, alternate=args.alternate) for run in runs for n in degrees]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
