"""Builds the signing device for a board."""

import argparse
import json
import random
from pathlib import Path

from fpga import BUILD, gateware, images, layout, synthesis, system, tools
from fpga.cache import build_once
from fpga.report import REPORTS, Report
from tercel.resources import verilog_files

_TARGET_MHZ = system.CLOCK_HZ / 1e6
_ROUTED = "routed.config"


def _lay_out(folder: Path, seed: int) -> None:
    """Everything but the firmware. The ROM holds a random pattern, by which ecpbram finds it."""
    report = Report(folder / "report.json", top=system.NAME, config=system.CONFIG)
    pattern = random.Random(0)
    gateware.ulx3s(folder, [pattern.getrandbits(32) for _ in range(system.ROM_BYTES // 4)])
    resources = synthesis.synthesise(synthesis.ECP5, system.NAME, gateware.sources(folder), folder)
    report.add_resources(resources)
    options = ("--lpf", f"{system.NAME}.lpf", "--textcfg", _ROUTED)
    timing = layout.place_and_route(folder / synthesis.NETLIST, *options, seed=seed)
    report.add_timing(timing, target_mhz=_TARGET_MHZ, seed=seed)
    report.save()


def _pack(folder: Path, image: images.Image) -> Path:
    """Put the firmware into the routed design, which takes seconds, and write the bitstream."""
    system.write_rom(image.rom, folder / "firmware.init")
    swap = ("-i", _ROUTED, "-o", "final.config", "-f", system.ROM_FILE, "-t", "firmware.init")
    tools.run(tools.find("yowasp-ecpbram"), *swap, log=folder / "ecpbram.log")
    pack = ("--compress", "final.config", "--bit", "tercel.bit")
    tools.run(tools.find("yowasp-ecppack"), *pack, log=folder / "ecppack.log")
    return folder / "tercel.bit"


def _ulx3s(seed: int) -> None:
    folder = BUILD / "ulx3s"
    image = images.accelerated()
    inputs = [
        *gateware.INPUTS,
        *verilog_files(system.CONFIG, "wishbone"),
        repr(
            (synthesis.ECP5.commands, seed, *map(tools.version, (tools.yosys(), tools.nextpnr())))
        ),
    ]
    build_once(folder, inputs, lambda: _lay_out(folder, seed))
    report = (folder / "report.json").read_text()
    (REPORTS / "ecp5-system.json").write_text(report)
    mhz = json.loads(report)["mhz"]
    if mhz < _TARGET_MHZ:
        raise tools.FlowError(
            f"the system reaches {mhz} MHz, not {_TARGET_MHZ:g}: try another SEED"
        )
    print(f"wrote {_pack(folder, image)}, which meets {_TARGET_MHZ:g} MHz (it reaches {mhz})")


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
