"""`tercel verify`, on the hardware and on the results of another design."""

import json
import subprocess
from functools import partial
from itertools import combinations_with_replacement
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from tercel import Simulator
from tercel.vectors.generate import SeededVectors

SELECTION = ["--op", "add", "split", "ntt", "--logn", "2", "--kind", "random"]


@pytest.fixture
def records(tercel):
    """Three vectors, ntt, add and split, which are also in v/."""
    assert tercel("vectors", *SELECTION, "--memh", "v").status == 0
    return [json.loads(line) for line in Path("v/vectors.jsonl").read_text().splitlines()]


@pytest.fixture
def without_verilator(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("TERCEL_CACHE", str(tmp_path))


def jsonl(records, keys=("op", "logn", "in", "out")):
    return "".join(json.dumps({key: record[key] for key in keys}) + "\n" for record in records)


def spoil(records):
    """Flip the last bit of f1[1], in the split."""
    words = records[2]["out"][1]
    words[1] = f"{int(words[1], 16) ^ 1:016x}"
    return words[1]


def test_hardware_on_seeded_vectors(tercel):
    run = tercel("verify", "--count", 40, "--seed", 1)
    assert run.status == 0
    assert "40 matched bit for bit, 0 failed, 0 skipped" in run.out


def test_wrong_hardware_fails(tercel, monkeypatch):
    right = Simulator.fft
    monkeypatch.setattr(Simulator, "fft", lambda self, a: np.nextafter(right(self, a), 0))
    run = tercel("verify", "--op", "fft", "--logn", 3, "--kind", "random")
    assert run.status == 1
    assert "line 1 (fft, n = 8, random): result[0]: hardware " in run.out


def test_wrong_file_fails(tercel, records):
    word = spoil(records)
    run = tercel("verify", "-", stdin=jsonl(records))
    assert run.status == 1
    assert "line 3 (split, n = 4): f1[1]: hardware " in run.out
    assert f"file {word}" in run.out


def test_skipped_lines_are_counted(tercel, records):
    run = tercel("verify", "v/vectors.jsonl", "--config", "compact", "--junit", "report.xml")
    assert run.status == 0
    assert "add (1), split (1)" in run.out
    assert "1 matched bit for bit, 0 failed, 2 skipped" in run.out
    assert len(ElementTree.parse("report.xml").findall(".//skipped")) == 2


@pytest.mark.parametrize("lines", [slice(0), slice(1, None)])
def test_checking_nothing_is_no_pass(tercel, records, lines):
    run = tercel("verify", "-", "--config", "compact", stdin=jsonl(records[lines]))
    assert run.status == 1
    assert "nothing was checked" in run.out


@pytest.mark.usefixtures("without_verilator")
@pytest.mark.parametrize("keys", [("out",), ("op", "out"), ("op", "logn", "in", "out")])
@pytest.mark.parametrize("vectors", [["v/vectors.jsonl"], SELECTION])
def test_results_as_json_lines(tercel, records, keys, vectors):
    def judge(answers):
        run = tercel("verify", *vectors, "--results", "-", stdin=jsonl(answers, keys))
        assert run.status == int("FAIL" in run.out)
        return run.out

    assert "PASS: the results: 3 matched" in judge(records)
    assert "line 3 (split, n = 4, random): the result is missing" in judge(records[:2])
    assert "line 4 of standard input: an extra result" in judge(records + records[:1])
    assert "0 matched bit for bit, 3 failed" in judge([])
    assert ("PASS" in judge(records[::-1])) == ("in" in keys)
    word = spoil(records)
    assert f"f1[1]: got {word}" in judge(records)


@pytest.mark.parametrize("keys", [("out",), ("op", "logn", "in", "out")])
@pytest.mark.parametrize("vectors", [["v/vectors.jsonl"], SELECTION, []])
def test_only_one_result_for_each_vector_passes(tercel, records, monkeypatch, keys, vectors):
    """With nothing named, the vectors are those of a plain `tercel vectors`: here, these three."""
    few = partial(SeededVectors, ops=["add", "split", "ntt"], logns=[2], kinds=["random"])
    monkeypatch.setattr("tercel.cli.verify.SeededVectors", few)
    for size in range(5):
        for chosen in combinations_with_replacement(range(3), size):
            lines = jsonl([records[k] for k in chosen], keys)
            run = tercel("verify", *vectors, "--results", "-", stdin=lines)
            assert (run.status == 0) == ("PASS" in run.out) == (chosen == (0, 1, 2))


def test_results_of_unknown_vectors_are_not_judged(tercel, records):
    run = tercel("verify", "--results", "v/vectors.jsonl")
    assert (run.status, run.out) == (2, "")
    assert "has 3 result(s)" in run.err and "name the vector file" in run.err


def test_results_are_judged_by_the_model_too(tercel, records):
    spoil(records)
    Path("wrong.jsonl").write_text(jsonl(records))
    assert ", model " in tercel("verify", "wrong.jsonl", "--results", "wrong.jsonl").out


@pytest.mark.parametrize("name", ["v/vectors.jsonl", "v/expected.hex"])
def test_results_that_were_cut_off_never_pass(tercel, records, name):
    whole = Path(name).read_text().rstrip()
    for length in [*range(0, len(whole), 23), len(whole) - 1]:
        assert tercel("verify", *SELECTION, "--results", "-", stdin=whole[:length]).status != 0


def test_the_start_of_a_wrong_word_does_not_pass_for_zero(tercel):
    Path("zero.jsonl").write_text('{"op": "ntt", "logn": 1, "in": [[0, 0]], "out": [[0, 0]]}')
    run = tercel("verify", "zero.jsonl", "--results", "-", stdin=f"{0:016x}\n{5:016x}"[:-1])
    assert run.status == 2
    assert "line 2: the dump was cut off" in run.err
    assert tercel("verify", "zero.jsonl", "--results", "-", stdin="0\n0").status == 0


def test_junit_report(tercel, records):
    word = spoil(records)
    records[2]["kind"] = "<\x01>"
    Path("r").write_text(jsonl(records, records[0].keys()))
    assert tercel("verify", "r", "--results", "r", "--junit", "out/r.xml").status == 1
    suite = ElementTree.parse("out/r.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("3", "1")
    assert word in suite.find("testcase[@classname='split']/failure").get("message")

    assert tercel("verify", "--results", "absent", "--junit", "out/r.xml").status == 2
    assert "ended early" in ElementTree.parse("out/r.xml").find(".//failure").get("message")


def test_no_input_is_replaced(tercel, records):
    before = Path("v/vectors.jsonl").read_bytes()
    assert tercel("verify", "--results", "v/expected.hex", "--junit", "v/vectors.jsonl").status == 2
    assert tercel("vectors", "--count", 1, "--memh", "v").status == 2
    assert Path("v/vectors.jsonl").read_bytes() == before


@pytest.mark.parametrize(
    ("change", "status", "message"),
    [
        (lambda dump: dump.upper().replace("\n", "\r\n"), 0, "3 matched"),
        (lambda dump: dump + "xxxxxxxxxxxxxxxx\n", 0, "3 matched"),
        (lambda dump: dump + "0\n", 1, "@c of standard input: an extra result"),
        (lambda dump: dump[:-17], 1, "f1[1]: got xxxxxxxxxxxxxxxx (unknown)"),
        (lambda dump: dump[:-2] + "z", 1, "z (unknown)"),
        (lambda dump: "@4\n" + dump, 1, "(ntt, n = 4, random): the result is missing"),
        (lambda dump: dump + "@0 1\n", 2, "line 17: address @0 is given twice"),
        (lambda dump: dump + "1.5", 2, "line 17: '1.5' is not a word"),
    ],
)
def test_results_as_a_dump(tercel, records, change, status, message):
    dump = change(Path("v/expected.hex").read_text())
    run = tercel("verify", "v/vectors.jsonl", "--results", "-", stdin=dump)
    assert run.status == status
    assert message in run.out + run.err


@pytest.mark.parametrize(
    ("negation", "status"), [("word ^ 64'd1 << 63", 0), ("$realtobits(0.0 - $bitstoreal(word))", 1)]
)
def test_round_trip_through_icarus(tercel, negation, status):
    """The manual's test bench, with a right design, and with one that loses the sign of zero."""
    manual = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text()
    bench = manual.split("```verilog\n")[1].split("```")[0]
    Path("bench.v").write_text(bench.replace("word ^ 64'd1 << 63", negation))
    tercel("vectors", "--op", "neg", "--logn", 1, 5, "--memh", "vectors")
    subprocess.run(["iverilog", "-o", "bench", "bench.v"], check=True)
    subprocess.run(["vvp", "bench"], check=True)
    run = tercel("verify", "vectors/vectors.jsonl", "--results", "results.hex")
    assert run.status == status
    assert ("got 0000000000000000 (0.0), model 8000000000000000 (-0.0)" in run.out) == bool(status)


@pytest.mark.parametrize(("line", "word"), [(0, "x"), (1, "x" * 16), (2, "3ff000000000Z000")])
def test_an_unknown_word_fails_only_its_own_vector(tercel, records, line, word):
    records[line]["out"][0][1] = word
    run = tercel("verify", "v/vectors.jsonl", "--results", "-", stdin=jsonl(records))
    assert run.status == 1
    assert f"[1]: got {word.lower()} (unknown)" in run.out
    assert "2 matched bit for bit, 1 failed" in run.out


@pytest.mark.parametrize("kind", ["\ud800", "\x1b[2J", "k" * 9999], ids=["half", "escape", "long"])
def test_an_odd_label_is_quoted(tercel, records, kind):
    spoil(records)
    records[2]["kind"] = kind
    Path("r").write_text(jsonl(records, records[0].keys()))
    run = tercel("verify", "r", "--results", "r")
    assert run.status == 1
    assert all(line.isprintable() and len(line) < 250 for line in run.out.splitlines())


def fft_line(*values):
    """At n = 2 the transform changes nothing."""
    words = [[np.float64(value).tobytes()[::-1].hex() for value in values]]
    return json.dumps({"op": "fft", "logn": 1, "in": words, "out": words}) + "\n"


@pytest.mark.parametrize(
    ("right", "got", "ending"),
    [
        ((1, 1), (1 + 2**-52, 1), "result[0] is furthest off, by 1 unit in the last place"),
        ((1, -1), (1 + 2**-52, -1 - 2**-50), "[1] is furthest off, by 4 units in the last place"),
        ((2 - 2**-52, 1), (2 + 2**-51, 1), "by 2 units in the last place"),
        ((-0.0, 1), (0.0, 1), "by 0 units in the last place (the sign of a zero)"),
        ((2.0**-1022, 0), (-(2.0**-1022), 0), f"by {2**53:,} units in the last place"),
        (
            (1024, 1),
            (1024, 1 + 2**-43),
            "by 512 units in the last place (all are within 0.5 of the largest value's)",
        ),
        ((1, 1), (np.nan, np.inf), "2 of 2 words differ"),
    ],
)
def test_a_wrong_fft_is_measured_in_units_in_the_last_place(tercel, right, got, ending):
    Path("v").write_text(fft_line(*right))
    answer = json.dumps({"out": json.loads(fft_line(*got))["out"]})
    run = tercel("verify", "v", "--results", "-", stdin=answer)
    assert run.status == 1 and run.out.splitlines()[0].endswith(ending)


def test_the_largest_error_is_named_even_if_its_failure_is_not_shown(tercel):
    Path("v").write_text(fft_line(1, 1) * 13)
    wrong = [json.loads(fft_line(1 + ulps * 2**-52, 1)) for ulps in (*[1] * 11, 7, 2)]
    run = tercel("verify", "v", "--results", "-", stdin=jsonl(wrong, ["out"]))
    assert "the largest error of fft is 7 units in the last place, in line 12 " in run.out
