"""The tools of this folder, and their committed results."""

import re

import pytest

from docs.figures import pages, records
from tercel import tools
from units import full_size
from verification import coverage, design, faults, mutate, probes, trials
from verification.explanations import as_ranges, from_ranges
from verification.journal import Journal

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
    found = faults.possible_faults(SAMPLE, seed=0)
    assert [str(fault).removeprefix("mkSample ") for fault in found] == [
        "r_D_IN: ! becomes nothing",
        "r_D_IN: r[0] becomes r[1]",
        "r_D_IN: ? is inverted",
        "r_D_IN: x[3:1] becomes x[2:0]",
        "r_D_IN: <= becomes <",
        "r: reset is lost",
        "r: 1'd0 becomes 1'd1",
    ]
    assert [fault.line for fault in found] == [7] * 5 + [9] * 2
    assert "{ !( !r[0] ) ? x[3:1] :" in faults.plant_one(found[2])["mkSample"]
    both = faults.plant_all({1: found[5], 2: found[6]})["mkSample"]
    assert "DELAY fault == 2 ? (1'd1) : (fault == 1 ? (r) : (1'd0));" in both


def test_names_and_the_draw_outlast_an_edit_elsewhere():
    module = design.modules()["mkFloatAdder"]
    text = re.sub(r"(__[hq]|___d)(\d+)", r"\g<1>1\2", module.text)
    edited = design.Module(module.name, text.replace("  input  CLK;", "  input  CLK;\n\n", 1))
    before, after = (list(faults.draw([each], seed=1).values()) for each in (module, edited))
    assert [(str(f), f.line + 2) for f in before] == [(str(f), f.line) for f in after]
    lines = [fault.line for fault in before]
    assert module.lasting_lines(lines) == edited.lasting_lines(line + 2 for line in lines)
    names = [str(fault) for fault in faults.possible_faults(module, seed=1)]
    assert len(set(names)) == len(names)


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


def test_a_journal_gives_its_verdicts_to_the_next_run(tmp_path):
    first = Journal(tmp_path / "verdicts")
    for verdict in (("x", "a", True), ("x", "b", False), ("y", "a", True)):
        first.add(*verdict, seconds=0.5)
    resumed = Journal(tmp_path / "verdicts")
    assert resumed.passed == first.passed
    assert [resumed.caught_by(fault) for fault in "xyz"] == ["b", None, None]


def test_a_module_meets_the_tests_of_the_first_top_level_that_holds_it():
    sessions = "tests/hardware/test_sessions.py::test_random_sessions"
    wishbone = "tests/hardware/on_wishbone.py::test_random_sessions[wide-wishbone]"
    tests = [f"{sessions}[{config}]" for config in ("signer", "standard", "wide")]
    tests += [f"{sessions}_on_bytes[verifier-80]", wishbone]
    modules = ["mkCoreSigner", "mkThreeRingPE", "mkTercelWide", "mkCoreVerifier"]
    modules.append("mkTercelWideWishbone")
    for module, test in zip(modules, tests, strict=True):
        assert trials.tests_for(module, trials.QUICK, tests) == [test]


def test_no_record_falls_short():
    verdicts, modules = records.read("mutate")["faults"], records.read("coverage")["modules"]
    assert mutate.shortfalls(verdicts) == coverage.shortfalls(modules) == []
    assert full_size.shortfalls(records.read("test-units")["units"]) == []
    assert records.read("mutate")["totals"] == mutate.totals(verdicts)
    assert records.read("coverage")["totals"] == coverage.totals(modules)


def test_the_recorded_faults_are_the_whole_draw_unless_the_record_is_stale():
    record = records.read("mutate")
    drawn = [str(fault) for fault in mutate.drawn(mutate.RECORDED_SEED).values()]
    recorded = [each["fault"] for each in record["faults"]]
    assert min(len(drawn), len(recorded)) >= 100
    assert recorded == drawn or records.is_stale(record)


@pytest.mark.parametrize(
    ("unit", "count"), [("mkDivider", "roots that the reference defines"), ("mkSampler", "draws")]
)
def test_too_few_cases_fall_short(unit, count):
    result = records.read("test-units")
    result["units"][unit][count] //= 2
    [shortfall] = full_size.shortfalls(result["units"])
    assert count.split()[0] in shortfall


def test_a_failed_run_is_recorded_once_its_survivor_is_caught(monkeypatch, tmp_path):
    published, drawn = {}, dict(enumerate(faults.possible_faults(SAMPLE, seed=0), 1))
    verdicts = [dict.fromkeys(drawn, "a test") | {3: None}, {3: "a new test"}]
    monkeypatch.setattr(pages, "publish", published.update)
    monkeypatch.setattr(tools, "version", lambda _: "1.0")
    monkeypatch.setattr(mutate, "_LAST_RUN", tmp_path / "mutate.json")
    monkeypatch.setattr(mutate, "drawn", lambda _: drawn)
    monkeypatch.setattr(mutate, "judge", lambda *_: verdicts.pop(0))
    monkeypatch.setattr("sys.argv", ["mutate"])
    assert (tools.exit_status(mutate.main), published) == (2, {})
    monkeypatch.setattr("sys.argv", ["mutate", "--only", "3"])
    mutate.main()
    assert published["mutate"]["totals"] == {"planted": 7, "caught": 7, "harmless": 0}


def test_an_unexplained_survivor_or_hole_falls_short():
    survivor = {"fault": "mkFloatAdder x: reset is lost", "caught_by": None}
    assert len(mutate.shortfalls([survivor])) == 2
    module = {"lines_not_run": {"y": "3"}, "bits_not_toggled": {"x": "0-1"}}
    assert coverage.shortfalls({"mkFloatAdder": module})[:2] == [
        "holes.toml does not explain mkFloatAdder line:y 3",
        "holes.toml does not explain mkFloatAdder x 0-1",
    ]
