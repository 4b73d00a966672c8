"""Assemble the firmware for the hardware and the model, and write its map for the driver."""

import struct
from collections.abc import Iterable, Iterator
from enum import IntEnum
from pathlib import Path

from sw.firmware.descent.bluespec import package_lines as descent_lines
from sw.firmware.main import programs
from sw.firmware.routines.sampling import MAX_ATTEMPTS
from tercel.model.signer.generator import SEED_BYTES
from tercel.operations import FIRST_ON_BYTES
from tercel.registers import Operation
from tercel.resources import ROOT
from tercel.signer import instructions, layout, parameters
from tercel.signer.image import IMAGES, Program, encode
from tercel.signer.instructions import Decoding, Length, Opcode, Register
from tercel.signer.memories import MEMORIES

NOTICE = "Generated from sw/firmware by its generate.py. Do not edit."


def _pascal_case(name: str) -> str:
    return name.title().replace("_", "")


def _enum_lines(members: type[IntEnum], prefix: str) -> Iterator[str]:
    yield "typedef enum {"
    yield ",\n".join(f"   {prefix}{_pascal_case(each.name)} = {each}" for each in members)
    yield f"}} {members.__name__} deriving (Bits, Eq);\n"


def _any_of(variable: str, values: Iterable[object]) -> str:
    return "\n   || ".join(f"{variable} == {value}" for value in values)


def codes_lines() -> Iterator[str]:
    yield "// What the firmware and the hardware agree on. model/tercel/signer/ explains each name."
    yield f"// {NOTICE}\npackage Codes;\n"
    for members, prefix in ((Opcode, "Do"), (Register, "Reg"), (Decoding, ""), (Length, "")):
        yield from _enum_lines(members, prefix)
    yield f"typedef {len(Register)} RegisterCount;"
    yield f"typedef {instructions.NORM_BITS} NormBits;"
    yield f"typedef {instructions.OFFSET_BITS} OffsetBits;\n"
    reporting = (f"Do{_pascal_case(each.name)}" for each in instructions.REPORTING)
    yield f"function Bool reports(Opcode opcode) =\n   {_any_of('opcode', reporting)};\n"
    yield f"Bit#(6) addEntropyCode   = {Operation.ADD_ENTROPY};"
    yield f"Bit#(6) loadKeyCode      = {Operation.LOAD_KEY};"
    yield f"Bit#(6) firstCodeOnBytes = {FIRST_ON_BYTES};\n"
    yield f"Integer headerBytes     = {parameters.HEADER_BYTES};"
    yield f"Integer signaturePrefix = {parameters.SIGNATURE_PREFIX};"
    yield f"Integer normBound512    = {parameters.NORM_BOUND[8]};"
    yield f"Integer normBound1024   = {parameters.NORM_BOUND[9]};\n"
    constants = programs()["signer"].constants
    yield f"typedef {len(constants)} ConstantCount;\n"
    yield f"Bit#(64) constants[{len(constants)}] = {{"
    for index, number in enumerate(constants, 1):
        comma = "," if index < len(constants) else " "
        yield f"   'h{struct.pack('>d', number).hex()}{comma}  // {number!r}"
    yield "};\n\nendpackage"


def program_lines(name: str, code: Program) -> Iterator[str]:
    memory, count = MEMORIES[name], len(code.instructions)
    operands = (x for each in code.instructions for x in (each.dst, each.a, each.b, each.logn))
    used = sum({1 << operand.register for operand in operands})
    opcodes = sum({1 << each.opcode for each in code.instructions})
    yield f"// The program of `{name}`, and its memory.\n// {NOTICE}"
    yield f"package {name.capitalize()}Program;\n\nimport Firmware :: *;\n"
    yield f"export {name.capitalize()}Length, {name}Firmware, {name}Memory;\n"
    yield f"typedef {count} {name.capitalize()}Length;\n"
    yield f"MemoryMap {name}Memory = MemoryMap {{"
    yield f"   words: {memory.words}, largestLogn: {memory.largest_logn},"
    yield f"   mailboxStart: {memory.mailbox.start}, mailboxEnd: {memory.mailbox.stop},"
    yield f"   keyStart: {memory.key_area.start}, keyEnd: {memory.key_area.stop}\n}};\n"
    yield f"InstructionBits instructions[{count}] = {{"
    for address, instruction in enumerate(code.instructions):
        if address in code.routines:
            yield f"   // {code.routines[address]}"
        comma = "," if address + 1 < count else " "
        yield f"   'h{encode(instruction):019x}{comma}  // {address:4} {instruction}"
    yield f"}};\n\nFirmware#({count}, {instructions.STACK_DEPTH[name]}) {name}Firmware ="
    yield f"   Firmware {{ instructions: instructions, usedRegisters: 'h{used:x},"
    yield f"              usedOpcodes: 'h{opcodes:x} }};\n\nendpackage"


def header_lines() -> Iterator[str]:
    yield f"/* Where the signer's programs take and leave their operands, in words.\n * {NOTICE} */"
    yield "\n#ifndef TERCEL_SIGNER_MAP_H\n#define TERCEL_SIGNER_MAP_H\n"
    for name in layout.FOR_THE_HOST:
        yield f"#define TERCEL_SIGNER_{name} {getattr(layout, name)}u"
    yield "\n/* Signing draws this many bytes from RNG_CONTEXT for each of its attempts. */"
    yield f"#define TERCEL_SIGNER_SEED_BYTES {SEED_BYTES}"
    yield f"#define TERCEL_SIGNER_MAX_ATTEMPTS {MAX_ATTEMPTS}"
    yield "\n/* begin_sign needs this much entropy. finish_verify puts VALID in RESULT. */"
    yield f"#define TERCEL_SIGNER_ENTROPY_BYTES {parameters.MIN_SEED_BYTES}"
    yield f"#define TERCEL_SIGNER_VALID 0x{parameters.VALID:X}u"
    yield "\n#endif"


def outputs() -> dict[Path, str]:
    files = {
        IMAGES / "Codes.bsv": codes_lines(),
        IMAGES / "DescentPrograms.bsv": descent_lines(NOTICE),
        ROOT / "sw/driver/tercel_signer_map.h": header_lines(),
    }
    for name, code in programs().items():
        files[IMAGES / f"{name.capitalize()}Program.bsv"] = program_lines(name, code)
        files[IMAGES / f"{name}.json"] = iter([code.to_json()])
    return {path: "\n".join(lines) + "\n" for path, lines in files.items()}


if __name__ == "__main__":
    for path, text in outputs().items():
        # Left alone if right, so that bsc need not compile it again.
        if not path.is_file() or path.read_text() != text:
            path.write_text(text)
