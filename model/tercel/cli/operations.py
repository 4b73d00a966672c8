"""One command for each operation: `tercel fft FILE`, `tercel mul A B`, and so on."""

import argparse
import re
from functools import partial
from pathlib import Path

import numpy as np

from tercel import Simulator, SimulatorError
from tercel.cli.common import Subparsers, add_config, add_ring, add_vcd, integer_from, report
from tercel.configs import resolve
from tercel.files.numbers import COMMA_FORMS, parse_coefficient
from tercel.files.output import check_waveform_path
from tercel.files.polynomial import Layout, read_polynomial
from tercel.files.source import STANDARD_INPUT
from tercel.operations import OPERATIONS, Extent, Signature
from tercel.schedule.paper import PUBLISHED_CYCLES
from tercel.vectors.vector import Arrays, compute

_EPILOG = """\
A file holds n numbers, n = 2, 4, ..., 1024: as text, split by lines, commas or spaces, or as
.npy. `-` is standard input. Transforms list all real parts, then all imaginary parts. The result
goes to standard output, one value a line, and reads back exactly."""


def add_commands(subparsers: Subparsers) -> None:
    for name, signature in OPERATIONS.items():
        summary = _summary(signature) + (" (signer or --model)" if signature.is_program else "")
        parser = subparsers.add_parser(
            name, help=summary, description=f"Print {summary}.", epilog=_EPILOG
        )
        parser.set_defaults(run=partial(_run, signature))
        _add_operands(parser, signature)
        add_ring(parser, listed=signature.takes_ring)
        add_config(parser)
        add_vcd(parser)
        parser.add_argument(
            "--model",
            action="store_true",
            help="run the golden model instead of the simulated hardware; needs no Verilator",
        )
        _add_layout(parser)


def _summary(signature: Signature) -> str:
    """With the operands in capitals, as the usage line has them."""
    names = "|".join(operand.name for operand in signature.inputs + signature.outputs)
    return re.sub(rf"\b({names})\b", lambda name: name[0].upper(), signature.summary)


def _add_operands(parser: argparse.ArgumentParser, signature: Signature) -> None:
    for operand in signature.inputs:
        name = operand.name.upper()
        if operand.extent is Extent.SCALAR:
            parser.add_argument(operand.name, metavar=name, help="a decimal or hex float")
            # Before Python 3.14, argparse takes -1e5 and -0x1p3 for options.
            parser._negative_number_matcher = re.compile(r"-\.?\d")
        elif name == "F1":
            both = "a file; without it, F0 holds both halves, as split prints them"
            parser.add_argument(operand.name, metavar=name, nargs="?", help=both)
        else:
            kind = "an integer in 0..q - 1" if signature.takes_ring else operand.kind.value
            parser.add_argument(operand.name, metavar=name, help=f"a file; each value is {kind}")


def _add_layout(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("for text that can be read in two ways")
    group.add_argument("--comma", choices=["separator", *COMMA_FORMS], help="what a comma means")
    group.add_argument(
        "--column",
        help="the name or number (from 1) of the column to read, or `all` to read row by row",
    )
    group.add_argument(
        "--skip-lines",
        type=integer_from(0),
        default=0,
        metavar="N",
        help="ignore the first N lines",
    )


def _run(signature: Signature, args: argparse.Namespace) -> int:
    if args.model and args.vcd:
        raise ValueError("the golden model has no waveforms: leave out --model or --vcd")
    signature = signature.in_ring(args.ring)
    inputs = _read_operands(signature, args)
    logn, _ = signature.check(*inputs)
    if args.model:
        results = compute(signature.name, inputs, ring=args.ring)
        how = "golden model, no hardware was run"
    else:
        results, how = _simulate(signature, inputs, logn, args)
    for operand, result in zip(signature.outputs, results, strict=True):
        if np.isnan(result).any():
            raise ValueError(
                f"{signature.name}: {operand.name}[{np.isnan(result).argmax()}] is out of range: "
                f"{_why_invalid(signature)}"
            )
    report(f"{signature.title}, n = {1 << logn}: {how}")
    print(*(repr(value) for result in results for value in result.tolist()), sep="\n")
    return 0


def _why_invalid(signature: Signature) -> str:
    if signature.name == "sqrt":
        return "its operand is negative"
    divided = "divided by zero or " if signature.is_program else ""
    return f"the computation {divided}overflowed binary64"


def _read_operands(signature: Signature, args: argparse.Namespace) -> Arrays:
    layout = Layout(args.comma, args.column, args.skip_lines)
    given = [getattr(args, operand.name) for operand in signature.inputs]
    if given.count(STANDARD_INPUT) > 1:
        raise ValueError("only one operand can come from standard input")
    if None in given:
        return tuple(np.split(read_polynomial(given[0], signature.outputs[0], layout, report), 2))
    arrays = []
    for operand, argument in zip(signature.inputs, given, strict=True):
        if operand.extent is Extent.SCALAR:
            value = parse_coefficient(operand.name.upper(), argument.strip(), operand.kind)
            arrays.append(np.array([value]))
            continue
        arrays.append(read_polynomial(argument, operand, layout, report, signature.ring))
        if len(arrays[-1]) != len(arrays[0]):
            raise ValueError(
                f"{argument} has {len(arrays[-1])} values, but {given[0]} has {len(arrays[0])}"
            )
    return tuple(arrays)


def _simulate(
    signature: Signature, inputs: Arrays, logn: int, args: argparse.Namespace
) -> tuple[Arrays, str]:
    """The results, and a line on what they cost."""
    alternative = "--model runs the golden model instead"
    if absence := signature.ring.absence(resolve(args.config)):
        raise ValueError(f"{absence}; {alternative}")
    if not signature.runs_on(args.config):
        other = "--config signer has it, and " if signature.is_program else ""
        raise ValueError(f"the {args.config} core has no {signature.name}; {other}{alternative}")
    if args.vcd:
        check_waveform_path(Path(args.vcd))
    try:
        simulator = Simulator(args.config, vcd=args.vcd)
    except SimulatorError as error:
        raise SimulatorError(f"{error} ({alternative}, and needs no Verilator)") from None
    with simulator:
        results = compute(signature.name, inputs, simulator, args.ring)
        how = f"{simulator.last_cycles:,} cycles on the simulated {args.config} core"
        if signature.name in ("fft", "ifft") and logn in PUBLISHED_CYCLES:
            how += f" (the paper: {PUBLISHED_CYCLES[logn]:,})"
        return results, f"{how}, {simulator.last_transfer_cycles:,} with transfers"
