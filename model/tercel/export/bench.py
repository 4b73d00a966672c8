"""The self-checking Verilog test bench, with its vectors from the golden model."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from tercel import registers, resources
from tercel.block import Block
from tercel.configs import Config
from tercel.export import sample
from tercel.model import Machine
from tercel.operations import ML_DSA, ML_KEM
from tercel.registers import Operation
from tercel.vectors.generate import SeededVectors
from tercel.vectors.memh import memh_files

_SOURCES = Path(__file__).with_name("tb")
# Icarus is slow: both directions at a small size, and one FFT as Falcon-1024 runs it.
_TRANSFORMS = (
    SeededVectors(ops=["fft", "ifft", "ntt", "intt"], logns=[5], kinds=["random"]),
    SeededVectors(ops=["fft"], logns=[10], kinds=["random"]),
)
_OTHER_RINGS = SeededVectors(ops=["ntt"], rings=[ML_KEM.name, ML_DSA.name], kinds=["random"])


def bench_files(config: Config) -> dict[str, str]:
    """The text of each file, by name."""
    if config.bytes_only:
        bench, vectors = "verifying.v", _verifying_vectors(config)
    else:
        bench, vectors = "transforms.v", _transform_vectors(config.all_rings)
    return {
        "tercel_tb.v": (_SOURCES / bench).read_text(),
        "harness.vh": (_SOURCES / "harness.vh").read_text(),
        "core.vh": _constants(config),
        **vectors,
    }


@cache
def _transform_vectors(all_rings: bool) -> dict[str, str]:
    chosen = (*_TRANSFORMS, _OTHER_RINGS) if all_rings else _TRANSFORMS
    return memh_files([vector for seeded in chosen for vector in seeded])


@cache
def _verifying_vectors(config: Config) -> dict[str, str]:
    """The sample's signature, on its message and on another. Signing is too slow for Icarus."""
    core = Machine(config)
    block = Block(core)
    calls: dict[Operation, Callable[[bytes], object]] = {
        Operation.BEGIN_VERIFY: block.begin_verify,
        Operation.ABSORB_MESSAGE: lambda data: block.absorb([data]),
        Operation.FINISH_VERIFY: block.finish_verify,
    }
    index: list[str] = []
    inputs: list[str] = []
    expected: list[str] = []
    for message in (sample.MESSAGE, sample.MESSAGE.upper()):
        given = (sample.SIGNATURE, message, sample.PUBLIC_KEY)
        for (operation, call), data in zip(calls.items(), given, strict=True):
            index.append(f"{operation:02x}_{len(data):04x}_{len(inputs):06x}")
            inputs += [f"{x:016x}" for x in np.frombuffer(data + bytes(-len(data) % 8), "<u8")]
            call(data)
            error = core.error << registers.ERROR_CAUSE.lsb
            error |= core.error_detail << registers.ERROR_DETAIL.lsb
            expected.append(f"{error:08x}{core.result:08x}")
    sizes = {"VECTORS": len(index), "INPUT_WORDS": len(inputs), "OUTPUT_WORDS": len(expected)}
    files = {
        "index.hex": ["// operation, bytes, first input word", *index],
        "inputs.hex": ["// The mailbox, eight bytes a word, little endian", *inputs],
        "expected.hex": ["// After each command: ERROR, then RESULT", *expected],
    }
    return {"sizes.vh": _parameters(sizes)} | {
        name: "\n".join([*lines, ""]) for name, lines in files.items()
    }


def _constants(config: Config) -> str:
    constants = {
        "STATUS": registers.STATUS,
        "STATUS_DONE": registers.STATUS_DONE.mask,
        "STATUS_ERROR": registers.STATUS_ERROR.mask,
        "ERROR": registers.ERROR,
        "CYCLES": registers.CYCLES,
        "SOURCES": registers.SOURCES,
        "SOURCES_B_SHIFT": registers.SOURCES_B.lsb,
        "COMMAND": registers.COMMAND,
        "COMMAND_OPERATION_SHIFT": registers.COMMAND_OPERATION.lsb,
        "COMMAND_LOGN_SHIFT": registers.COMMAND_LOGN.lsb,
        "RESULT": registers.RESULT,
    }
    return f"`define TERCEL_TOP {resources.top_module(config)}\n{_parameters(constants)}"


def _parameters(values: dict[str, int]) -> str:
    return "".join(f"localparam {name} = {value};\n" for name, value in values.items())
