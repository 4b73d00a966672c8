"""Find the Sky130 files below a folder, and make working copies of them."""

import gzip
import os
import re
import zlib
from pathlib import Path

from asic import pins
from tercel.tools import FlowError

LIBRARY = "sky130_fd_sc_hd"
CORNER = "tt_025C_1v80"
CLOCK_GATE = f"{LIBRARY}__dlclkp_1"
ROOT_GATE = f"{LIBRARY}__dlclkp_4"
CORNERS = {"typical": CORNER, "slow": "ss_100C_1v60", "fast": "ff_n40C_1v95"}
GATE_EQUIVALENT_UM2 = 3.7536  # nand2_1

# The library's own model gives a net 0.3 fF for each sink, far less than a placed one has.
WIRE_FF_PER_SINK = 1.5

# Cells for power domains, probing, scan and delay lines. Flip-flops with an enable are slower
# than a plain one behind a multiplexer, and hide the enable's fanout from ABC.
SPECIAL_CELLS = ("probe", "lpflow", "macro_sparecell", "dly", "clkdly", "sdf", "sedf", "edf")
# ABC maps without knowing the load, and these are too slow under any but the lightest.
WEAK_CELLS = (
    *("buf_1", "clkbuf", "clkinv", "maj3", "nor4", "o21ai_0", "or2", "or3", "or4", "xnor3", "xor3"),
    *("a211", "a221oi", "a311oi", "a41", "o31", "o32", "o41"),
)

_CELL_START = re.compile(r'^(?=[ \t]*cell \("?\w+"?\))', re.MULTILINE)
_CELL_NAME = re.compile(r'cell \("?(\w+)')
_AREA = re.compile(r"\barea\s*:\s*([\d.]+)")
_POWER_GROUP = re.compile(r"\s(?:internal|leakage)_power \(\) \{(?:[^{}]+|\{[^{}]*\})*+\}")


def liberty_name(macro: str | None = None, corner: str = CORNER) -> str:
    """The file name of the standard cells' liberty, or of an SRAM macro's."""
    return f"{macro}_{corner}.lib" if macro else f"{LIBRARY}__{corner}.lib"


class Pdk:
    """Files are found by name, at any depth and gzipped or not, since downloads differ in both.

    No folder means that of `make pdk`. There, a file counts only if it has its pinned hash.
    """

    def __init__(self, folder: str) -> None:
        self._folder = (Path(folder).expanduser() if folder.strip() else pins.FOLDER).resolve()
        self._pins = pins.load() if self._folder == pins.FOLDER.resolve() else {}
        self._files = {name: self._folder / pin.name for name, pin in self._pins.items()}
        for parent, folders, names in os.walk(self._folder, followlinks=True):
            folders.sort()
            for name in sorted(names):
                self._files.setdefault(name.removesuffix(".gz"), Path(parent, name))

    def missing(self, *names: str) -> list[str]:
        """One line for each of the files that is not there, or is not the pinned one."""
        if self._folder.is_dir():
            return [problem for name in names if (problem := self._problem(name))]
        if self._pins:
            return ["no Sky130 files: run `make pdk`, or give their folder as PDK="]
        return [f"PDK={self._folder} is not a folder"]

    def _problem(self, name: str) -> str | None:
        if name in self._pins and not self._pins[name].is_downloaded():
            return f"{self._files[name]} is absent or damaged: run `make pdk`"
        if name not in self._files:
            return f"{name} is not below {self._folder}"
        return None

    def path(self, name: str) -> Path:
        """The file as the user has it, which may be gzipped."""
        return self._files[name]

    def contents(self, name: str) -> bytes:
        path = self._files[name]
        try:
            data = path.read_bytes()
            return gzip.decompress(data) if path.suffix == ".gz" else data
        except (OSError, EOFError, zlib.error) as error:
            raise FlowError(f"cannot read {path}: {error}") from error

    def text(self, name: str) -> str:
        return self.contents(name).decode(errors="replace").replace("\r\n", "\n")

    def macro_liberty(self, macro: str, corner: str = CORNER) -> str:
        # The macros' files limit every slew to 0.04 ns, which their own outputs cannot meet.
        text = self.text(liberty_name(macro, corner))
        return re.sub(r"default_max_transition : [\d.]+", "default_max_transition : 1.5", text)

    def mapping_liberty(self) -> str:
        """The cells that synthesis may use, with our wire load and without the power tables."""
        header, *cells = _CELL_START.split(self.text(liberty_name()).rstrip().removesuffix("}"))
        if not cells:
            raise FlowError(f"{self._files[liberty_name()]} is no liberty file: it has no cells")
        unused = tuple(f"{LIBRARY}__{name}" for name in (*SPECIAL_CELLS, *WEAK_CELLS))
        usable = (cell for cell in cells if not _name(cell).startswith(unused))
        wire_load = f"""
            wire_load ("tercel") {{
                capacitance : {WIRE_FF_PER_SINK / 1000};
                resistance : 0;
                slope : 1;
                fanout_length (1, 1);
            }}
            default_wire_load : "tercel";
        """
        header = re.sub(r"default_wire_load\s*:.*", "", header) + wire_load
        return header + "".join(_POWER_GROUP.sub("", cell) for cell in usable) + "}\n"


def _name(cell: str) -> str:
    return str(_CELL_NAME.findall(cell)[0])


def cell_areas(liberty: str) -> dict[str, float]:
    """Each cell's area in square micrometres."""
    cells = _CELL_START.split(liberty)[1:]
    return {_name(cell): float(_AREA.findall(cell)[0]) for cell in cells}
