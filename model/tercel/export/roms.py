"""A ROM's contents, taken from its generated module so that the two cannot differ."""

import re
from pathlib import Path

# One arm of bsc's case statement: 8'd3, 8'd7: row = 108'h...;
_ARM = re.compile(r"((?:\d+'d\d+[,\s]*)+):\s*[\w$]+\s*=\s*(\d+)'([dh])(\w+);")
_LABEL = re.compile(r"(\d+)'d(\d+)")


def rom_contents(module: Path) -> str:
    """One row a line, from address 0, as $readmemh reads them."""
    rows: dict[int, int] = {}
    address_bits = row_bits = 0
    for labels, width, base, digits in _ARM.findall(module.read_text()):
        for label_width, address in _LABEL.findall(labels):
            rows[int(address)] = int(digits, 16 if base == "h" else 10)
            address_bits, row_bits = int(label_width), int(width)
    if len(rows) != 1 << address_bits:
        raise ValueError(f"{module} does not list one constant for each address")
    heading = f"// {module.stem}: {len(rows)} rows of {row_bits} bits, read with a latency of one\n"
    return heading + "".join(f"{rows[address]:0{-(-row_bits // 4)}x}\n" for address in sorted(rows))
