"""Run proofs and their faults, and keep each outcome so that a stopped run resumes."""

import json
import os
from dataclasses import asdict
from pathlib import Path

from formal.design import Fault
from formal.outcome import Outcome
from formal.proofs import Proof
from tercel import tools
from tercel.cache import built_once, digest


def versions() -> str:
    return f"Yosys {tools.version('yosys')} with its ABC, CaDiCaL {tools.version('cadical')}"


def _cpu_seconds() -> float:
    return sum(os.times()[:4])


class Runner:
    def __init__(self, generated: Path, build: Path) -> None:
        self._generated, self._build = generated, build
        # What the checks so far took when they were run, which may have been earlier.
        self.cpu_seconds = 0.0

    def check(self, proof: Proof, fault: Fault | None = None) -> Outcome:
        def run(work: Path) -> None:
            start = _cpu_seconds()
            outcome = proof.method.check(self._generated, work, fault)
            record = asdict(outcome) | {"cpu_seconds": _cpu_seconds() - start}
            (work / "outcome.json").write_text(json.dumps(record, indent=2))

        inputs = proof.method.inputs(self._generated)
        key = digest([versions(), repr(proof.method), repr(fault), *inputs])[:12]
        label = f"fault-{fault.claim}" if fault else "proof"
        folder = built_once(self._build / proof.name / f"{label}-{key}", run)
        record = json.loads((folder / "outcome.json").read_text())
        self.cpu_seconds += record["cpu_seconds"]
        return Outcome(tuple(record["assertions"]), record["failure"])

    def report(self, proof: Proof) -> bool:
        """Print how a proof and its faults come out. Return whether all is as it should be."""
        print(f"{proof.name} ({proof.method}): ", end="", flush=True)
        start = self.cpu_seconds
        outcome = self.check(proof)
        if outcome.failure:
            print(f"NOT PROVED. {outcome.failure}. Logs: {self._build / proof.name}")
            return False
        print(f"proved, unbounded, in {self.cpu_seconds - start:.0f} s")
        print(f"  claims: {', '.join(outcome.claims)}", flush=True)
        all_caught = True
        for fault in proof.faults:
            failure = self.check(proof, fault).failure
            verdict = f"caught: {failure}" if failure else f"NOT CAUGHT by {fault.claim}: {fault}"
            print(f"  planted fault {verdict}", flush=True)
            all_caught &= failure is not None
        return all_caught
