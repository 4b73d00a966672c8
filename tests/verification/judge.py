"""Run the project's own tests on one fault after another, each to its first failure."""

import multiprocessing
import os
import re
from collections.abc import Mapping, Sequence
from multiprocessing.connection import Connection
from pathlib import Path

import pytest
from _pytest.runner import runtestprotocol

from tercel.resources import ROOT
from tercel.tools import FlowError
from verification import design
from verification.faults import SELECTOR, Fault, plant_all, plant_one
from verification.substitute import Substitute

# Each test, and the modules that it judges. Those that are likely to fail soonest come first.
_TESTS = {
    "hardware/test_arithmetic.py": "mkFloat",
    "hardware/test_vectors.py": "Rom",
    "hardware/test_sessions.py::test_random_sessions": "",
    "hardware/on_wishbone.py::test_random_sessions": "",
    "hardware/test_sessions.py::test_the_end_of_the_memory": "mkTercel",
    "hardware/test_programs.py::test_input_out_of_range_raises_a_sticky_flag": "",
    "hardware/test_programs.py::test_every_operand_at_the_edge_of_every_rule": "mkCore",
    "hardware/test_cycles.py::test_the_cycle_model_is_exact": "mkCore",
    "hardware/test_programs.py::test_every_ordered_pair_back_to_back": "mkCore|PE",
    "hardware/test_programs.py::test_random_programs": "mkCore|PE|mkModular",
    "hardware/test_programs.py::test_a_reset_at_any_point_of_a_transform": "",
    "hardware/test_sessions.py::test_a_refused_write_touches_nothing_whatever_ran_last": "mkCore",
    "hardware/test_programs.py::test_zeroize_on_the_heels_of_every_operation": "mkCore",
    "bus/test_bus.py::test_bench": "",
}
_NO_FAULT = 0


def _judges(test: pytest.Item, module: str) -> bool:
    """Whether the test runs the module alone, or the first top level that holds it."""
    [modules] = (_TESTS[name] for name in _TESTS if test.nodeid.startswith(f"tests/{name}"))
    given = test.callspec.params if isinstance(test, pytest.Function) else {}
    if not re.search(modules, module) or given.get("name") == "outside":
        return False
    if test.path.name == "test_arithmetic.py":
        return given["module"] == module
    # Icarus is slow. Below a top level, only the state after zeroize needs it.
    if given.get("module", "zeroize") != "zeroize" and not module.startswith("mkTercel"):
        return False
    config = given.get("simulator") or given["config"]
    return (config, given.get("bus", "axi")) == design.top_with(module)


class _Judge:
    """A pytest plugin that collects once, and forks for each fault."""

    def __init__(self, faults: Mapping[int, Fault], chosen: Sequence[int], work: Path) -> None:
        self.faults, self.chosen, self.work = faults, chosen, work
        self.verdicts: dict[int, str | None] = {}
        self._planted = design.write_copy(work / "all", plant_all(faults))
        self._substitute = Substitute(self._planted, ())

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            raise session.Failed("the tests could not be collected")
        sound: set[str] = set()
        for number in self.chosen:
            fault = self.faults[number]
            tests = [test for test in session.items if _judges(test, fault.module.name)]
            failed, _ = self._first_failure(tests, number)
            # A test that fails anyway, as when a build does, has caught nothing.
            if failed and failed not in sound:
                again = [test for test in tests if test.nodeid == failed]
                if report := self._first_failure(again, _NO_FAULT)[1]:
                    raise session.Failed(f"{failed} fails without a fault:\n{report}")
                sound.add(failed)
            self.verdicts[number] = failed
            print(f"{number:3} {fault} (line {fault.line})\n    {failed or 'SURVIVED'}", flush=True)
        return True

    def _first_failure(self, tests: list[pytest.Item], number: int) -> tuple[str | None, str]:
        """The test and its report. A process of its own starts with no simulator open."""
        context = multiprocessing.get_context("fork")
        receiver, sender = context.Pipe(duplex=False)
        process = context.Process(target=self._run, args=(tests, number, sender))
        process.start()
        sender.close()
        with receiver:
            outcome: tuple[str | None, str] = receiver.recv()
        process.join()
        return outcome

    def _run(self, tests: list[pytest.Item], number: int, sender: Connection) -> None:
        os.environ.update({SELECTOR: str(number), "SHRINK": "0"})
        for test in tests:
            # Icarus compiles in a second, so it gets the one fault without a selector.
            if test.path.parent.name == "bus":
                changed = plant_one(self.faults[number]) if number else {}
                self._substitute.folder = design.write_copy(self.work / "one", changed)
            for report in runtestprotocol(test, log=False):
                if report.failed:
                    return sender.send((test.nodeid, report.longreprtext))
        return sender.send((None, ""))


def judge(faults: Mapping[int, Fault], chosen: Sequence[int], work: Path) -> dict[int, str | None]:
    """For each chosen fault, the first test that fails with it, or None."""
    plugin = _Judge(faults, chosen, work)
    options = ["-qq", "--tb=line", "-p", "no:cacheprovider", "--long", f"--basetemp={work / 'tmp'}"]
    if pytest.main([*options, *(str(ROOT / "tests" / test) for test in _TESTS)], [plugin]):
        raise FlowError("the tests did not run to their end")
    return plugin.verdicts
