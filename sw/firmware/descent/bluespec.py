"""The programs as a Bluespec package, in the terms of bsv/firmware/Microcode.bsv."""

import struct
from collections.abc import Iterator

from sw.firmware.descent.assembly import PORTS, Choice, Step, microcode
from sw.firmware.descent.graph import Area, Kind, Place, Source

_SELECTOR_BITS, _REGISTER_BITS = 5, 4


def _fields(step: Step) -> Iterator[tuple[int, int]]:
    """Each value and its width, from the top of the word down."""
    kinds = {operation.kind for operation in step.operations}
    place = next((each.place for each in step.operations if each.place), Place(Area.T0, 0))
    flags = step.waits, step.is_last, Kind.ADD in kinds, Kind.MULTIPLY in kinds
    yield from ((flag, 1) for flag in flags)
    yield (Kind.LOAD in kinds) + 2 * (Kind.STORE in kinds), 2
    yield (Kind.SEED in kinds) + 2 * (Kind.DEVIATE in kinds) + 3 * step.starts_sample, 2
    yield from ((each, 2) for each in (place.area, place.slot, place.depth, place.path))
    yield place.half, 3
    yield from ((step.choices.get(port, 0), _SELECTOR_BITS) for port in PORTS)
    for source in reversed(Source):
        register, halved = step.keeps.get(source, (0, False))
        yield from ((halved, 1), (register, _REGISTER_BITS))


def _word(step: Step) -> int:
    word = 0
    for value, width in _fields(step):
        if value >> width:
            raise ValueError(f"{value} does not fit a field of {width} bits in Microcode.bsv")
        word = word << width | value
    return word


def _choice(choice: Choice) -> str:
    if isinstance(choice, float):
        return f"tagged Constant 'h{struct.pack('>d', choice).hex()}"
    return f"tagged Held tuple2({choice[0].name.title()}, {choice[1]})"


def package_lines(notice: str) -> Iterator[str]:
    code = microcode()
    yield f"// The descent unit's programs.\n// {notice}\npackage DescentPrograms;\n"
    yield from (f"import {package:9} :: *;" for package in ("BuildList", "Codes", "Microcode"))
    yield f"\ntypedef {len(code.steps)} StepCount;\n"
    yield "function Integer registersOf(Source source) =\n   case (source)"
    yield from (f"      {source.name.title()}: {code.registers[source]};" for source in Source)
    yield "   endcase;\n"
    yield "function Bit#(TLog#(StepCount)) entryOf(Opcode opcode) =\n   case (opcode)"
    for opcode, address in code.entries.items():
        yield f"      Do{opcode.name.title().replace('_', '')}: {address};"
    yield "   endcase;\n"
    for port, choices in code.choices.items():
        yield f"List#(Choice) {port}Choices = lst("
        yield ",\n".join(f"   {_choice(choice)}" for choice in choices) + ");\n"
    yield f"Bit#(SizeOf#(Step)) steps[{len(code.steps)}] = {{"
    for address, step in enumerate(code.steps):
        comma = "," if address + 1 < len(code.steps) else " "
        doings = ["wait"] * step.waits + [each.kind.name.lower() for each in step.operations]
        yield f"   'h{_word(step):018x}{comma}  // {address:3} {', '.join(doings)}".rstrip()
    yield "};\n\nendpackage"
