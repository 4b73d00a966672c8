"""The commands behind `make tables` and `make records`."""

import argparse
import os
import sys

from docs.figures import pages, records, sky130
from tercel import tools
from tercel.configs import CONFIGS

# A table leaves out the row of a record that was never made, so only this list shows the gap.
_PROMISED = {
    **{f"synthesis-{module}": "make synth-results" for module in sky130.SYNTHESISED},
    **{name: f"make asic-results CONFIG={config}" for config, name in sky130.LAYOUTS.items()},
    "power-signer512": "make power CONFIG=signer512 RECORD=yes",
    **{f"ecp5-{config}": f"make fpga-core CONFIG={config}" for config in CONFIGS},
    **{f"xc7-{config}": f"make fpga-xilinx CONFIG={config}" for config in CONFIGS},
}


def _list_stale() -> int:
    stored = records.stored()
    stale = {name: record for name, record in stored.items() if records.is_stale(record)}
    for name, record in stale.items():
        print(f"{os.path.relpath(records.path_of(name))}: {record['command']}")
    missing = {name: how for name, how in _PROMISED.items() if name not in stored}
    for name, command in missing.items():
        print(f"{os.path.relpath(records.path_of(name))} is missing: {command}")
    print(f"{len(stale)} of {len(stored)} records are of {pages.STALE_WORDS}.")
    return 1 if stale or missing else 0


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m docs.figures", description=__doc__)
    parser.add_argument("command", choices=("tables", "records"))
    command = parser.parse_args(argv).command
    return tools.exit_status(pages.update if command == "tables" else _list_stale)


if __name__ == "__main__":
    sys.exit(main())
