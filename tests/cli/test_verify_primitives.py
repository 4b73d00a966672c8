"""`tercel vectors` and `tercel verify` on hashing, sampling and verifying."""

import hashlib
import json
import re
import subprocess
from functools import cache
from pathlib import Path

import pytest

from tercel import ErrorCause, ErrorDetail, Operation, Signer
from tercel.block import Block, RefusedError
from tercel.vectors import read_vectors
from tercel.vectors.generate import SeededVectors
from tercel.vectors.jsonl import format_vector
from tercel.vectors.primitives import PRIMITIVES

# NIST's example for the empty message.
SHAKE = {"op": "shake256", "in": ["", [4]], "out": ["46b9dd2b"]}
SELECTION = ["--op", *PRIMITIVES, "--logn", 9, "--kind", "random", "forged"]


@cache
def first(op):
    return json.loads(format_vector(next(iter(SeededVectors(ops=[op], logns=[9])))))


def with_input(op, index, value):
    given = first(op)["in"]
    return first(op) | {"in": [*given[:index], value, *given[index + 1 :]]}


def jsonl(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def test_a_seed_always_gives_the_same_vectors(tercel):
    run = tercel("vectors", "--op", *PRIMITIVES, "--logn", 3, 9, "--seed", 7)
    assert hashlib.sha256(run.out.encode()).hexdigest()[:16] == "22e87322412270b8"
    assert run.err == ""
    Path("v").write_text(run.out)
    assert "".join(f"{format_vector(vector)}\n" for vector in read_vectors("v")) == run.out


@pytest.mark.parametrize("keys", [("out",), ("op", "logn", "in", "out")])
def test_results_as_json_lines(tercel, keys):
    records = [json.loads(line) for line in tercel("vectors", *SELECTION).out.splitlines()]

    def judge():
        lines = jsonl(*({key: x[key] for key in keys if key in x} for x in records))
        return tercel("verify", *SELECTION, "--results", "-", stdin=lines)

    assert "PASS: the results: 19 matched" in judge().out
    last = {record["op"]: record["out"] for record in records}
    right = last["shake256"][0][:2]
    last["shake256"][0] = f"{int(right, 16) ^ 1:02x}{last['shake256'][0][2:]}"
    last["hashtopoint"][0][511] += 1
    last["samplerz"][1][3] += 1
    last["samplerz_seeded"][0][5] += 1
    last["verify"][0][0] = 1
    run = judge()
    assert run.status == 1 and "14 matched bit for bit, 5 failed" in run.out
    assert f"output[0]: got {int(right, 16) ^ 1:02x}, model {right}; 1 of " in run.out
    for place in ("point[511]", "bytes_used[3]", "samples[5]", "the key all zeros): valid[0]"):
        assert f"{place}: got" in run.out


def test_inputs_that_differ_only_in_size_or_in_their_split_are_told_apart(tercel):
    point = first("hashtopoint")
    records = [point, point | {"logn": 1, "out": [point["out"][0][:2]]}]
    key, message, signature = first("verify")["in"]
    moved = [key + message[:2], message[2:], signature]
    records += [first("verify"), first("verify") | {"in": moved, "out": [[0]]}]
    Path("v").write_text(jsonl(*records))
    assert "PASS" in tercel("verify", "v", "--results", "-", stdin=jsonl(*records[::-1])).out


@pytest.mark.parametrize(
    ("output", "status", "message"),
    [
        ("0x46B9DD2B", 0, "1 matched"),
        ("46 b9 dd 2b", 0, "1 matched"),
        ([0x46, 0xB9, 0xDD, 0x2B], 0, "1 matched"),
        ("46b9dxzz", 1, "output[2]: got dx (unknown), model dd; 2 of 4 bytes differ"),
        ("0xb9dd2b", 1, "output[0]: got 0x (unknown)"),
        ("46b9dd", 1, "out[0] has 3 bytes, but must have 4"),
        (["46", "b9", "dd", "2b"], 1, "out[0][0] is '46', not a byte"),
    ],
)
def test_ways_to_write_bytes(tercel, output, status, message):
    Path("v").write_text(jsonl(SHAKE))
    run = tercel("verify", "v", "--results", "-", stdin=jsonl({"out": [output]}))
    assert run.status == status and message in run.out


@pytest.mark.parametrize(
    ("record", "complaint"),
    [
        (lambda: SHAKE | {"in": ["abc", [4]]}, "in[0] has 3 hex digits"),
        (lambda: SHAKE | {"in": ["hi", [4]]}, "in[0] has 'h' among its hex digits"),
        (lambda: SHAKE | {"in": [[256], [4]]}, "in[0][0] is 256, not a byte"),
        (lambda: SHAKE | {"in": ["", "04"]}, "in[1] is '04', not a list"),
        (lambda: SHAKE | {"in": ["", [2**40]]}, "is not in 1..262144"),
        (lambda: SHAKE | {"logn": 9}, "has no size"),
        (lambda: first("verify") | {"logn": 8}, "not an integer in 9..10"),
        (lambda: with_input("samplerz", 3, "00" * 12), "the 12 random bytes run out"),
        (lambda: with_input("samplerz", 1, []), "64 centres and 0 values of 1/sigma"),
        (lambda: with_input("samplerz", 2, ["7ff8" + "0" * 12]), "sample 0 is out of range"),
        (lambda: with_input("samplerz_seeded", 3, "00"), "has 1 bytes, but must have 56"),
    ],
)
def test_a_fault_names_its_line(tmp_path, record, complaint):
    (tmp_path / "v").write_text(jsonl(SHAKE, record()))
    with pytest.raises(ValueError, match=f"line 2: .*{re.escape(complaint)}"):
        list(read_vectors(tmp_path / "v"))


BENCH = """
module bench;
  `include "v/sizes.vh"
  reg [63:0] index[0:VECTORS-1], inputs[0:INPUT_WORDS-1];
  integer v, at, j;
  initial begin
    $readmemh("v/index.hex", index);
    $readmemh("v/inputs.hex", inputs);
    for (v = 0; v < VECTORS; v = v + 1) begin
      at = index[v][47:24];
      $write("%0d %0d", index[v][63:56], index[v][55:48]);
      while (at < (v + 1 < VECTORS ? index[v+1][47:24] : INPUT_WORDS)) begin
        $write(" |");
        for (j = 1; j <= inputs[at]; j = j + 1) $write(" %0d", inputs[at+j]);
        at = at + 1 + inputs[at];
      end
      $display;
    end
  end
endmodule
"""


def test_a_verilog_bench_reads_the_inputs_and_its_dump_is_judged(tercel):
    tercel("vectors", *SELECTION, "--memh", "v")
    Path("bench.v").write_text(BENCH)
    subprocess.run(["iverilog", "-o", "bench", "bench.v"], check=True)
    lines = subprocess.check_output(["vvp", "bench"], text=True).splitlines()
    codes = {op: 0x80 + place for place, op in enumerate(PRIMITIVES)}
    for line, vector in zip(lines, read_vectors("v/vectors.jsonl"), strict=True):
        lists = [array.view(f"u{array.itemsize}").tolist() for array in vector.inputs]
        seen = [list(map(int, part.split())) for part in line.split("|")]
        assert seen == [[codes[vector.op], vector.logn], *lists]

    dump = Path("v/expected.hex").read_text()
    assert "19 matched" in tercel("verify", *SELECTION, "--results", "-", stdin=dump).out
    run = tercel("verify", "v/vectors.jsonl", "--results", "-", stdin=dump[:-2] + "1\n")
    assert run.status == 1 and "valid[0]: got 0000000000000001 (1)" in run.out


def test_the_signer_hashes_and_says_what_it_skips(tercel):
    run = tercel("verify", "--config", "signer", "--logn", 7, "--kind", "boundaries", "rejections")
    assert "no command runs them alone: samplerz (2), samplerz_seeded (2)" in run.out
    assert "49 matched bit for bit, 0 failed, 4 skipped" in run.out


def test_a_count_is_not_spent_on_the_sampler(tercel):
    run = tercel("verify", "--config", "signer", "--logn", 1, "--kind", "extremes", "--count", 20)
    assert "20 matched bit for bit, 0 failed, 0 skipped" in run.out


def test_wrong_hashing_fails(tercel, monkeypatch):
    right = Signer.shake256
    monkeypatch.setattr(Signer, "shake256", lambda self, data, n: right(self, data + b"!", n))
    run = tercel("verify", "-", "--config", "signer", stdin=jsonl(SHAKE))
    assert run.status == 1 and "line 1 (shake256): output[0]: hardware " in run.out


def test_a_core_that_cannot_hash_checks_nothing(tercel):
    run = tercel("verify", "-", stdin=jsonl(SHAKE, first("verify")))
    assert run.status == 1 and "lacks them: shake256 (1), verify (1)" in run.out


@pytest.mark.parametrize(
    ("config", "ending"),
    [
        ("verifier", "172 matched bit for bit, 0 failed, 0 skipped"),
        ("signer512", "86 matched bit for bit, 0 failed, 86 skipped"),
    ],
)
def test_the_cores_on_bytes_give_every_verdict(tercel, config, ending):
    run = tercel("verify", "--config", config, "--op", "verify")
    assert run.status == 0 and ending in run.out
    assert ("stops at n = 512: verify (86)" in run.out) == (config == "signer512")


def test_the_signer_verifies_unasked(tercel):
    run = tercel("verify", "--config", "signer", "--kind", "forged", "--logn", 9)
    assert "12 matched bit for bit, 0 failed, 0 skipped" in run.out


def test_the_verifier_says_what_it_skips(tercel):
    run = tercel("verify", "--config", "verifier", "--logn", 9, "--kind", "random", "forged")
    assert run.status == 0 and "12 matched" in run.out
    assert "no command runs them alone: shake256 (4), hashtopoint (1)\n" in run.out
    assert "lacks them: samplerz (1), samplerz_seeded (1)\n" in run.out


@pytest.mark.parametrize(
    ("kind", "detail", "message"),
    [
        ("valid", ErrorDetail.ENCODING, "valid[0]: hardware 0000000000000000 (0)"),
        ("forged", ErrorDetail.NOT_BEGUN, "refused finish_verify: bad_signature (not_begun)"),
    ],
)
def test_a_core_that_refuses_for_a_wrong_reason_fails(tercel, monkeypatch, kind, detail, message):
    def refuse(*_):
        raise RefusedError(Operation.FINISH_VERIFY, ErrorCause.BAD_SIGNATURE, detail)

    monkeypatch.setattr(Block, "verify", refuse)
    run = tercel("verify", "--config", "verifier", "--kind", kind, "--count", 2)
    assert run.status == 1 and message in run.out and "0 matched bit for bit, 2 failed" in run.out
