"""Prove the generated Verilog, and show by planted faults that each proof can fail."""

import argparse
import sys
from pathlib import Path

from formal import solver
from formal.proofs import PROOFS, Proof
from formal.runner import Runner, versions
from tercel import tools
from tercel.resources import GENERATED, ROOT
from tercel.tools import FlowError


def _chosen(names: list[str]) -> list[Proof]:
    """`core` stands for `core-compact` and its like. No name stands for all."""

    def named(name: str) -> list[str]:
        found = [known for known in PROOFS if known == name or known.startswith(f"{name}-")]
        if not found:
            raise FlowError(f"no proof is named {name!r}: choose from {', '.join(PROOFS)}")
        return found

    chosen = {known for name in names for known in named(name)}
    return [proof for name, proof in PROOFS.items() if name in chosen or not names]


def _prove(arguments: argparse.Namespace) -> bool:
    proofs = _chosen(arguments.names)
    if not (arguments.verilog / "manifest.json").is_file():
        raise FlowError(f"{arguments.verilog} has no manifest.json: give a copy of bsv/generated")
    tools.require(tools.missing(*solver.PROGRAMS))

    print(f"{versions()}. Times are CPU seconds, from the run that did the work.\n")
    runner = Runner(arguments.verilog.resolve(), arguments.build.resolve())
    failed = [proof.name for proof in proofs if not runner.report(proof)]
    if failed:
        print(f"\nFAILED: {', '.join(failed)}")
    else:
        faults = sum(len(proof.faults) for proof in proofs)
        print(f"\nProved: {len(proofs)}. Faults caught: {faults}. {runner.cpu_seconds:.0f} s.")
    return not failed


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="make formal", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="PROOF", help="by default, all")
    parser.add_argument("--verilog", type=Path, default=GENERATED, help="bsv/generated, or a copy")
    parser.add_argument("--build", type=Path, default=ROOT / "build" / "formal")
    arguments = parser.parse_args(argv)
    return tools.exit_status(lambda: 0 if _prove(arguments) else 1)


if __name__ == "__main__":
    sys.exit(main())
