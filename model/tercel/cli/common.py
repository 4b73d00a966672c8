"""Options and output that several commands share."""

import argparse
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias, TypeVar

from tqdm import tqdm

from tercel.configs import DEFAULT_CONFIG, config_names
from tercel.operations import FALCON, RINGS

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
T = TypeVar("T")


def add_config(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config",
        choices=config_names(),
        default=DEFAULT_CONFIG,
        help=f"which build of the core (default: {DEFAULT_CONFIG})",
    )


def add_ring(parser: argparse.ArgumentParser, *, listed: bool = True) -> None:
    """An operation without rings does not list the option, but takes it to say so."""
    moduli = ", ".join(f"{ring.q} in {name}" for name, ring in RINGS.items())
    text = f"q is {moduli} (default: falcon); the last two have n = 256"
    parser.add_argument(
        "--ring", choices=RINGS, default=FALCON.name, help=text if listed else argparse.SUPPRESS
    )


def add_vcd(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--vcd", metavar="OUT", help="write the simulation's waveforms to OUT")


def add_force(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace files that exist")


def integer_from(lowest: int, highest: int = sys.maxsize) -> Callable[[str], int]:
    """An argparse type for integers in a range."""
    wanted = f"{lowest} or more" if highest == sys.maxsize else f"{lowest} to {highest}"

    def integer(text: str) -> int:
        if not lowest <= int(text) <= highest:
            raise argparse.ArgumentTypeError(f"must be {wanted}, not {text}")
        return int(text)

    return integer


def report(message: str) -> None:
    """Say something on standard error, clear of the results and of any progress bar."""
    tqdm.write(message, file=sys.stderr)


def describe(error: Exception) -> str:
    """An error's message, without the "[Errno 2]" that Python puts before a file's."""
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)


def progress(items: Iterable[T], total: int) -> Iterable[T]:
    """Show a bar on standard error, if that is a terminal."""
    return tqdm(items, total=total, unit=" vectors", leave=False, disable=None)


def table(rows: Sequence[Sequence[object]]) -> str:
    """Aligned columns: the first to the left, the others to the right."""
    cells = [[f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row] for row in rows]
    first, *others = (max(map(len, column)) for column in zip(*cells, strict=True))
    return "\n".join(
        "  ".join([row[0].ljust(first), *map(str.rjust, row[1:], others)]).rstrip() for row in cells
    )
