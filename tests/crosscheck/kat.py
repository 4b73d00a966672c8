"""Runs NIST's known-answer cases through the simulated core, in the checking build.

The simulated `verifier` then has to accept each signature in the response files.
"""

import argparse
import hashlib
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path

from tqdm import tqdm

from crosscheck import nist
from crosscheck.variants import checking_glue, checking_library, comparisons, explain, print_tally
from tercel import Simulator, SimulatorError, registers
from tercel.block import Block, RefusedError
from tercel.configs import DEFAULT_CONFIG, own_names, resolve
from tercel.falcon.encoding import SIZES
from tercel.falcon.glue import Glue
from tercel.falcon.simulated import SUITABLE_CONFIGS


def answer(glue: Glue, degree: int, case: nist.Case) -> str:
    """Make the key, sign and verify. Returns the case's lines of the response file."""
    sizes, chunks = SIZES[degree], [case.message]
    keys = glue.keygen(sizes, case.key_seed)
    signature = glue.sign(sizes, keys.private_key, chunks, case.signing_seed, case.nonce)
    if not glue.verify(keys.public_key, chunks, signature):
        raise SimulatorError("the signature does not verify")
    return nist.response(degree, case, keys, signature)


def verifier_accepts(text: str) -> int:
    """How many of a response file's signatures it accepts, and refuses for a longer message."""
    accepted = 0
    with Simulator("verifier") as simulator:
        block = Block(simulator)
        for key, message, signature in nist.signed_messages(text):
            with suppress(RefusedError):
                verdicts = [block.verify(key, [message, more], signature) for more in (b"", b"\0")]
                accepted += verdicts == [True, False]
    return accepted


def run(config: str, degree: int, folder: Path, *, resident: bool) -> bool:
    library = checking_library(resident=resident)
    before: Counter[str] = comparisons(library)
    text = nist.heading(degree)
    with Simulator(config) as simulator:
        glue = checking_glue(library, simulator)
        for case in tqdm(nist.cases(), total=nist.CASES, leave=False, disable=None):
            try:
                text += answer(glue, degree, case)
            except SimulatorError as error:
                print(f"Falcon-{degree}: FAILED in case {case.count}: {explain(library, error)}")
                return False
        simulator.raise_on_fault()
        commands, cycles = simulator.read_register(registers.COMMANDS), simulator.clock

    path = folder / f"falcon{degree}-KAT.rsp"
    path.write_bytes(text.encode())
    digest = hashlib.sha1(path.read_bytes()).hexdigest()
    matches = digest == nist.RESPONSE_SHA1[degree]
    verdict = "matches NIST's" if matches else f"FAILED: NIST's is {nist.RESPONSE_SHA1[degree]}"
    print(f"Falcon-{degree}: {nist.CASES} cases in {path}")
    print(f"  SHA-1 {digest} {verdict}")
    print(f"  the core ({config}) ran {commands:,} commands in {cycles:,} simulated cycles")
    print_tally(comparisons(library) - before)
    accepted = verifier_accepts(path.read_text())
    verdict = "" if accepted == nist.CASES else ": FAILED"
    print(f"  the core (verifier) accepts {accepted} of the {nist.CASES} signatures{verdict}")
    return matches and accepted == nist.CASES


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the response files go")
    parser.add_argument(
        "--config", choices=[*SUITABLE_CONFIGS, *own_names()], default=DEFAULT_CONFIG
    )
    parser.add_argument("--degree", type=int, choices=SIZES, help="only this one")
    parser.add_argument(
        "--call-by-call", action="store_true", help="link the reference's own falcon.c"
    )
    args = parser.parse_args()
    if args.call_by_call and resolve(args.config).signer:
        parser.error("a signer signs in one command: use --call-by-call with another core")
    args.folder.mkdir(parents=True, exist_ok=True)
    degrees = [args.degree] if args.degree else SIZES
    passed = [run(args.config, n, args.folder, resident=not args.call_by_call) for n in degrees]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
