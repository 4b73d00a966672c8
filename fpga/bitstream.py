"""Builds the signing device for a board."""

import argparse

from fpga import BUILD, REPORTS, gateware, images, layout, synthesis, system, tools
from fpga.report import Report

_TARGET_MHZ = system.CLOCK_HZ / 1e6
_ROUTED = "routed.config"


def _ulx3s(seed: int) -> None:
    folder = BUILD / "ulx3s"
    bitstream = folder / "tercel.bit"
    bitstream.unlink(missing_ok=True)
    image = images.accelerated()
    report = Report(REPORTS / "ecp5-system.json", config=system.CONFIG, firmware=image.sha256)
    report.add_tool("GCC", images.compiler())

    gateware.ulx3s(folder, image.rom)
    resources = synthesis.synthesise(synthesis.ECP5, system.NAME, gateware.sources(folder), folder)
    report.add_resources(resources)
    options = ("--lpf", f"{system.NAME}.lpf", "--textcfg", _ROUTED)
    timing = layout.place_and_route(folder / synthesis.NETLIST, *options, seed=seed)
    report.add_timing(timing, target_mhz=_TARGET_MHZ, seed=seed)
    report.save()
    if timing.mhz < _TARGET_MHZ:
        raise tools.FlowError(f"the system misses {_TARGET_MHZ:g} MHz: try another SEED")

    pack = ("--compress", _ROUTED, "--bit", bitstream.name)
    tools.run(tools.find("yowasp-ecppack"), *pack, log=folder / "pack.log")
    print(f"wrote {bitstream}")


def _arty() -> None:
    folder = BUILD / "arty"
    gateware.arty(folder, images.accelerated().rom)
    print(
        f"wrote a Vivado project. To build it: cd {folder} && bash build_{system.NAME}.sh\n"
        "The Tercel project has never built it, and knows nothing of its timing."
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fpga.bitstream", description=__doc__)
    parser.add_argument("board", choices=("ulx3s", "arty"))
    parser.add_argument("--seed", type=int, default=1, help="for the placer")
    arguments = parser.parse_args()
    if arguments.board == "ulx3s":
        _ulx3s(arguments.seed)
    else:
        _arty()


if __name__ == "__main__":
    tools.exit_with(main)
