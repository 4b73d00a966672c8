"""The tools of verification/, and their committed results."""

import random

import pytest

from verification import design, faults, mutate, probes, records
from verification.explanations import as_ranges, from_ranges
from verification.summaries import SUMMARIES

SAMPLE = design.Module(
    "mkSample",
    """\
module mkSample(CLK);
  input  CLK;
  reg [3 : 0] r;
  wire [3 : 0] r_D_IN,
               x;
  // y = a + b;
  assign r_D_IN = { !r[0] ? x[3:1] : 3'b0 /* unspecified value */ , r[3:0] <= x } ;
  always@(posedge CLK)
    if (RST_N == `BSV_RESET_VALUE) r <= `BSV_ASSIGNMENT_DELAY 1'd0;
    else r <= `BSV_ASSIGNMENT_DELAY r_D_IN;
endmodule
""",
)


def test_every_kind_of_fault():
    found = faults.possible_faults(SAMPLE, random.Random(0))
    assert [str(fault).removeprefix("mkSample.v:") for fault in found] == [
        "7: ! becomes nothing",
        "7: r[0] becomes r[1]",
        "7: condition inverted",
        "7: x[3:1] becomes x[2:0]",
        "7: <= becomes <",
        "9: no reset",
        "9: 1'd0 becomes 1'd1",
    ]
    assert "{ !( !r[0] ) ? x[3:1] :" in faults.plant_one(found[2])["mkSample"]
    both = faults.plant_all({1: found[5], 2: found[6]})["mkSample"]
    assert "DELAY fault == 2 ? (1'd1) : (fault == 1 ? (r) : (1'd0));" in both


def test_no_register_or_port_escapes_the_probes():
    for module in design.modules().values():
        if module.name.startswith("mk"):
            comments = [line.split() for line in module.text.splitlines() if "// " in line]
            assert set(module.registers) == {c[2] for c in comments if c[1] == "register"}
            assert set(module.ports) == {c[1] for c in comments if c[2:3] in (["I"], ["O"])}


def test_a_bit_toggles_only_with_both_edges(tmp_path):
    (tmp_path / "toggles.txt").write_text("m x 0011 0100\nm x 0000 0001\n")
    assert probes.read_toggles(tmp_path)["m"]["x"].untoggled == {1, 2, 3}


def test_ranges():
    assert as_ranges({7, 0, 1, 2, 9, 10}) == "0-2,7,9-10"
    assert from_ranges("0-2,7,9-10") == {0, 1, 2, 7, 9, 10}


def test_the_docs_show_the_results():
    assert records.page() == records.PAGE.read_text(), "run `python -m verification.records`"


def test_a_record_is_outdated_only_by_the_modules_that_it_measured():
    result = records.stamp(["mkFloatAdder", "mkRingPE"])
    assert records.outdated(result) == []
    result["verilog"]["mkRingPE"] = result["verilog"]["mkFloatAdder"]
    assert records.outdated(result) == ["mkRingPE"]


def current(kind):
    result = records.read(kind)
    if not result or records.outdated(result):
        pytest.skip(f"there is no result for this Verilog: run `make {kind}`")
    return result


@pytest.mark.parametrize("kind", SUMMARIES)
def test_no_result_falls_short(kind):
    assert not SUMMARIES[kind](current(kind)).shortfalls


def test_the_recorded_faults_are_the_whole_draw():
    drawn = [str(fault) for fault in mutate.drawn(mutate.RECORDED_SEED).values()]
    assert [each["fault"] for each in current("mutate")["faults"]] == drawn
    assert len(drawn) >= 100


@pytest.mark.parametrize(
    ("unit", "count"), [("mkDivider", "roots that the reference defines"), ("mkSampler", "draws")]
)
def test_too_few_cases_fall_short(unit, count):
    result = current("test-units")
    result["units"][unit][count] //= 2
    [shortfall] = SUMMARIES["test-units"](result).shortfalls
    assert count.split()[0] in shortfall


def test_an_unexplained_survivor_or_hole_falls_short():
    survivor = {"faults": [{"fault": "mkFloatAdder.v:1: no reset", "caught_by": None}]}
    assert len(SUMMARIES["mutate"](survivor).shortfalls) == 2
    module = {"lines": 9, "lines_not_run": "3", "bits": 9, "bits_not_toggled": {"x": "0-1"}}
    assert SUMMARIES["coverage"]({"modules": {"mkFloatAdder": module}}).shortfalls[:2] == [
        "holes.toml does not explain mkFloatAdder line 3",
        "holes.toml does not explain mkFloatAdder x 0-1",
    ]
