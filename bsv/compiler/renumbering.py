"""Tell a change in bsc's Verilog from a mere renumbering of its wires.

bsc numbers wires as it elaborates and sorts them by name, so an edit anywhere may rename and
reorder those of a module whose circuit is as it was. Which name it keeps for equal wires even
depends on which packages it compiled in the same run.
"""

import re
from functools import cache

from tercel.cache import digest

# Names that bsc makes up: for expressions, for a multiplexer's inputs, and for an RWire's parts.
_MADE_UP = re.compile(r"\b(?:\w*__[hqd]\d+|MUX_\w+__(?:VAL|SEL)_\d+|\w+_w(?:get|has))\b")
_ALIAS = re.compile(rf"assign ({_MADE_UP.pattern}) = ({_MADE_UP.pattern}) ;")
# A declaration, an assignment, a block or an instance, each of which starts two spaces in.
_ITEM_START = re.compile(r"^  (?=\w)(?!begin\b|end\b)", re.MULTILINE)
_DECLARATION = re.compile(r"((?:wire|reg)(?: \[[^]]*\])?) (.*);")
_TARGET = re.compile(r"(\w+) = ")


def _items(verilog: str) -> list[str]:
    """With one name to each declaration."""
    items = []
    for text in _ITEM_START.split(re.sub(r"//.*", "", verilog)):
        item = " ".join(text.split())
        if declared := _DECLARATION.fullmatch(item):
            items += [f"{declared[1]} {name};" for name in declared[2].split(", ")]
        else:
            # The list of what a combinational block reads is sorted by name too.
            items.append(re.sub(r"^always@\((?!posedge)[^)]*\)", "always@*", item))
    return items


def _without_aliases(items: list[str]) -> list[str]:
    """A made-up wire that only repeats another of its width gives way to that one."""
    kinds = {found[2]: found[1] for found in map(_DECLARATION.fullmatch, items) if found}
    pairs = (found.groups() for found in map(_ALIAS.fullmatch, items) if found)
    aliases = {name: source for name, source in pairs if kinds[name] == kinds[source]}
    dropped = {f"{kinds[name]} {name};" for name in aliases}
    dropped |= {f"assign {name} = {source} ;" for name, source in aliases.items()}

    def original(name: str) -> str:
        return original(aliases[name]) if name in aliases else name

    kept = (item for item in items if item not in dropped)
    return [_MADE_UP.sub(lambda found: original(found[0]), item) for item in kept]


def _canonical(verilog: str) -> list[str]:
    """The items in order, with each made-up wire named after its declaration and its driver."""
    items = _without_aliases(_items(verilog))
    about: dict[str, list[str]] = {}
    for item in items:
        declared = _DECLARATION.fullmatch(item)
        for name in {declared[2]} if declared else set(_TARGET.findall(item)):
            about.setdefault(name, []).append(item)

    def renamed(text: str, own: str = "") -> str:
        return _MADE_UP.sub(lambda found: "" if found[0] == own else meaning(found[0]), text)

    @cache
    def meaning(name: str) -> str:
        return digest([renamed(item, name) for item in about[name]])

    return sorted(map(renamed, items))


def same_circuit(verilog: str, other: str) -> bool:
    return verilog == other or _canonical(verilog) == _canonical(other)
