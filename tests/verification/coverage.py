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
    "tests/hardware/test_sessions.py::test_random_sessions_on_bytes[signer-80]",
    "tests/hardware/test_sessions.py::test_random_sessions_on_bytes[verifier-800]",
    "tests/hardware/test_programs.py::test_division_takes_the_same_time_on_any_bits",
    "tests/hardware/test_packed_engine.py",
    "tests/hardware/test_rings.py::test_each_value_out_of_range_in_each_place_of_a_pair",
    "tests/hardware/test_rings.py::test_the_hardware_agrees_with_an_independent_implementation",
    "tests/fuzz/test_decoders.py::test_signatures[verifier-9]",
    "tests/fuzz/test_decoders.py::test_signatures[signer-9]",
    "tests/signer/test_bytes_commands.py::test_each_step_on_the_verifier",
    "tests/signer/test_bytes_commands.py::test_a_signature_of_another_degree_than_the_key",
    "tests/signer/test_bytes_commands.py::test_each_step_and_the_state_that_it_leaves"
    "[State(entropy=0, key=False, message='verify', sealed=False)-signer]",
    "tests/signer/test_commands.py::test_the_edge_of_each_rule",
    "tests/signer/test_cycles.py::test_the_commands_on_bytes[signer-9]",
    "tests/signer/test_falcon.py",
    "tests/signer/test_hashing.py",
    "tests/signer/test_unseeded.py",
    "tests/units/test_sampler.py",
]
# Restoring a snapshot takes back what the probes have seen. So each of these has its own process.
_ALONE = [
    "tests/signer/test_encoder.py::test_codes_of_every_length",
    "tests/signer/test_encoder.py::test_a_coefficient_without_a_code_costs_another_attempt[2048]",
    "tests/signer/test_sealed_signatures.py::test_one_format_and_then_the_other[signer-10]",
]
_WITH_PROBES = "not signer512 and not signer-wishbone and not [model"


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
    result = records.begin("make coverage", design.TOP_MODULES, "verilator")
    work = BUILD / "coverage"
    shutil.rmtree(work, ignore_errors=True)
    modules = design.modules()
    design.write_copy(
        work, {name: probes.with_probes(each, work) for name, each in modules.items()}
    )

    options = [f"--verilog={work}", f"--verilator-options={probes.VERILATOR_OPTIONS}"]
    options += ["--long", "-k", _WITH_PROBES]
    pytest = [sys.executable, "-m", "pytest", "-x", "-p", "verification.substitute", *options]
    for tests in (_TESTS, *([test] for test in _ALONE)):
        if subprocess.run([*pytest, *tests], cwd=ROOT).returncode:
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
