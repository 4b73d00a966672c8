"""`make mutate`: plant faults in the Verilog, and see which of them the tests catch."""

import argparse
import json
import sys

from docs.figures import pages, records
from docs.figures import verification as blocks
from docs.figures.records import Record, Sources
from tercel import tools
from tercel.resources import SRAM
from verification import BUILD, design, explanations
from verification.faults import Fault, draw
from verification.judge import judge

RECORDED_SEED = 1
LEAST_CAUGHT = 0.95
_LAST_RUN = BUILD / "mutate.json"


def drawn(seed: int) -> dict[int, Fault]:
    """The SRAM is left out: it is a model, which a chip replaces."""
    return draw((each for each in design.modules().values() if each.name != SRAM.stem), seed)


def _survivors(verdicts: list[Record]) -> list[str]:
    return [each["fault"] for each in verdicts if not each["caught_by"]]


def totals(verdicts: list[Record]) -> dict[str, int]:
    known, survivors = explanations.survivors(), _survivors(verdicts)
    return {
        "planted": len(verdicts),
        "caught": len(verdicts) - len(survivors),
        "harmless": sum(fault in known and known[fault].harmless for fault in survivors),
    }


def shortfalls(verdicts: list[Record]) -> list[str]:
    known, total = explanations.survivors(), totals(verdicts)
    lines = [f"survivors.toml does not explain {f}" for f in _survivors(verdicts) if f not in known]
    if total["caught"] < LEAST_CAUGHT * (total["planted"] - total["harmless"]):
        lines.append(f"The tests catch less than {LEAST_CAUGHT:.0%}.")
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(prog="mutate", description=__doc__)
    parser.add_argument("--seed", type=int, default=RECORDED_SEED)
    parser.add_argument("--only", type=int, nargs="+", metavar="NUMBER", help="just these faults")
    parser.add_argument("--resume", action="store_true", help="keep the last run's verdicts")
    given = parser.parse_args()
    faults = drawn(given.seed)
    if unknown := set(given.only or ()) - set(faults):
        parser.error(f"there is no fault {min(unknown)}: they are numbered 1..{len(faults)}")

    result = records.begin("make mutate", design.TOP_MODULES, "verilator", "iverilog")
    result["seed"] = given.seed
    verdicts = judge(faults, given.only or list(faults), BUILD / "mutate", given.resume)
    found = {
        number: {"number": number, "fault": str(faults[number]), "caught_by": test}
        for number, test in verdicts.items()
    }
    # Some of the faults, tried again after a new test, update an earlier run of the same draw.
    for path in (_LAST_RUN, records.path_of("mutate")):
        if path.is_file() and (earlier := json.loads(path.read_text())) | result == earlier:
            found = {each["number"]: each for each in earlier["faults"]} | found
            break
    result["faults"] = sorted(found.values(), key=lambda each: each["number"])
    result["totals"] = totals(result["faults"])
    print(blocks.mutate(Sources({"mutate": result})))
    is_whole = len(found) == len(faults)
    if is_whole:
        records.write(_LAST_RUN, result)
    if problems := shortfalls(result["faults"]):
        raise tools.FlowError("\n".join(problems))
    if is_whole and given.seed == RECORDED_SEED:
        pages.publish({"mutate": result})


if __name__ == "__main__":
    sys.exit(tools.exit_status(main))
