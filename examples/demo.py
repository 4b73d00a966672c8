"""Takes real Falcon key polynomials there and back on the simulated hardware.

Every result is compared, bit for bit, with what Falcon's reference code gave for the same input.
"""

import sys
from pathlib import Path

import numpy as np

from tercel import Simulator, SimulatorError
from tercel.configs import DEFAULT_CONFIG, resolve
from tercel.schedule.paper import PUBLISHED_CYCLES
from tercel.vectors import Vector, read_vectors

VECTORS = Path(__file__).resolve().parents[1] / "vectors" / "reference.jsonl.gz"


def round_trip(simulator: Simulator, logn: int, keys: list[Vector]) -> bool:
    """Show one key polynomial's way through the FFT and back. True if every word is right."""
    reference = {vector.op: vector for vector in keys if vector.logn == logn}
    (key,) = reference["fft"].inputs
    start = ", ".join(f"{coefficient:g}" for coefficient in key[:8])
    print(f"\nFalcon-{len(key)} key polynomial: {start}, ...")
    polynomial, exact = key, True
    for op in ("fft", "ifft"):
        polynomial = getattr(simulator, op)(polynomial)
        (expected,) = reference[op].outputs
        equal = np.count_nonzero(polynomial.view(np.uint64) == expected.view(np.uint64))
        exact &= equal == len(key)
        print(
            f"  {op:4} {simulator.last_cycles:5,} cycles (the paper: {PUBLISHED_CYCLES[logn]:,})"
            f"   {equal} of {len(key)} words match the reference, bit for bit"
        )
    returned = np.array_equal(np.rint(polynomial), key)
    print(f"  rounded, that is {'the key again' if returned else 'NOT the key'}")
    return exact and returned


def main(config: str = DEFAULT_CONFIG) -> int:
    if resolve(config).bytes_only:
        print(f"Tercel `{config}` has no fft, only commands on bytes: the transforms are skipped")
        return 0
    keys = [vector for vector in read_vectors(VECTORS) if vector.kind == "key"]
    with Simulator(config) as simulator:
        print(f"Tercel `{config}`, {resolve(config).pes} PE(s): its Verilog, under Verilator")
        results = [round_trip(simulator, logn, keys) for logn in (9, 10)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:2]))
    except (ValueError, SimulatorError) as error:
        sys.exit(f"demo: {error}")
