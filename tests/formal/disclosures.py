"""The only expressions through which the signer's data may steer it. The manual says why."""

import re
from dataclasses import dataclass

from tercel.tools import FlowError

CELL = "disclosure"


@dataclass(frozen=True)
class Disclosure:
    name: str
    module: str
    # A regular expression, since bsc numbers its temporaries anew in each build.
    expression: str
    bits: int = 1

    def isolate(self, verilog: str) -> str:
        """Pass the expression's value through a cell that no search follows."""
        found = set(re.findall(self.expression, verilog))
        if len(found) != 1:
            raise FlowError(f"{self.module} must have just one expression for {self.name}")
        [expression], wire = found, f"disclosed_{self.name}"
        cell = (
            f"wire [{self.bits - 1}:0] {wire}, {wire}_in = {expression};\n"
            f"{CELL} {self.name} (.A({wire}_in), .Y({wire}));\n"
        )
        return verilog.replace(expression, wire).replace("endmodule", f"{cell}endmodule")


SIGNER = (
    Disclosure("accepts", "mkSampler", r"candidates_queue_slot_0\[18:11\] < thresholdByte"),
    Disclosure("ties", "mkSampler", r"candidates_queue_slot_0\[18:11\] == thresholdByte"),
    Disclosure("in_range", "mkSampler", r"inRange && !scale\[63\] && scale\[62:52\] == 11'd1022"),
    Disclosure("below_5q", "mkUnits", r"candidate__h\d+ < 16'd61445"),
    Disclosure(
        "position", "mkUnits", r"\(answered < 64'd136\) \? answered\[7:0\] : 8'd136", bits=8
    ),
    Disclosure("unary_bit", "mkUnits", r"decoding_buffer\[x__h\d+\]"),
    Disclosure("code_length", "mkUnits", r"encoding_pieces\[11:8\]", bits=4),
    Disclosure("reported", "mkUnits", r"accessed\[23:8\]", bits=16),
)
