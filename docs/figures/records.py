"""A record is a flow's result as JSON, with the command and the Verilog that gave it."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tercel import tools
from tercel.files.output import write_file
from tercel.resources import ROOT, verilog_stamp

Record = dict[str, Any]

# The first word of a record's name says where it is kept.
_FOLDERS = {
    "asic/results": ("synthesis", "sweep", "layout", "power"),
    "fpga/reports": ("ecp5", "xc7", "cycles"),
    "tests/verification/results": ("soak", "test", "mutate", "coverage", "leakage"),
}
# In a block whose records are not all stale, this follows those that are.
STALE_MARK = "†"


def begin(command: str, modules: Iterable[str], *programs: str) -> Record:
    """Call it before the flow reads the Verilog, so that the record names what was read."""
    return {
        "command": command,
        "verilog": {module: verilog_stamp(module) for module in modules},
        "tools": {program: tools.version(program) for program in programs},
    }


def is_stale(record: Record) -> bool:
    """Whether a module that it measured has since changed, in itself or below, or has gone."""
    try:
        return any(verilog_stamp(module) != then for module, then in record["verilog"].items())
    except (KeyError, ValueError):
        return True


def path_of(name: str) -> Path:
    [folder] = (folder for folder, kinds in _FOLDERS.items() if name.split("-")[0] in kinds)
    return ROOT / folder / f"{name}.json"


def read(name: str) -> Record:
    return dict(json.loads(path_of(name).read_text()))


def stored() -> dict[str, Record]:
    """Every committed record, by name."""
    paths = (path for folder in _FOLDERS for path in sorted((ROOT / folder).glob("*.json")))
    return {path.stem: read(path.stem) for path in paths}


def write(path: Path, record: Record) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, f"{json.dumps(record, indent=2)}\n".encode())
    return path


class Sources:
    """Hands records to one block, and remembers which."""

    def __init__(self, records: dict[str, Record], mark: str = STALE_MARK) -> None:
        self._records, self._mark = records, mark
        self.used: dict[str, Record] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._records

    def __getitem__(self, name: str) -> Record:
        return self.used.setdefault(name, self._records[name])

    def label(self, text: str, *names: str) -> str:
        """The name of a row or a column that shows these records."""
        return text + self._mark * any(is_stale(self[name]) for name in names)

    def tools(self) -> str:
        """What the records so far were measured with."""
        used = (pair for record in self.used.values() for pair in record["tools"].items())
        names = sorted({f"{tool} {version}" for tool, version in used})
        periods = sorted({record.get("target_period_ns", 0) for record in self.used.values()} - {0})
        aim = "".join(f", for a period of {ns:g} ns" for ns in periods)
        return f"With {', '.join(names)}{aim}."
