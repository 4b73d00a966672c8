"""Our own rules for sums and products must not change what the Verilog computes."""

from collections import Counter
from dataclasses import replace

import pytest

from asic.arithmetic import FULL_ADDER, SELECTOR
from asic.design import Design
from asic.mapping import RECIPES, Mapper
from asic.pdk import CLOCK_GATE
from tercel.tools import FlowError

# Each has the width of its result. a, b, c and d have 18 bits.
EXPRESSIONS = [
    (36, "a * b"),
    (35, "a[16:0] * b"),
    (35, "a * b[16:0]"),
    (34, "{1'b1, a[15:0]} * {1'b1, b[15:0]}"),
    (24, "a[11:0] * a[11:0]"),
    (13, "c[9:0] * d[9:0]"),
    (23, "a * b[4:0]"),
    (32, "a * 14'd12289"),
    (32, "14'd12287 * b"),
    (24, "{a[7:0], 3'b0} * {b[3:0], 2'b01, b[9:4]}"),
    (20, "$signed(a[9:0]) * $signed(b[9:0])"),
    (21, "a + b + c + d + 18'h2aaaa"),
    (19, "a + c + d[0]"),
    (20, "a + d + b[0] + b[1] + b[2] + b[3]"),
    (20, "b - c + d + a"),
    (26, "c[8:0] * d[10:0] + {a, 6'b0} + b"),
    # The inner sum drops its carry, and so must not merge into the outer one.
    (20, "{1'b0, b + c} + a + d"),
    (24, "{c + d, 6'b0} + {b, 2'b0} + a"),
    (28, "{2'b0, {8'b0, a[17:10]} * b[17:10], 4'b0} + {c[17:8] * d[17:8], 3'b0} + d"),
]


def mapped(design, pdk, folder):
    cells = folder / "cells.lib"
    cells.write_text(pdk.mapping_liberty())
    mapper = Mapper(design, [cells], folder)
    mapper.build_trees()
    verilog, netlist = mapper.map(RECIPES[-1], period_ns=100)
    return mapper, verilog, Counter(cell["type"] for cell in netlist.cells.values())


def sums(expressions):
    outputs = ", ".join(f"output reg [{w - 1}:0] y{i}" for i, (w, _) in enumerate(expressions))
    body = " ".join(f"y{i} <= {text};" for i, (_, text) in enumerate(expressions))
    return (
        f"module sums(input CLK, input [17:0] a, b, c, d, {outputs});\n"
        f"always @(posedge CLK) begin {body} end endmodule\n"
    )


@pytest.mark.long
def test_sums_and_products_equal_the_rtl(make_design, pdk, tmp_path):
    mapper, verilog, cells = mapped(make_design(sums=sums(EXPRESSIONS)), pdk, tmp_path)
    comparison = mapper.compare_with_rtl(verilog)
    assert comparison.output_bits == sum(width for width, _ in EXPRESSIONS)
    assert cells[SELECTOR] > 0


def test_a_tile_takes_nine_rows(make_design, pdk, tmp_path):
    _, _, cells = mapped(make_design(sums=sums([(36, "a * b")])), pdk, tmp_path)
    assert cells[SELECTOR] >= 9 * 17
    assert 0 < cells[FULL_ADDER] <= 7 * 20


@pytest.mark.parametrize(("right", "wrong"), [("SUM", "COUT"), ("A2", "B2")])
def test_one_miswired_cell_is_found(make_design, pdk, tmp_path, right, wrong):
    design = make_design(sums=sums([(24, "a[11:0] * b[11:0]")]))
    mapper, verilog, _ = mapped(design, pdk, tmp_path)
    text = verilog.read_text()
    text = text.replace(f".{right}(", ".@(", 1).replace(f".{wrong}(", f".{right}(", 1)
    verilog.write_text(text.replace(".@(", f".{wrong}("))
    with pytest.raises(FlowError, match=r"differs from the RTL at y0\[\d+\]"):
        mapper.compare_with_rtl(verilog)


@pytest.mark.long
def test_the_float_multiplier_equals_its_rtl(pdk, tmp_path):
    mapper, verilog, _ = mapped(Design("mkFloatMultiplier"), pdk, tmp_path)
    # Rounding would hide a fault in a low tile, so the tiles' registers must be compared too.
    assert mapper.compare_with_rtl(verilog).register_bits > 9 * 34


ENABLES = """
module enables(input CLK, RST_N, p, q, r, input [7:0] a, output reg [7:0] w, x, y, output reg z);
  always @(posedge CLK) begin
    if (p) w <= a;
    if (p) x <= w;
    if (!RST_N) y <= 0; else if (!q) y <= y ^ a;
    if (r) z <= a[0];
  end
endmodule
"""


@pytest.mark.parametrize(("gated", "gates"), [(True, 2), (False, 0)])
def test_wide_registers_share_a_clock_gate(make_design, pdk, tmp_path, gated, gates):
    design = replace(make_design(enables=ENABLES), gated=gated)
    mapper, verilog, cells = mapped(design, pdk, tmp_path)
    assert cells[CLOCK_GATE] == gates
    assert mapper.compare_with_rtl(verilog).register_bits == 25


def test_a_gate_on_the_wrong_enable_is_found(make_design, pdk, tmp_path):
    mapper, verilog, _ = mapped(make_design(enables=ENABLES), pdk, tmp_path)
    verilog.write_text(verilog.read_text().replace(".GATE(p)", ".GATE(r)"))
    with pytest.raises(FlowError, match="differs from the RTL"):
        mapper.compare_with_rtl(verilog)
