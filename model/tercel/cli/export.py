"""`tercel export`: one configuration of the core, ready for another design."""

import argparse
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from tercel.cli.common import Subparsers, add_config, add_force, report
from tercel.configs import config_names, resolve
from tercel.export import bundle
from tercel.files.output import write_files


def add_commands(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "export",
        help="write the Verilog, the C driver, an example and a FuseSoC core file",
        description="Write one configuration's Verilog (AXI, Wishbone and AHB-Lite tops), "
        "ROM contents, C driver, register header, test bench and FuseSoC core file, "
        "with an example that `make` runs there under Verilator.",
    )
    parser.set_defaults(run=_run)
    parser.add_argument("directory", type=Path, metavar="DIR", help="created if need be")
    add_config(parser)
    add_force(parser)


def _run(args: argparse.Namespace) -> int:
    files = bundle(resolve(args.config))
    write_files({args.directory / name: data for name, data in files.items()}, force=args.force)
    report(f"wrote {len(files)} files; {args.directory / 'README.md'} says what they are")
    if args.force:
        _remove_other_configurations(args.directory, files)
    return 0


def _remove_other_configurations(directory: Path, kept: dict[str, bytes]) -> None:
    """Their files would be compiled along with `rtl/*.v`. One that differs may be the user's."""
    others: defaultdict[str, set[bytes]] = defaultdict(set)
    for config in config_names():
        # One of the user's own whose Verilog is out of date has no bundle to compare with.
        with suppress(ValueError):
            for name, data in bundle(resolve(config)).items():
                others[name].add(data)
    for name in sorted(others.keys() - kept.keys()):
        path = directory / name
        if not path.is_file():
            continue
        if path.read_bytes() in others[name]:
            path.unlink()
            if not any(path.parent.iterdir()):
                path.parent.rmdir()
            report(f"removed {path}, which belongs to another configuration")
        else:
            report(f"{path} belongs to another configuration, but has changed: remove it yourself")
