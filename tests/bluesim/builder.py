"""Compile the benches of bsv/test/ for Bluesim, and run them on scripts."""

import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest
from filelock import FileLock

from bsv.compiler import bsc
from tercel.cache import digest

# The core bench resets its core and not itself, so its rules rightly see two resets.
_COMPILE = ("-sim", "-suppress-warnings", "G0043")
# The benches run for seconds. Optimising their C++ would take minutes.
_LINK = ("-sim", "-Xc++", "-O0")
_CONTRIB = ("Misc", "AMBA_Fabrics/AXI4", "AMBA_Fabrics/AXI4_Lite")

BUILD = bsc.ROOT / "build" / "bluesim"

needs_bsc = pytest.mark.skipif(
    shutil.which("bsc") is None, reason="the Bluesim benches need bsc on PATH"
)


def contrib_path():
    """Flags that put bsc-contrib on the path, from where it installs itself in bsc's library."""
    usage = subprocess.run(["bsc", "-help"], capture_output=True, text=True).stdout
    library = Path(re.search(r"Bluespec directory: (.*)", usage)[1]) / "Libraries"
    folders = [library / name for name in _CONTRIB]
    if not all(folder.is_dir() for folder in folders):
        pytest.skip(f"this bench needs bsc-contrib's {', '.join(_CONTRIB)} in {library}")
    return ("-p", ":".join([*map(str, folders), "+"]))


@dataclass(frozen=True)
class Benches:
    """The benches under `bsv`. All share one folder, so that a module is compiled only once."""

    bsv: Path = bsc.BSV
    folder: Path = BUILD / "design"

    def build(self, top, flags=()):
        # bsc recompiles what is older than its sources, but takes no notice of changed flags.
        work = self.folder / digest([*bsc.FLAGS, *_COMPILE, *_LINK])[:8]
        work.mkdir(parents=True, exist_ok=True)
        sources = self.bsv.glob("test/*.bsv")
        (package,) = (path for path in sources if f" {top}(Empty)" in path.read_text())
        program, elaborated = work / top, work / f"{top}.ba"
        with FileLock(work / "lock"):
            bsc.run([*_COMPILE, *flags, "-u", f"test/{package.name}"], work, self.bsv)
            if not program.exists() or program.stat().st_mtime < elaborated.stat().st_mtime:
                bsc.run([*_LINK, *flags, "-e", top, "-o", str(program)], work, self.bsv)
        return program

    def check(self, top, folder, flags=(), **scripts):
        """Run a bench on lists of `Bits`, and require that it took all of `cases` and passed."""
        for name, records in scripts.items():
            # The bench reads each as a Maybe, up to the first Invalid. Bluesim does not pad.
            lines = [f"{1 << record.width | record.value:x}" for record in records]
            (folder / f"{name}.hex").write_text("\n".join([*lines, "0" * len(lines[0]), ""]))
        run = subprocess.run([self.build(top, flags)], cwd=folder, capture_output=True, text=True)
        verdicts = re.findall(r"^(?:PASS|FAIL).*", run.stdout, re.MULTILINE)
        assert verdicts == [f"PASS {len(scripts['cases'])}"], verdicts or run.stdout + run.stderr
