"""Builds that no configuration ships. They are slow to compile: `make test-variants` runs them."""

import numpy as np

from bluesim.builder import BUILD, Benches, needs_bsc
from bluesim.modes import modular_unit_cases
from bluesim.scripts import CoreScript
from bsv.compiler import bsc
from bsv.top import own
from hardware.sessions import check_session
from tercel import cli, registers
from tercel.command import Command
from tercel.configs import resolve
from tercel.operations import MAX_LOGN, Q, pack
from tercel.registers import Operation

pytestmark = needs_bsc

OTHER_Q = 40961


def test_eight_pes(tmp_path, monkeypatch):
    """As a user makes it, and then under Verilator."""
    monkeypatch.setenv("TERCEL_CONFIGS", str(tmp_path))
    assert own.main(["eight", "--pes", "8", "--memory-kib", "64", "--queue-depth", "8"]) == 0
    assert cli.main(["verify", "--config", "eight"]) == 0
    for seed in range(1, 5):
        check_session(resolve("eight"), "axi", seed, commands=400)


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
