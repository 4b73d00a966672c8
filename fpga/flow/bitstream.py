"""Builds the signing device for a board."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from docs.figures import pages, records
from fpga import BUILD
from fpga.device import gateware, images, system
from fpga.flow import layout, packing, report, synthesis
from tercel import tools
from tercel.cache import built_in_place
from tercel.resources import ENTROPY_SOURCE, module_files

_TARGET_MHZ = system.CLOCK_HZ / 1e6
# Placements differ by a few MHz, and so do the netlists of other tools. The first that meets the
# clock is taken.
_SEEDS = range(1, 7)


def _ulx3s(seeds: Sequence[int]) -> None:
    """Each step has a folder of its own, and is repeated only if its inputs have changed."""
    folder = BUILD / "ulx3s"
    written = folder / "gateware"
    bitstream = folder / "tercel.bit"
    bitstream.unlink(missing_ok=True)
    image = images.accelerated()
    record = records.begin("make fpga", [system.TOP, ENTROPY_SOURCE], synthesis.yosys())

    inputs: list[Path | str] = [*gateware.INPUTS, *map(str, module_files(system.TOP))]
    noise = packing.placeholder()
    built_in_place(written, [*inputs, str(noise)], lambda: gateware.ulx3s(written, noise))
    sources, rom = gateware.sources(written), written / system.ROM_FILE
    netlist, resources = synthesis.synthesise(synthesis.ECP5, system.NAME, sources, folder, [rom])
    report.add_resources(record, resources)
    pins = written / f"{system.NAME}.lpf"
    for seed in seeds:
        routed = folder / f"seed-{seed}"
        try:
            timing = layout.place_and_route(
                netlist, routed, mhz=_TARGET_MHZ, seed=seed, size=layout.Size.LARGE, pins=pins
            )
        except layout.NoRoutingError as error:
            print(error)
            continue
        report.add_timing(record, timing, target_mhz=_TARGET_MHZ, seed=seed)
        records.write(folder / "report.json", record)
        if timing.mhz >= _TARGET_MHZ:
            break
    else:
        tried = ", ".join(map(str, seeds))
        raise tools.FlowError(
            f"the system misses {_TARGET_MHZ:g} MHz: try a SEED other than {tried}"
        )

    packing.pack(routed / layout.ROUTED, rom, image.rom, bitstream)
    print(f"wrote {bitstream}")
    pages.publish({"ecp5-system": record})


def _arty() -> None:
    folder = BUILD / "arty"
    gateware.arty(folder, images.accelerated().rom)
    print(
        f"wrote a Vivado project. To build it: cd {folder} && bash build_{system.NAME}.sh\n"
        "The Tercel project has never built it, and knows nothing of its timing."
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fpga.flow.bitstream", description=__doc__)
    parser.add_argument("board", choices=("ulx3s", "arty"))
    parser.add_argument("--seed", type=int, help="for the placer, in place of trying several")
    arguments = parser.parse_args()
    if arguments.board == "ulx3s":
        _ulx3s(_SEEDS if arguments.seed is None else [arguments.seed])
    else:
        _arty()


if __name__ == "__main__":
    raise SystemExit(tools.exit_status(main))
