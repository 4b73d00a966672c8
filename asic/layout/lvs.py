"""Prepare SPICE netlists for Netgen, and read its verdict."""

import re

from asic.layout.steps import Figures
from tercel.tools import FlowError


def black_boxed(spice: str, top: str) -> str:
    """Keep the top's instances, and of the other subcircuits only the pins.

    Netgen pairs the pins of black boxes by position, so they are put in order of name.
    """
    lines = [line.split() for line in re.sub(r"\n\+", " ", spice).splitlines() if line.strip()]
    pins = {words[1]: words[2:] for words in lines if words[0].lower() == ".subckt"}
    kept, inside = [], None
    for first, *rest in lines:
        if first.lower() == ".subckt":
            inside = rest[0]
            kept.append([".subckt", inside, *sorted(pins[inside])])
        elif first.lower() == ".ends":
            kept.append([".ends"])
        elif inside == top and not first.startswith("*"):
            *nets, cell = rest
            if cell not in pins:
                raise FlowError(f"{top} holds {first}, which is not a cell or a macro")
            kept.append(
                [first, *(net for _, net in sorted(zip(pins[cell], nets, strict=True))), cell]
            )
    return "".join(" ".join(words) + "\n" for words in kept)


def verdict(log: str) -> Figures:
    """Netgen exits with status 0 whatever it finds."""
    counts = re.findall(r"Circuit 1 contains (\d+) (devices|nets),", log)
    results = re.findall(r"^(?:Final r|R)esult:\s*(.*)", log, re.MULTILINE)
    if not (counts and results):
        raise FlowError("Netgen compared nothing: see lvs.log")
    matches = results[-1].startswith("Circuits match uniquely") and "failed pin" not in log
    return {kind: int(count) for count, kind in counts} | {"mismatches": int(not matches)}
