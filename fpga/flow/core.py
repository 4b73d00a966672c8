"""Size and clock of the core alone, or of one of its modules."""

import argparse
from pathlib import Path

from fpga import BUILD, REPORTS, tables, tools
from fpga.flow import layout, synthesis
from fpga.flow.netlist import Module, Netlist, unused_bits
from fpga.report import Report
from tercel.configs import CONFIGS, DEFAULT_CONFIG, config_names
from tercel.resources import module_files, top_module, verilog_folder

TARGET_MHZ = 75
_MOST_LUTS_FOR_NEXTPNR_ALONE = 25_000
_FAMILIES = {family.name: family for family in (synthesis.ECP5, synthesis.XC7)}


def register_ports(module: Module) -> None:
    """Put a flip-flop on every port of a Yosys netlist, in place of the pins that it would need.

    Paths into and out of the module are then timed too. The inputs form one shift register.
    """
    new_bits = unused_bits(module)
    ports = module["ports"]
    clock = ports.pop("CLK")["bits"][0] if "CLK" in ports else next(new_bits)
    previous = next(new_bits)
    module["ports"] = {
        "CLK": {"direction": "input", "bits": [clock]},
        "shift_in": {"direction": "input", "bits": [previous]},
    }
    for name, port in ports.items():
        for index, bit in enumerate(port["bits"]):
            if port["direction"] == "input":
                source, sink, previous = previous, bit, bit
            else:
                source, sink = bit, next(new_bits)
            module["cells"][f"port.{name}[{index}]"] = {
                "type": "TRELLIS_FF",
                "parameters": {"CEMUX": "1 ", "CLKMUX": "CLK", "GSR": "DISABLED"},
                "port_directions": {"CLK": "input", "DI": "input", "Q": "output"},
                "connections": {"CLK": [clock], "DI": [source], "Q": [sink]},
            }


def _time(netlist: Netlist, luts: float, folder: Path, seed: int) -> layout.Timing:
    register_ports(netlist.module)
    routed, large = folder / f"seed-{seed}", luts > _MOST_LUTS_FOR_NEXTPNR_ALONE
    return layout.place_and_route(netlist, routed, mhz=TARGET_MHZ, seed=seed, large=large)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m fpga.flow.core", description=__doc__)
    parser.add_argument("--config", choices=config_names(), default=DEFAULT_CONFIG)
    parser.add_argument("--module", help="a generated module, instead of the whole core")
    parser.add_argument("--family", choices=_FAMILIES, default="ecp5")
    parser.add_argument("--until", choices=("synthesis", "routing"), default="routing")
    parser.add_argument("--seed", type=int, default=1, help="for the placer")
    arguments = parser.parse_args()
    try:
        modules = sorted(file.stem for file in verilog_folder(arguments.config).glob("*.v"))
    except ValueError as error:
        parser.error(str(error))
    if arguments.module and arguments.module not in modules:
        parser.error(f"no module is named {arguments.module}: choose {', '.join(modules)}")
    return arguments


def main() -> None:
    arguments = _arguments()
    family = _FAMILIES[arguments.family]
    top = arguments.module or top_module(arguments.config)
    name = f"{family.name}-{arguments.module or arguments.config}"
    folder = BUILD / name
    shipped = arguments.config in CONFIGS
    in_manual = shipped and (not arguments.module or name == f"ecp5-{tables.PE}")
    generated = verilog_folder(arguments.config)
    report = Report(REPORTS / f"{name}.json" if in_manual else folder / "report.json", top)

    netlist, resources = synthesis.synthesise(family, top, module_files(top, generated), folder)
    report.add_resources(resources)
    timing = None
    if family is synthesis.ECP5:
        if shortages := layout.shortages(resources):
            report.add(does_not_fit=shortages)
            print(f"It does not fit the {layout.DEVICE}: {', '.join(shortages)}")
        elif arguments.until == "routing":
            timing = _time(netlist, resources["luts"], folder, arguments.seed)
            report.add_timing(timing, target_mhz=TARGET_MHZ, seed=arguments.seed)
    report.save()
    if timing and timing.mhz < TARGET_MHZ:
        raise tools.FlowError(f"{top} reaches {timing.mhz} MHz, not {TARGET_MHZ}")


if __name__ == "__main__":
    tools.exit_with(main)
