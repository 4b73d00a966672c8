"""`make coverage`: which lines the tests run under Verilator, and which bits they toggle."""

import shutil
import subprocess
import sys
from collections import Counter, defaultdict

from docs.figures import pages, records
from docs.figures.markdown import table
from docs.figures.records import Record
from tercel import tools
from tercel.resources import ROOT
from verification import BUILD, design, explanations, probes
from verification.explanations import LINE, as_ranges

_TESTS = [
    "tests/hardware/test_sessions.py::test_random_sessions",
    "tests/hardware/test_sessions.py::test_the_queues_of_commands_and_of_replies_run_full",
    "tests/hardware/on_wishbone.py::test_random_sessions",
    "tests/hardware/test_cycles.py::test_the_cycle_model_is_exact",
    "tests/hardware/test_programs.py::test_every_operand_at_the_edge_of_every_rule",
    "tests/hardware/test_programs.py::test_the_longest_batches_of_the_smallest_sizes",
]


def totals(modules: Record) -> dict[str, int]:
    missed = Counter(hole.signal.startswith(LINE) for hole in explanations.holes_in(modules))
    lines, bits = (sum(module[kind] for module in modules.values()) for kind in ("lines", "bits"))
    return {
        "lines": lines,
        "run": lines - missed[True],
        "bits": bits,
        "toggled": bits - missed[False],
    }


def shortfalls(modules: Record) -> list[str]:
    reasons = explanations.explain_holes(explanations.holes_in(modules))
    numbers = defaultdict(list)
    for hole in reasons.pop(None, []):
        numbers[f"{hole.module} {hole.signal}"].append(hole.number)
    return [
        *(f"holes.toml does not explain {place} {as_ranges(n)}" for place, n in numbers.items()),
        *(f"no hole is left for the reason: {why}" for why in reasons if not reasons[why]),
    ]


def _lines_not_run(module: design.Module, ran: dict[int, bool]) -> dict[str, str]:
    places = module.lasting_lines(line for line in ran if not ran[line])
    return {target: as_ranges(numbers) for target, numbers in places.items()}


def main() -> None:
    result = records.begin("make coverage", design.WITHOUT_FIRMWARE, "verilator")
    work = BUILD / "coverage"
    shutil.rmtree(work, ignore_errors=True)
    modules = design.modules(design.WITHOUT_FIRMWARE)
    design.write_copy(
        work, {name: probes.with_probes(each, work) for name, each in modules.items()}
    )

    options = [f"--verilog={work}", f"--verilator-options={probes.VERILATOR_OPTIONS}"]
    options += ["-k", "not signer and not verifier"]  # They have no probes.
    pytest = [sys.executable, "-m", "pytest", "-x", "-p", "verification.substitute", *options]
    if subprocess.run([*pytest, *_TESTS], cwd=ROOT).returncode:
        raise tools.FlowError("a test failed, so there is no coverage to report")

    lines, toggles = probes.read_lines(work), probes.read_toggles(work)
    result["modules"] = {
        name: {
            "lines": len(lines[name]),
            "lines_not_run": _lines_not_run(modules[name], lines[name]),
            "bits": sum(edges.width for edges in toggles[name].values()),
            "bits_not_toggled": {
                signal: as_ranges(edges.untoggled)
                for signal, edges in toggles[name].items()
                if edges.untoggled
            },
        }
        for name in modules
    }
    result["totals"] = totals(result["modules"])
    rows = ((name, *totals({name: each}).values()) for name, each in result["modules"].items())
    print(table(("module", *result["totals"]), [*rows, ("all", *result["totals"].values())]))
    print(f"Every hole: {records.write(BUILD / 'coverage.json', result)}")
    if problems := shortfalls(result["modules"]):
        raise tools.FlowError("\n".join(problems))
    pages.publish({"coverage": result})


if __name__ == "__main__":
    sys.exit(tools.exit_status(main))
