"""How this project calls the Bluespec compiler."""

from collections.abc import Sequence
from pathlib import Path

from tercel import tools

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
    return None if tools.missing("bsc") else tools.version("bsc")


def run(arguments: Sequence[str], work: Path, bsv: Path = BSV) -> None:
    """Call bsc on the packages under `bsv`, with all its output in `work`."""
    work.mkdir(parents=True, exist_ok=True)
    folders = sorted({path.parent.name for path in bsv.glob("*/*.bsv")})
    outputs = [word for flag in ("-bdir", "-vdir", "-simdir") for word in (flag, str(work))]
    command = ["bsc", "+RTS", "-K200M", "-RTS", *FLAGS, "-p", ":".join([*folders, "+"]), *outputs]
    tools.output(*command, *arguments, folder=bsv)
