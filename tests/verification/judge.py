"""Run the project's own tests on one fault after another, each to its first failure."""

import gc
import multiprocessing
import os
import signal
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

import pytest
from _pytest.runner import runtestprotocol

from docs.figures import records
from tercel.cache import digest
from tercel.resources import ROOT, module_files, top_module
from tercel.tools import FlowError
from verification import design, explanations
from verification.faults import SELECTOR, Fault, plant_all, plant_one
from verification.journal import Journal
from verification.substitute import Substitute
from verification.trials import QUICK, SLOW, Trial, tests_for

_NO_FAULT = 0
# So that a fault that hangs costs little. Each test must pass within these without a fault.
_WATCHDOG_CYCLES, _TEST_SECONDS = 250_000, 60
# A harness may also write past its arrays, if the unit answers too often.
_ENDED_BY_A_FAULT = (-signal.SIGPROF, -signal.SIGSEGV, -signal.SIGABRT)


class _Outcome(NamedTuple):
    test: str
    failure: str | None
    seconds: float


@cache
def _stamp(module: str) -> str:
    """Of the Verilog that the module is judged in. A verdict holds only while that stays."""
    return digest(module_files(top_module(*design.top_with(module))))[:16]


def _entry(fault: Fault) -> str:
    return f"{_stamp(fault.module.name)} {fault}"


def _selector(fault: Fault) -> int:
    """Unlike the fault's number, this outlasts a change to other modules, and so does a build."""
    return int(digest([str(fault)]), 16) % (2**31 - 1) + 1


def _stop(why: str) -> Exception:
    return pytest.exit.Exception(why, returncode=pytest.ExitCode.TESTS_FAILED)


class _Judge:
    """A pytest plugin that collects once, and forks for each fault."""

    def __init__(
        self, faults: Mapping[int, Fault], chosen: Sequence[int], journal: Journal, work: Path
    ) -> None:
        self.faults, self.chosen, self.journal, self.work = faults, chosen, journal, work
        planted = plant_all({_selector(fault): fault for fault in faults.values()})
        self._substitute = Substitute(design.write_copy(work / "all", planted), ())
        self._tests: dict[str, pytest.Item] = {}
        self._recorded = {f["fault"]: f["caught_by"] for f in records.read("mutate")["faults"]}

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            raise _stop("the tests could not be collected")
        self._tests = {test.nodeid: test for test in session.items}
        modules = design.modules()
        for trial in (*QUICK, *SLOW):
            if not any(tests_for(module, [trial], self._tests) for module in modules):
                raise _stop(f"{trial} names no test")
        # Or each fork would copy most of this process, just to look for garbage.
        gc.freeze()
        for number in self.chosen:
            self._try(number, [*self._earlier_catchers(number), *self._tests_for(number, QUICK)])
        for number in self.chosen:
            known = explanations.survivors().get(str(self.faults[number]))
            if not (known and known.harmless):
                self._try(number, self._tests_for(number, SLOW))
        return True

    def pytest_unconfigure(self) -> None:
        """Or the records would be compared with the faulty copy."""
        self._substitute.undo()

    def _tests_for(self, number: int, trials: Sequence[Trial]) -> list[str]:
        return tests_for(self.faults[number].module.name, trials, self._tests)

    def _earlier_catchers(self, number: int) -> list[str]:
        """A test that caught this fault in other Verilog will probably do so again."""
        name = str(self.faults[number])
        entries = [entry for entry in self.journal.passed if entry.partition(" ")[2] == name]
        earlier = {self._recorded.get(name), *map(self.journal.caught_by, entries)}
        return [test for test in self._tests_for(number, (*QUICK, *SLOW)) if test in earlier]

    def _try(self, number: int, candidates: Sequence[str]) -> None:
        self.journal.read()
        fault = self.faults[number]
        entry, sound = _entry(fault), _stamp(fault.module.name)
        tried = self.journal.passed[entry]
        tests = [test for test in dict.fromkeys(candidates) if test not in tried]
        if self.journal.caught_by(entry) or not tests:
            return
        for test, failure, seconds in self._outcomes(tests, number):
            if failure is not None:
                self._require_sound(test, sound)
            self.journal.add(entry, test, failure is None, seconds)
        verdict = self.journal.caught_by(entry) or "SURVIVED"
        print(f"{number:3} {fault} (line {fault.line})\n    {verdict}", flush=True)

    def _require_sound(self, test: str, entry: str) -> None:
        """A test that fails anyway, as when a build does, has caught nothing."""
        if test not in self.journal.passed[entry]:
            [(_, failure, seconds)] = self._outcomes([test], _NO_FAULT)
            if failure is not None:
                raise _stop(f"{test} fails without a fault:\n{failure}")
            self.journal.add(entry, test, True, seconds)

    def _outcomes(self, tests: list[str], number: int) -> Iterator[_Outcome]:
        """Up to the first failure. A process of its own starts with no simulator open."""
        context = multiprocessing.get_context("fork")
        receiver, sender = context.Pipe(duplex=False)
        process = context.Process(target=self._run, args=(tests, number, sender))
        process.start()
        sender.close()
        with receiver:
            for test in tests:
                try:
                    outcome: _Outcome = receiver.recv()
                except EOFError:
                    process.join()
                    if process.exitcode not in _ENDED_BY_A_FAULT:
                        raise _stop(f"{test} ended with status {process.exitcode}") from None
                    outcome = _Outcome(test, "it hangs or crashes", 0)
                yield outcome
                if outcome.failure is not None:
                    break
        process.join()

    def _run(self, tests: list[str], number: int, sender: Connection) -> None:
        fault = self.faults.get(number)
        os.environ.update({SELECTOR: str(_selector(fault) if fault else _NO_FAULT), "SHRINK": "0"})
        for limit in ("tercel.simulator.core.SIGNER_WATCHDOG", "hardware.ports.SIGNER_PATIENCE"):
            pytest.MonkeyPatch().setattr(limit, _WATCHDOG_CYCLES)
        for test in tests:
            # Icarus compiles in a second, so it gets the one fault without a selector.
            if test.startswith("tests/bus/"):
                changed = plant_one(fault) if fault else {}
                self._substitute.folder = design.write_copy(self.work / "one", changed)
            signal.setitimer(signal.ITIMER_PROF, _TEST_SECONDS)
            start = time.process_time()
            reports = runtestprotocol(self._tests[test], log=False)
            failure = next((report.longreprtext for report in reports if report.failed), None)
            sender.send(_Outcome(test, failure, time.process_time() - start))
            if failure is not None:
                return


def judge(
    faults: Mapping[int, Fault], chosen: Sequence[int], folder: Path, resume: bool
) -> dict[int, str | None]:
    """For each chosen fault, the first test that fails with it, or None.

    To resume is to trust the saved verdicts on the same Verilog, even those of an edited test.
    """
    saved = folder / "verdicts.jsonl"
    folder.mkdir(parents=True, exist_ok=True)
    if not resume:
        saved.unlink(missing_ok=True)
    journal = Journal(saved)
    files = sorted({str(ROOT / "tests" / trial.file) for trial in (*QUICK, *SLOW)})
    with tempfile.TemporaryDirectory(dir=folder) as work:
        options = ["-qq", "--tb=line", "-p", "no:cacheprovider", "--long", f"--basetemp={work}/tmp"]
        if pytest.main([*options, *files], [_Judge(faults, chosen, journal, Path(work))]):
            raise FlowError("the tests did not run to their end")
    return {number: journal.caught_by(_entry(faults[number])) for number in chosen}
