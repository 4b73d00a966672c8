"""Tell a change in bsc's Verilog from a mere renumbering of its wires.

bsc numbers wires as it elaborates and sorts them by name, so an edit anywhere may rename and
reorder those of a module whose circuit is as it was.
"""

import re
from functools import cache

from tercel.cache import digest

_NUMBERED = re.compile(r"\w*__[hqd]\d+")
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


def _canonical(verilog: str) -> list[str]:
    """The items in order, with each numbered wire named after its declaration and its driver."""
    items = _items(verilog)
    about: dict[str, list[str]] = {}
    for item in items:
        declared = _DECLARATION.fullmatch(item)
        for name in {declared[2]} if declared else set(_TARGET.findall(item)):
            about.setdefault(name, []).append(item)

    def renamed(text: str, own: str = "") -> str:
        return _NUMBERED.sub(lambda found: "" if found[0] == own else meaning(found[0]), text)

    @cache
    def meaning(name: str) -> str:
        return digest([renamed(item, name) for item in about[name]])

    return sorted(map(renamed, items))


def same_circuit(verilog: str, other: str) -> bool:
    return verilog == other or _canonical(verilog) == _canonical(other)
