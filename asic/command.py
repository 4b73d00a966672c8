"""The options that the commands behind the make targets share."""

import argparse
import contextlib
import math

from asic import BUILD
from asic.design import Design
from asic.pdk import Pdk
from tercel import resources


def period(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 < (ns := float(text)) < math.inf:
            return ns
    raise argparse.ArgumentTypeError(f"{text!r} is no period: give ns as a bare number above 0")


def parser(package: str, description: str | None) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(prog=f"python -m {package}", description=description)
    options.add_argument("--pdk", default="", help="a folder of Sky130 files, if not make pdk's")
    options.add_argument("--config", default="compact")
    options.add_argument("--module", help="a generated module, in place of the configuration's top")
    options.add_argument("--period", type=period, required=True, help="the target clock, in ns")
    options.add_argument("--gating", choices=("on", "off"), default="on")
    return options


def chosen_design(arguments: argparse.Namespace, pdk: Pdk) -> Design:
    top = arguments.module or resources.top_module(arguments.config)
    design = Design.chosen(top, BUILD, gated=arguments.gating == "on", config=arguments.config)
    return design.with_macros_of(pdk)
