"""Builds that no configuration ships. They are slow to compile: `make test-variants` runs them."""

import numpy as np

from bluesim.builder import BUILD, Benches, needs_bsc
from bluesim.modes import modular_unit_cases
from bluesim.scripts import CoreScript
from bsv.compiler import bsc
from bus.programs import dependent_pair, operations_of, ordered_pairs, single
from tercel import registers
from tercel.command import Command
from tercel.configs import Config
from tercel.operations import MAX_LOGN, Q, pack
from tercel.registers import Operation

pytestmark = needs_bsc

EIGHT_PES = Config("eight", pes=8, memory_kib=64, ring_operations=True, queue_depth=8)
OTHER_Q = 40961


def test_eight_pes(check, rng):
    script = CoreScript(EIGHT_PES)
    transforms = operations_of("compact")
    for operation in operations_of(EIGHT_PES):
        # The other operations have shown all their cases by two full groups, at n = 128.
        for logn in range(1, (MAX_LOGN if operation in transforms else 7) + 1):
            script.play(single(rng, operation, logn))
    for pair in rng.sample(ordered_pairs(EIGHT_PES), 80):
        script.play(dependent_pair(rng, EIGHT_PES, *pair, rng.randint(1, 6)))
    check("mkEightPEBench", cases=script.steps)


def benches_with_modulus(q):
    """On a copy of the sources with one line changed. Files that are up to date keep their time."""
    folder = BUILD / f"modulus-{q}"
    for source in bsc.BSV.glob("*/*.bsv"):
        text = source.read_text().replace(f"typedef {Q} Modulus;", f"typedef {q} Modulus;")
        copy = folder / "bsv" / source.relative_to(bsc.BSV)
        if not copy.exists() or copy.read_text() != text:
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(text)
    return Benches(folder / "bsv", folder)


def ntt_by_definition(f, logn, q):
    """The values of f at the roots of x^n + 1, in bit-reversed order."""
    root = next(g for g in range(2, q) if pow(g, 1024, q) == q - 1)
    exponents = [2 * int(f"{i:0{logn}b}"[::-1], 2) + 1 for i in range(len(f))]
    points = np.array([pow(root, exponent << (MAX_LOGN - logn), q) for exponent in exponents])
    values = np.zeros_like(f)
    for coefficient in f[::-1]:
        values = (values * points + coefficient) % q
    return values


def test_another_modulus(tmp_path, rng):
    benches = benches_with_modulus(OTHER_Q)
    benches.check("mkModularUnitBench", tmp_path, cases=modular_unit_cases(rng, 20_000, OTHER_Q))

    script = CoreScript("standard")
    for logn in range(1, MAX_LOGN + 1):
        f = np.array(rng.choices(range(OTHER_Q), k=1 << logn))
        script.store(0, pack(f))
        script.submit(Command(Operation.NTT, logn))
        script.expect(0, pack(ntt_by_definition(f, logn, OTHER_Q)))
        script.submit(Command(Operation.INTT, logn))
        script.expect(0, pack(f))
    script.expect_register(registers.MODULUS, OTHER_Q)
    benches.check("mkCoreBench", tmp_path, cases=script.steps)
