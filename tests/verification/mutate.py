"""`make mutate`: plant faults in the Verilog, and see which of them the tests catch."""

import argparse
import sys

from tercel.resources import SRAM
from verification import design, records
from verification.faults import Fault, draw
from verification.judge import judge

RECORDED_SEED = 1


def drawn(seed: int) -> dict[int, Fault]:
    """The SRAM is left out: it is a model, which a chip replaces."""
    return draw((each for each in design.modules().values() if each.name != SRAM.stem), seed)


def main() -> None:
    parser = argparse.ArgumentParser(prog="mutate", description=__doc__)
    parser.add_argument("--seed", type=int, default=RECORDED_SEED)
    parser.add_argument("--only", type=int, nargs="+", metavar="NUMBER", help="just these faults")
    given = parser.parse_args()
    faults = drawn(given.seed)
    if unknown := set(given.only or ()) - set(faults):
        parser.error(f"there is no fault {min(unknown)}: they are numbered 1..{len(faults)}")

    result = records.stamp(design.TOP_MODULES, "verilator", "iverilog") | {"seed": given.seed}
    try:
        verdicts = judge(faults, given.only or list(faults), records.WORK / "mutate")
    except RuntimeError as error:
        sys.exit(str(error))
    found = {
        number: {"number": number, "fault": str(faults[number]), "caught_by": test}
        for number, test in verdicts.items()
    }
    # Some of the faults, tried again after a new test, update a record of the same draw.
    earlier = records.read("mutate")
    if earlier and earlier | result == earlier:
        found = {each["number"]: each for each in earlier["faults"]} | found
    result["faults"] = list(found.values())
    records.report("mutate", result, keep=given.seed == RECORDED_SEED and len(found) == len(faults))


if __name__ == "__main__":
    main()
