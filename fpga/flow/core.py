"""Size and clock of the core alone, or of one of its modules."""

import argparse

from docs.figures import pages, parts, records
from docs.figures.fpga import PE
from fpga import BUILD
from fpga.device import system
from fpga.flow import layout, report, synthesis
from fpga.flow.netlist import Module, unused_bits
from tercel import tools
from tercel.configs import CONFIGS, DEFAULT_CONFIG, config_names, resolve
from tercel.resources import module_files, top_module, verilog_folder

_ENGINE_MHZ = 75
_MOST_LUTS_OF_A_SMALL_DESIGN = 25_000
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


def _target_mhz(config: str) -> float:
    """A core that signs or verifies is held to the signing device's clock."""
    return system.CLOCK_HZ // 1_000_000 if resolve(config).has_firmware else _ENGINE_MHZ


def _size(luts: float, is_part: bool) -> layout.Size:
    if luts > _MOST_LUTS_OF_A_SMALL_DESIGN:
        return layout.Size.LARGE
    return layout.Size.PART if is_part else layout.Size.CORE


def _arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m fpga.flow.core", description=__doc__)
    parser.add_argument("--config", choices=config_names(), default=DEFAULT_CONFIG)
    parser.add_argument("--module", help="a generated module, instead of the whole core")
    parser.add_argument("--family", choices=_FAMILIES, default="ecp5")
    parser.add_argument("--until", choices=("synthesis", "routing"), default="routing")
    parser.add_argument("--seed", type=int, default=1, help="for the placer")
    parser.add_argument("--record-miss", action="store_true", help="and do not fail")
    arguments = parser.parse_args(argv)
    modules = sorted(file.stem for file in verilog_folder(arguments.config).glob("*.v"))
    if arguments.module and arguments.module not in modules:
        parser.error(f"no module is named {arguments.module}: choose {', '.join(modules)}")
    return arguments


def _renewing(arguments: argparse.Namespace) -> str:
    part = f"MODULE={arguments.module}" if arguments.module else f"CONFIG={arguments.config}"
    if arguments.family != synthesis.ECP5.name:
        return f"make fpga-xilinx {part}"
    return f"make fpga-core {part}" + (" UNTIL=synthesis" if arguments.until == "synthesis" else "")


def main(argv: list[str] | None = None) -> None:
    arguments = _arguments(argv)
    family = _FAMILIES[arguments.family]
    top = arguments.module or top_module(arguments.config)
    name = f"{family.name}-{arguments.module or arguments.config}"
    folder, target_mhz = BUILD / name, _target_mhz(arguments.config)
    files = module_files(top, verilog_folder(arguments.config))
    record = records.begin(_renewing(arguments), [top], synthesis.yosys())

    netlist, resources = synthesis.synthesise(family, top, files, folder)
    report.add_resources(record, resources)
    if family is synthesis.ECP5:
        if shortages := parts.shortages(layout.CAPACITY, resources):
            record["does_not_fit"] = shortages
            print(f"It does not fit the {layout.DEVICE}: {', '.join(shortages)}")
        elif arguments.until == "routing":
            register_ports(netlist.module)
            seed, size = arguments.seed, _size(resources["luts"], bool(arguments.module))
            routed = folder / f"seed-{seed}"
            timing = layout.place_and_route(netlist, routed, mhz=target_mhz, seed=seed, size=size)
            report.add_timing(record, timing, target_mhz=target_mhz, seed=seed)
    print(f"wrote {records.write(folder / 'report.json', record)}")

    if record.get("mhz", target_mhz) < target_mhz:
        if not arguments.record_miss:
            raise tools.FlowError(
                f"{top} reaches {record['mhz']} MHz, not {target_mhz}. RECORD=yes accepts that."
            )
        record["command"] += " RECORD=yes"
    if arguments.config in CONFIGS and (not arguments.module or name == f"ecp5-{PE}"):
        # A record is of one netlist, so a new size cannot stand beside an old clock.
        if "mhz" in records.stored().get(name, {}) and arguments.until == "synthesis":
            print("The record has a clock, which this run lacks, so it stays as it is.")
        else:
            pages.publish({name: record})


if __name__ == "__main__":
    raise SystemExit(tools.exit_status(main))
