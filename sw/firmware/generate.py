"""Assemble the firmware for the hardware and the model, and write its map for the driver."""

import struct
from collections.abc import Iterator
from pathlib import Path

from sw.firmware.main import program
from sw.firmware.routines.signing import MAX_ATTEMPTS
from tercel.model.signer.generator import SEED_BYTES
from tercel.resources import ROOT
from tercel.signer import layout
from tercel.signer.image import IMAGE, encode
from tercel.signer.instructions import STACK_DEPTH, Opcode, Register

NOTICE = "Generated from sw/firmware by its generate.py. Do not edit."


def _pascal_case(name: str) -> str:
    return name.title().replace("_", "")


def package_lines() -> Iterator[str]:
    code = program()
    yield f"// The sequencer's program, and the codes in it.\n// {NOTICE}\npackage Program;\n"
    yield "typedef enum {"
    yield ",\n".join(f"   Do{_pascal_case(opcode.name)} = {opcode}" for opcode in Opcode)
    yield "} Opcode deriving (Bits, Eq);\n"
    yield "typedef enum {"
    yield ",\n".join(f"   Reg{_pascal_case(register.name)}" for register in Register)
    yield "} Register deriving (Bits, Eq);\n"
    yield f"typedef {len(Register)} RegisterCount;"
    yield f"typedef {STACK_DEPTH} StackDepth;"
    yield f"typedef {len(code.instructions)} InstructionCount;"
    yield f"typedef {len(code.constants)} ConstantCount;\n"
    yield f"Integer hostWords = {layout.SCRATCH};\n"
    yield f"Bit#(64) constants[{len(code.constants)}] = {{"
    for index, number in enumerate(code.constants, 1):
        comma = "," if index < len(code.constants) else " "
        yield f"   'h{struct.pack('>d', number).hex()}{comma}  // {number!r}"
    yield f"}};\n\nBit#(75) instructions[{len(code.instructions)}] = {{"
    for address, instruction in enumerate(code.instructions):
        if address in code.routines:
            yield f"   // {code.routines[address]}"
        comma = "," if address + 1 < len(code.instructions) else " "
        yield f"   'h{encode(instruction):019x}{comma}  // {address:3} {instruction}"
    yield "};\n\nendpackage"


def header_lines() -> Iterator[str]:
    yield f"/* Where the signer's programs take and leave their operands, in words.\n * {NOTICE} */"
    yield "\n#ifndef TERCEL_SIGNER_MAP_H\n#define TERCEL_SIGNER_MAP_H\n"
    for name in layout.FOR_THE_HOST:
        yield f"#define TERCEL_SIGNER_{name} {getattr(layout, name)}u"
    yield "\n/* Signing draws this many bytes from RNG_CONTEXT for each of its attempts. */"
    yield f"#define TERCEL_SIGNER_SEED_BYTES {SEED_BYTES}"
    yield f"#define TERCEL_SIGNER_MAX_ATTEMPTS {MAX_ATTEMPTS}"
    yield "\n#endif"


def outputs() -> dict[Path, str]:
    files = {
        ROOT / "bsv/signer/Program.bsv": package_lines(),
        ROOT / "sw/driver/tercel_signer_map.h": header_lines(),
        IMAGE: iter([program().to_json()]),
    }
    return {path: "\n".join(lines) + "\n" for path, lines in files.items()}


if __name__ == "__main__":
    for path, text in outputs().items():
        # Left alone if right, so that bsc need not compile it again.
        if not path.is_file() or path.read_text() != text:
            path.write_text(text)
