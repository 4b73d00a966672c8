"""Each test's verdict on each fault, saved as it comes, so that a run can be resumed."""

import json
from collections import defaultdict
from pathlib import Path


class Journal:
    """A line of JSON for each verdict. Several runs may add to one file."""

    def __init__(self, path: Path) -> None:
        self._path = path
        # By fault and test, whether the test passed.
        self.passed: dict[str, dict[str, bool]] = defaultdict(dict)
        self.read()

    def read(self) -> None:
        for line in self._path.read_text().splitlines() if self._path.is_file() else []:
            fault, test, passed, _ = json.loads(line)
            self.passed[fault][test] = passed

    def add(self, fault: str, test: str, passed: bool, seconds: float) -> None:
        self.passed[fault][test] = passed
        with self._path.open("a") as file:
            file.write(json.dumps([fault, test, passed, round(seconds, 2)]) + "\n")

    def caught_by(self, fault: str) -> str | None:
        return next((test for test, passed in self.passed[fault].items() if not passed), None)
