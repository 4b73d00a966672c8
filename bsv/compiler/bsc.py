"""How this project calls the Bluespec compiler."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BSV = ROOT / "bsv"
VERSION = "2025.07"

FLAGS = (
    *("-promote-warnings", "ALL", "-sat-stp", "-aggressive-conditions", "-check-assert"),
    *("-opt-undetermined-vals", "-unspecified-to", "0"),
    *("-steps-warn-interval", "100000000", "-no-show-timestamps", "-no-show-version"),
)


def sources() -> list[Path]:
    """The design's packages, without the benches."""
    return sorted(path for path in BSV.glob("*/*.bsv") if path.parent.name != "test")


def installed_version() -> str | None:
    if shutil.which("bsc") is None:
        return None
    banner = subprocess.run(["bsc", "-v"], capture_output=True, text=True, check=True).stdout
    found = re.search(r"version (\S+)", banner)
    return found[1] if found else "unknown"


def run(arguments: Sequence[str], work: Path, bsv: Path = BSV) -> None:
    """Call bsc on the packages under `bsv`, with all its output in `work`."""
    work.mkdir(parents=True, exist_ok=True)
    folders = sorted({path.parent.name for path in bsv.glob("*/*.bsv")})
    outputs = [word for flag in ("-bdir", "-vdir", "-simdir") for word in (flag, str(work))]
    command = ["bsc", "+RTS", "-K200M", "-RTS", *FLAGS, "-p", ":".join([*folders, "+"]), *outputs]
    result = subprocess.run(
        [*command, *arguments], cwd=bsv, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    if result.returncode:
        raise RuntimeError(f"bsc failed:\n{result.stdout[-4000:]}")
