"""`--ring`, and vectors of the rings of ML-KEM and ML-DSA."""

import hashlib
import json
from pathlib import Path

import numpy as np
import pytest

import standards
from tercel.vectors import read_vectors

ONE = ["--ring", "ml-kem", "--op", "ntt", "--kind", "random"]


def lines(values):
    return "".join(f"{value}\n" for value in values)


@pytest.mark.parametrize("options", [["--model"], []], ids=["model", "hardware"])
@pytest.mark.parametrize("ring", standards.RINGS)
def test_each_operation_prints_the_standards_result(tercel, ring, options):
    for name in standards.OPERATIONS:
        operands = standards.operands(ring, name)[0]
        files = [Path(f"{index}.txt") for index in range(len(operands))]
        for file, values in zip(files, operands, strict=True):
            file.write_text(lines(values))
        run = tercel(name, *files, "--ring", ring, *options)
        assert run.out == lines(standards.compute(ring, name, *operands))
        assert f"{ring} {name}, n = 256" in run.err


@pytest.mark.parametrize(
    ("word", "options"),
    [
        ('"8,380,416"', ""),
        ("8,380,416", "--comma thousands"),
        ("8.380.416,0", "--comma decimal"),
        ("8.380416000000000000e+06", ""),
    ],
)
def test_spellings_of_a_residue_of_seven_digits(tercel, word, options):
    Path("zeros").write_text("0\n" * 256)
    command = f"addq - zeros --ring ml-dsa --model {options}"
    assert tercel(*command.split(), stdin=lines([word] * 256)).out == "8380416\n" * 256


@pytest.mark.parametrize(
    ("arguments", "last", "message"),
    [
        ("ntt - --ring ml-kem", "3329", "line 256, column 1: '3329' is not an integer in 0..3328"),
        ("ntt - --ring ml-dsa", "-1", "in 0..8380416: reduce it mod 8380417 first"),
        ("ntt - --ring ml-dsa", "1.23457e+06", "may have been rounded"),
        ("ntt - --ring ml-dsa", "8.380.416", "has its digits in groups"),
        ("ntt - --ring ml-dsa", "8\u202f380\u202f416", "has its digits in groups"),
        ("ntt - --ring ml-dsa", "8,380,416", "say what it is with --comma"),
        ("ntt - --ring ml-dsa", "", "the length is 255, but must be 256 in the ring ml-dsa"),
        ("ntt - --ring kyber", "0", "invalid choice: 'kyber'"),
        ("fft - --ring ml-kem", "0", "fft does not work in the ring ml-kem"),
        ("ntt - --ring ml-kem --config compact", "0", "no ring ml-kem (standard, wide and signer"),
        ("ntt - --ring ml-dsa --config verifier", "0", "verifier has no ring ml-dsa"),
        ("schedule --ring ml-dsa --config compact", "", "compact has no ring ml-dsa"),
        ("schedule --ring ml-dsa --logn 9", "", "logn must be 8, not 9"),
        ("schedule --ring ml-dsa --op add", "", "add does not work in the ring ml-dsa"),
        ("vectors --ring ml-kem --op fft", "", "fft: no vectors in the ring ml-kem"),
        ("vectors --ring ml-kem --logn 9", "", "ntt: no vectors of logn 9, only of 8"),
        ("vectors --ring ml-kem --kind wide", "", "ntt: no vectors of kind wide"),
    ],
)
def test_errors(tercel, arguments, last, message):
    run = tercel(*arguments.split(), stdin="1\n" * 255 + last)
    assert (run.status, run.out) == (2, "")
    assert message in run.err


def test_the_schedule(tercel):
    run = tercel("schedule", "--ring", "ml-kem")
    assert run.out.startswith("ml-kem ntt, n = 256, standard: 242 cycles\n")


def test_the_vectors_are_the_standards(tercel):
    Path("v.jsonl").write_text(tercel("vectors", "--ring", *standards.RINGS).out)
    vectors = list(read_vectors("v.jsonl"))
    assert len({(vector.ring, vector.op, vector.kind) for vector in vectors}) == 2 * 5 * 3
    for vector in vectors:
        assert vector.outputs[0].tolist() == standards.compute(
            vector.ring, vector.op, *vector.inputs
        )
    assert np.max([vector.inputs[0] for vector in vectors]) == 8380416


def test_falcons_vectors_do_not_change_with_the_rings(tercel):
    text = tercel("vectors", "--count", 100, "--seed", 7).out
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "f31fc8691fe21c2f"


def test_only_a_vector_of_another_ring_needs_version_2(tercel):
    records = map(json.loads, tercel("vectors", *ONE, "--ring", "falcon", "--logn", 8).out.split())
    assert [(x.get("ring"), x.get("version")) for x in records] == [(None, None), ("ml-kem", 2)]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"ring": "kyber"}, "not one of falcon, ml-kem, ml-dsa"),
        ({"logn": 9}, '"logn" is 9, not 8'),
        ({"op": "fft"}, "fft does not work in the ring ml-kem"),
        ({"op": "hashtopoint"}, "hashtopoint does not work in the ring ml-kem"),
        ({"in": [[3329] * 256]}, "3329 is not an integer in 0..3328"),
    ],
)
def test_a_faulty_vector_is_refused(tercel, change, message):
    Path("v.jsonl").write_text(json.dumps(json.loads(tercel("vectors", *ONE).out) | change))
    with pytest.raises(ValueError, match=f"line 1: .*{message}"):
        list(read_vectors("v.jsonl"))


def test_version_1_may_have_a_remark_named_ring(tmp_path):
    record = {"op": "ntt", "ring": "Z_q[x]/(x^2 + 1)", "logn": 1, "in": [[1, 0]], "out": [[1, 1]]}
    (path := tmp_path / "v.jsonl").write_text(json.dumps(record))
    assert [vector.ring for vector in read_vectors(path)] == ["falcon"]


def test_results_are_judged_in_their_ring(tercel):
    def judge(result):
        return tercel("verify", *ONE, "--results", "-", stdin=json.dumps(result)).out

    record = json.loads(tercel("vectors", *ONE).out)
    assert "PASS: the results: 1 matched" in judge(record)
    assert "PASS: the results: 1 matched" in judge({"out": record["out"]})
    assert "the result is missing" in judge(record | {"ring": "ml-dsa"})
    assert "not ml-kem" in judge({"ring": "falcon", "out": record["out"]})
    assert "(ntt, ml-kem, n = 256, random): result[0]" in judge({"out": record["in"]})


def test_the_index_for_a_test_bench_names_the_ring_as_a_command_does(tercel):
    tercel("vectors", *ONE, "--ring", "ml-dsa", "--memh", "v")
    heading, _, *index = Path("v/index.hex").read_text().splitlines()
    assert heading.endswith("format 2")
    assert index == ["03_0e_000000_000000", "03_0f_000100_000100"]
    assert "2 matched" in tercel("verify", "v/vectors.jsonl", "--results", "v/expected.hex").out


def test_a_core_with_the_rings_is_verified_in_all_of_them(tercel):
    assert "45 matched" in tercel("verify", "--logn", 8, "--op", *standards.OPERATIONS).out
    assert "30 matched" in tercel("verify", "--ring", *standards.RINGS).out


def test_a_core_without_the_rings_skips_their_vectors_by_name(tercel):
    run = tercel("verify", *ONE, "--config", "compact")
    assert run.status == 1
    assert "skipped, since compact has no ring ml-kem (standard, wide and signer" in run.out
