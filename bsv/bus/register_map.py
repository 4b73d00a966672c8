"""Derive the registers and the operations in Python, C, Bluespec and Markdown.

Their sources are tercel.rdl and operations.toml.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from systemrdl.compiler import RDLCompiler
from systemrdl.node import FieldNode, RegNode

from bsv.schedule import operation_files
from bsv.schedule.operation_files import pascal_case
from bsv.schedule.operations import FIRST_PROGRAM_CODE, read_modes, read_operations

DESCRIPTION = "bsv/bus/tercel.rdl"
NOTICE = f"Generated from {DESCRIPTION} by `make registers`. Do not edit."
REGISTER_BITS = 32
OFFSET_BITS = 12


@dataclass(frozen=True)
class Member:
    name: str
    value: int
    description: str


@dataclass(frozen=True)
class Field:
    name: str
    lsb: int
    width: int
    reset: int | None
    access: str
    encoding: str | None
    description: str

    @property
    def msb(self) -> int:
        return self.lsb + self.width - 1

    @property
    def writable(self) -> bool:
        return "W" in self.access


@dataclass(frozen=True)
class Register:
    name: str
    offset: int
    description: str
    fields: list[Field]


@dataclass(frozen=True)
class RegisterMap:
    registers: list[Register]
    enums: dict[str, list[Member]]


def read_field(node: FieldNode) -> Field:
    reset, encoding = node.get_property("reset"), node.get_property("encode")
    access = node.get_property("sw").name.upper()
    return Field(
        name=node.inst_name,
        lsb=node.lsb,
        width=node.width,
        reset=reset if isinstance(reset, int) else None,
        access="R, W1C" if node.get_property("woclr") else access,
        encoding=encoding.type_name if encoding else None,
        description=node.get_property("desc") or "",
    )


def read_register(node: RegNode) -> Register:
    fields = [read_field(field) for field in node.fields()]
    return Register(node.inst_name, node.absolute_address, node.get_property("desc") or "", fields)


def read_map(path: Path) -> RegisterMap:
    compiler = RDLCompiler()
    compiler.compile_file(str(path))
    nodes = compiler.elaborate().top.registers()
    encodings = (field.get_property("encode") for node in nodes for field in node.fields())
    enums = {
        encoding.type_name: [Member(m.name, m.value, m.rdl_desc or "") for m in encoding]
        for encoding in encodings
        if encoding
    }
    return RegisterMap([read_register(node) for node in nodes], enums)


def camel_case(name: str) -> str:
    return name[0] + pascal_case(name)[1:]


def literal(value: int) -> str:
    return str(value) if value < 10 else f"0x{value:X}"


PYTHON_FIELD = '''
from dataclasses import dataclass
from enum import IntEnum


@dataclass(frozen=True)
class Field:
    """Some adjacent bits of a register."""

    lsb: int
    width: int
    reset: int = 0

    @property
    def mask(self) -> int:
        return ((1 << self.width) - 1) << self.lsb

    def extract(self, register: int) -> int:
        """The field's value, given the whole register's."""
        return (register & self.mask) >> self.lsb

    def place(self, value: int) -> int:
        """A register that holds this value in the field, and zero elsewhere."""
        if not 0 <= value < 1 << self.width:
            raise ValueError(f"{value} does not fit a field of {self.width} bits")
        return value << self.lsb'''


def python_lines(register_map: RegisterMap) -> Iterator[str]:
    yield '"""The registers: NAME is a byte offset, and NAME_FIELD one of its fields.'
    yield f'\n{NOTICE}\n"""'
    yield PYTHON_FIELD
    for name, members in register_map.enums.items():
        yield f"\n\nclass {pascal_case(name)}(IntEnum):"
        yield from (f"    {m.name.upper()} = {m.value}  # {m.description}" for m in members)
    yield ""
    for register in register_map.registers:
        yield f"\n# {register.description}"
        yield f"{register.name.upper()} = 0x{register.offset:02X}"
        for field in register.fields:
            name = f"{register.name}_{field.name}".upper()
            reset = f", reset={literal(field.reset)}" if field.reset else ""
            yield f"{name} = Field(lsb={field.lsb}, width={field.width}{reset})"


def c_lines(register_map: RegisterMap) -> Iterator[str]:
    yield f"/* Tercel's 32-bit registers. Offsets count bytes.\n * {NOTICE} */"
    yield "\n#ifndef TERCEL_REGS_H\n#define TERCEL_REGS_H"
    for name, members in register_map.enums.items():
        yield f"\nenum tercel_{name} {{"
        for member in members:
            constant = f"tercel_{name}_{member.name}".upper()
            yield f"    {constant} = {member.value}, /* {member.description} */"
        yield "};"
    for register in register_map.registers:
        yield f"\n/* {register.description} */"
        yield f"#define TERCEL_{register.name.upper()}_OFFSET 0x{register.offset:02X}u"
        for field in register.fields:
            name = f"tercel_{register.name}_{field.name}".upper()
            yield f"/* {field.name} ({field.access}): {field.description} */"
            yield f"#define {name}_SHIFT {field.lsb}"
            yield f"#define {name}_MASK 0x{((1 << field.width) - 1) << field.lsb:08X}u"
            if field.reset is not None:
                yield f"#define {name}_RESET {literal(field.reset)}u"
    yield "\n#endif"


def with_gaps(fields: list[Field]) -> Iterator[Field]:
    """All 32 bits, most significant first, with a reserved field in each gap."""
    above = REGISTER_BITS
    for field in (*reversed(fields), None):
        gap = field.msb + 1 if field else 0
        if gap < above:
            yield Field(f"reserved{gap}", gap, above - gap, 0, "", None, "")
        if field:
            yield field
            above = field.lsb


def bluespec_members(name: str, members: list[Member]) -> dict[int, str]:
    """By value. They get a prefix, since they share a name space with Add, Mul and the like."""
    if name == "operation":
        # The signer's program tells its own codes apart, so the hardware needs no names for them.
        prefix, members = "Op", [m for m in members if m.value < FIRST_PROGRAM_CODE]
    else:
        prefix = pascal_case(name.split("_")[-1])
    return {member.value: prefix + pascal_case(member.name) for member in members}


def bluespec_field(field: Field, enums: dict[str, dict[int, str]]) -> tuple[str, str]:
    """A field's type and its value after reset."""
    reset = field.reset or 0
    if field.encoding and field.writable:
        code = f"{pascal_case(field.encoding)}Code"
        return code, f"{code} {{ bits: {reset} }}"
    if field.encoding:
        return pascal_case(field.encoding), enums[field.encoding][reset]
    if field.width == 1 and field.access:
        return "Bool", str(bool(reset))
    return f"Bit#({field.width})", literal(reset).replace("0x", "'h")


def bluespec_lines(register_map: RegisterMap) -> Iterator[str]:
    enums = {name: bluespec_members(name, members) for name, members in register_map.enums.items()}

    def fitted(field: Field) -> Field:
        """An enum is only as wide as its largest member, and leaves the other bits reserved."""
        if field.encoding and not field.writable:
            return replace(field, width=max(enums[field.encoding]).bit_length())
        return field

    yield f"// The registers' offsets, layouts and reset values.\n// {NOTICE}"
    yield "\npackage RegisterMap;"
    for name, members in enums.items():
        yield "\ntypedef enum {"
        yield ",\n".join(f"   {member} = {value}" for value, member in members.items())
        yield f"}} {pascal_case(name)} deriving (Bits, Eq, Bounded, FShow);"
    for field in (field for register in register_map.registers for field in register.fields):
        if field.encoding and field.writable:
            enum = pascal_case(field.encoding)
            yield f"\n// What the host wrote to a field of type {enum}. This is no enum, since bsc"
            yield "// assumes that an enum holds a member, and may drop a test for other values."
            yield f"typedef struct {{\n   Bit#({field.width}) bits;"
            yield f"}} {enum}Code deriving (Bits, Eq, FShow);"
    for register in register_map.registers:
        name, struct = camel_case(register.name), f"{pascal_case(register.name)}Register"
        fields = {
            camel_case(field.name): bluespec_field(field, enums)
            for field in with_gaps([fitted(field) for field in register.fields])
        }
        yield f"\n// {register.description}"
        yield f"Bit#({OFFSET_BITS}) {name}Offset = 'h{register.offset:02X};"
        yield "\ntypedef struct {"
        yield from (f"   {kind} {field};" for field, (kind, _) in fields.items())
        yield f"}} {struct} deriving (Bits);"
        yield f"\n{struct} {name}Reset = {struct} {{"
        yield ",\n".join(f"   {field}: {reset}" for field, (_, reset) in fields.items())
        yield "};"
    yield "\nendpackage"


def markdown_lines(register_map: RegisterMap) -> Iterator[str]:
    yield f"# Registers\n\n{NOTICE}\n"
    yield "Registers are 32 bits wide, and offsets count bytes. Bits that are not listed read as 0."
    yield "R is read, W is write, and W1C is write 1 to clear. A field without a reset value shows"
    yield "the core's parameters or its present state.\n"
    yield "| offset | register | purpose |\n| --- | --- | --- |"
    for register in register_map.registers:
        link = f"[{register.name.upper()}](#{register.name})"
        yield f"| 0x{register.offset:02X} | {link} | {register.description} |"
    for register in register_map.registers:
        yield f"\n## {register.name.upper()}\n"
        yield "| bits | field | access | reset | meaning |\n| --- | --- | --- | --- | --- |"
        for field in register.fields:
            bits = f"{field.msb}:{field.lsb}" if field.width > 1 else field.lsb
            reset = "" if field.reset is None else literal(field.reset)
            yield f"| {bits} | `{field.name}` | {field.access} | {reset} | {field.description} |"
        for field in register.fields:
            if field.encoding:
                yield f"\n| `{field.name}` | name | meaning |\n| --- | --- | --- |"
                for member in register_map.enums[field.encoding]:
                    meaning = member.description.replace("*", "\N{MULTIPLICATION SIGN}")
                    yield f"| {member.value} | `{member.name}` | {meaning} |"


MODES_FOR_PROOFS = "tests/formal/harness/modes.svh"
PAGE = "docs/registers.md"
OUTPUTS: dict[str, Callable[[RegisterMap], Iterator[str]]] = {
    "model/tercel/registers.py": python_lines,
    "sw/driver/tercel_regs.h": c_lines,
    "bsv/bus/RegisterMap.bsv": bluespec_lines,
    PAGE: markdown_lines,
}


def outputs(root: Path) -> Iterator[tuple[str, str]]:
    """Each file's path and text. The description comes first, and is then read from its file."""
    operations = read_operations(root)
    description = (root / DESCRIPTION).read_text(encoding="utf-8")
    yield DESCRIPTION, operation_files.with_enum(description, operations)
    register_map = read_map(root / DESCRIPTION)
    files = {name: list(lines(register_map)) for name, lines in OUTPUTS.items()}
    files |= {name: list(lines(operations)) for name, lines in operation_files.OUTPUTS.items()}
    files[PAGE] += operation_files.markdown_lines(operations)
    files[MODES_FOR_PROOFS] = list(operation_files.harness_mode_lines(read_modes(root)))
    yield from ((name, "\n".join(lines) + "\n") for name, lines in files.items())


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail on a stale file")
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[2])
    options = parser.parse_args(arguments)
    status = 0
    for name, text in outputs(options.root):
        path, content = options.root / name, text.encode()
        if path.is_file() and path.read_bytes() == content:
            continue
        if options.check:
            print(f"{name} does not match its source: run `make registers`", file=sys.stderr)
            status = 1
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except ValueError as error:
        sys.exit(str(error))
