"""`make coverage`: which lines the tests run under Verilator, and which bits they toggle."""

import shutil
import subprocess
import sys

from tercel.resources import ROOT
from verification import design, probes, records
from verification.explanations import as_ranges

_TESTS = [
    "tests/hardware/test_sessions.py::test_random_sessions",
    "tests/hardware/test_sessions.py::test_the_queues_of_commands_and_of_replies_run_full",
    "tests/hardware/on_wishbone.py",
    "tests/hardware/test_cycles.py::test_the_cycle_model_is_exact",
    "tests/hardware/test_programs.py::test_every_operand_at_the_edge_of_every_rule",
    "tests/hardware/test_programs.py::test_the_longest_batches_of_the_smallest_sizes",
]


def main() -> None:
    result = records.stamp(design.TOP_MODULES, "verilator")
    work = records.WORK / "coverage"
    shutil.rmtree(work, ignore_errors=True)
    modules = design.modules()
    design.write_copy(
        work, {name: probes.with_probes(each, work) for name, each in modules.items()}
    )

    options = [f"--verilog={work}", f"--verilator-options={probes.VERILATOR_OPTIONS}"]
    options += ["-k", "not signer"]  # It is not among `design.TOPS`.
    pytest = [sys.executable, "-m", "pytest", "-x", "-p", "verification.substitute", *options]
    if subprocess.run([*pytest, *_TESTS], cwd=ROOT).returncode:
        sys.exit("A test failed, so there is no coverage to report.")

    lines, toggles = probes.read_lines(work), probes.read_toggles(work)
    result["modules"] = {
        name: {
            "lines": len(lines[name]),
            "lines_not_run": as_ranges(line for line, ran in lines[name].items() if not ran),
            "bits": sum(edges.width for edges in toggles[name].values()),
            "bits_not_toggled": {
                signal: as_ranges(edges.untoggled)
                for signal, edges in toggles[name].items()
                if edges.untoggled
            },
        }
        for name in modules
    }
    records.report("coverage", result, keep=True)


if __name__ == "__main__":
    main()
