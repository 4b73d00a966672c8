"""The only expressions through which the signer's data may steer it. The manual says why."""

import re
from dataclasses import dataclass
from pathlib import Path

from tercel.tools import FlowError

CELL = "disclosure"


@dataclass(frozen=True)
class Disclosure:
    name: str
    # The start of its name, which mkUnits and mkUnits512 share.
    module: str
    # A regular expression, since bsc numbers its temporaries anew in each build.
    expression: str
    bits: int = 1
    # How many different expressions it stands for.
    count: int = 1

    def isolate(self, folder: Path) -> None:
        """In a copy of the Verilog, pass each value through a cell that no search follows."""
        [path] = folder.glob(f"{self.module}*.v")
        verilog = path.read_text()
        found = sorted(set(re.findall(self.expression, verilog)))
        if len(found) != self.count:
            raise FlowError(
                f"{path.stem} has {len(found)} expressions for {self.name}, not {self.count}"
            )
        wires = {text: f"disclosed_{self.name}_{n}" for n, text in enumerate(found)}
        cells = "".join(
            f"wire [{self.bits - 1}:0] {wire}, {wire}_in = {text};\n"
            f"{CELL} {wire}_cell (.A({wire}_in), .Y({wire}));\n"
            for text, wire in wires.items()
        )
        verilog = re.sub(self.expression, lambda match: f" {wires[match[0]]} ", verilog)
        path.write_text(verilog.replace("endmodule", f"{cells}endmodule"))


_TEST_BYTE = r"candidates_queue_slot_0\[7:0\]"
# The decoder's next bits are the top of this.
_WINDOW = r"\bx__h\d+"

SIGNER = (
    Disclosure("verdict", "mkSampler", r"\bestimate_result(?=\s+[!=]=)", bits=2),
    Disclosure("accepts", "mkSampler", rf"{_TEST_BYTE}\s+<\s+exact_thresholdByte"),
    Disclosure("ties", "mkSampler", rf"{_TEST_BYTE}\s+==\s+exact_thresholdByte"),
    # Of the centre, and of the deviation.
    Disclosure(
        "in_range",
        "mkSampler",
        r"targets_slot_0\[45\]|(?<=assign isWidthInRange_D_IN =)[^;]+",
        count=2,
    ),
    Disclosure("below_5q", "mkUnits", r"hashing_draw < 16'd61445"),
    Disclosure(
        "position", "mkUnits", r"\(answered < 64'd136\) \? answered\[7:0\] : 8'd136", bits=8
    ),
    # The six after a sign and its low bits, and the first.
    Disclosure("unary_bit", "mkUnits", rf"{_WINDOW}\[(?:11[4-9]|127)\]", count=7),
    Disclosure("padding", "mkUnits", rf"{_WINDOW}\[127:120\] != 8'd0"),
    Disclosure("code_length", "mkUnits", r"encoding_code\[28:24\]", bits=5),
    Disclosure("reported", "mkUnits", r"accessed\[23:8\]", bits=16),
)
