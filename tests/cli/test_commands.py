"""The commands for the operations, `bench` and `schedule`, and how the program ends."""

import re
from pathlib import Path

import numpy as np
import pytest

from signer import reference
from tercel import model
from tercel.cli import bench_calls, bench_keys, bench_signer
from tercel.command import Command
from tercel.falcon import Falcon, encoding
from tercel.operations import OPERATIONS
from tercel.registers import Operation
from tercel.schedule import ours, paper
from tercel.simulator.profile import Part
from tercel.vectors.generate import OPS, SeededVectors

RAMP = "1 2 3 4 5 6 7 8"
# 512 compressed coefficients, each of them 1.
ONES = int("000000011" * 512, 2).to_bytes(576)


@pytest.mark.parametrize("op", OPERATIONS)
def test_operation_prints_exact_results(tercel, op):
    config, options = ("standard", []) if op in OPS else ("signer", ["--config", "signer"])
    (vector,) = SeededVectors(ops=[op], logns=[4], kinds=["random"])
    arguments = []
    for index, array in enumerate(vector.inputs):
        np.save(f"{index}.npy", array)
        arguments.append(f"{index}.npy" if len(array) > 1 else array[0].hex())
    expected = np.concatenate(vector.outputs)
    hardware, golden = tercel(op, *arguments, *options), tercel(op, *arguments, "--model")
    assert np.array(hardware.out.splitlines(), expected.dtype).tobytes() == expected.tobytes()
    assert golden.out == hardware.out
    assert f"cycles on the simulated {config} core" in hardware.err
    assert "golden model, no hardware was run" in golden.err


def test_report_has_our_cycles_and_the_papers(tercel):
    cycles = ours.cycles("compact", Command(Operation.FFT, 9))
    run = tercel("fft", "-", "--config", "compact", stdin="1\n" * 512)
    assert f"{cycles:,} cycles on the simulated compact core (the paper: 1,024)" in run.err


@pytest.mark.long
def test_waveforms(tercel):
    for _ in range(2):
        assert tercel("fft", "-", "--config", "compact", "--vcd", "w.vcd", stdin=RAMP).status == 0
    waveforms = Path("w.vcd").read_text()
    assert " s_axi_wdata " in waveforms
    assert f"b{np.float64(7).view(np.uint64):064b} " in waveforms


def test_commands_chain(tercel):
    text = RAMP
    for command in (["tofloat"], ["fft"], ["split"], ["merge"], ["ifft"], ["mulconst", "-1e1"]):
        text = tercel(command[0], "-", *command[1:], stdin=text).out
    assert tercel("toint", "-", stdin=text).out.split() == [f"-{k}0" for k in range(1, 9)]


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        ("fft absent.txt", "", "absent.txt: No such file or directory"),
        ("fft .", "", ".: Is a directory"),
        ("fft -", "1 x", "standard input: line 1, column 2: 'x' is not a number"),
        ("add ramp.txt -", "1 2", "- has 2 values, but ramp.txt has 8"),
        ("add - -", RAMP, "only one operand"),
        ("mulconst ramp.txt 1,5", "", "X: '1,5' has a comma"),
        ("mulconst - 1e300", "1 1e300", "result[1] is out of range"),
        ("mulconst - 1e300 --model", "1 1e300", "result[1] is out of range"),
        ("toint -", "0 1e16", "column 2: '1e16' is not a number from -2^51"),
        ("neg ramp.txt --config compact", "", "the compact core has no neg"),
        ("fft ramp.txt --config verifier", "", "the verifier core has no fft"),
        ("sqrt ramp.txt --config signer512", "", "the signer512 core has no sqrt"),
        ("schedule --config signer512", "", "the signer512 core has no fft"),
        ("schedule --config verifier --op ntt", "", "the verifier core has no ntt"),
        ("ldl ramp.txt ramp.txt ramp.txt", "", "--model runs the golden model"),
        ("sqrt ramp.txt", "", "--config signer has it"),
        ("sqrt - --model", "1 -1", "result[1] is out of range: its operand is negative"),
        ("quotient ramp.txt - --config signer", "1 2 0 4 5 6 7 8", "divided by zero"),
        ("fft ramp.txt --model --vcd w.vcd", "", "no waveforms"),
        ("fft ramp.txt --vcd ramp.txt", "", "exists and is not a waveform file"),
        ("verify ramp.txt --seed 1", "", "do not apply to a vector file"),
        ("export ramp.txt", "", "ramp.txt is a file, not a folder"),
        ("", "", "the FFT of A"),
        ("schedule --paper --op ntt", "", "the paper has no ntt"),
        ("schedule --logn 11", "", "must be 1 to 10"),
    ],
)
def test_errors(tercel, arguments, stdin, message):
    Path("ramp.txt").write_text(RAMP)
    run = tercel(*arguments.split(), stdin=stdin)
    assert (run.status, run.out) == (2, "")
    assert message in run.err
    assert Path("ramp.txt").read_text() == RAMP


def test_bench_shows_wins_and_losses(tercel):
    run = tercel("bench", "--config", "standard")
    assert run.status == 0
    for logn, published in paper.PUBLISHED_CYCLES.items():
        cycles = [
            ours.cycles("standard", Command(op, logn)) for op in (Operation.FFT, Operation.IFFT)
        ]
        verdict = "faster" if max(cycles) < published else "slower"
        row = rf"^{1 << logn} +{published:,} +{cycles[0]:,} +{cycles[1]:,} .*{verdict}$"
        assert re.search(row, run.out, re.M)
    assert all(len(re.findall(f"^{op} ", run.out, re.M)) == 2 for op in OPS)
    repeated = ours.cycles("standard", Command(Operation.FFT, 3, count=64))
    assert f"64 FFTs of n = 8 in one command: {repeated} cycles" in run.out
    assert re.search(r"^ml-kem intt +242 +[\d,]+ +228\.5$", run.out, re.M)
    assert re.search(r"^ml-dsa ntt +274 +[\d,]+ +260\.5$", run.out, re.M)


@pytest.mark.long
def test_bench_of_the_signer(tercel, monkeypatch):
    monkeypatch.setattr(bench_calls, "SIGNATURES", 2)
    run = tercel("bench", "--config", "signer")
    assert all(len(re.findall(f"^{op} ", run.out, re.M)) == 2 for op in OPERATIONS)
    for row in ("sign, plain key", "sign, key loaded"):
        assert re.search(rf"^{row} +[\d,]+ +[\d,]+$", run.out, re.M)


@pytest.mark.parametrize("config", ["signer512", "verifier"])
def test_bench_counts_whole_calls(tercel, monkeypatch, request, config):
    monkeypatch.setattr(bench_calls, "SIGNATURES", 1)
    monkeypatch.setattr(bench_calls, "LOGNS", [9] if config == "verifier" else [9, 10])
    run = tercel("bench", "--config", config)
    assert run.status == 0
    assert "Falcon-1024" not in run.out
    assert ("the golden model made them" in run.out) == (config == "verifier")
    rows = re.findall(r"^(\w+).*  ([\d,]+)$", run.out, re.M)
    calls = {call: int(cycles.replace(",", "")) for call, cycles in rows}
    assert list(calls) == (["verify"] if config == "verifier" else ["load", "sign", "verify"])

    # Verifying takes nearly the same time for any signature.
    machine, core = model.Machine("signer512"), request.getfixturevalue(config)
    public_key = Falcon(machine).expand(bench_keys.encoded_key(9)).public_key
    start = core.clock
    assert not Falcon(core).verify(public_key, [bytes(32)], b"\x39" + bytes(40) + ONES)
    assert calls["verify"] == pytest.approx(core.clock - start, rel=0.1)


def test_bench_shows_where_a_signatures_cycles_go(monkeypatch):
    monkeypatch.setattr(bench_signer, "LOGNS", [9])
    tables = "\n\n".join(bench_signer.signature_tables())

    def rows(title):
        lines = tables.partition(f"\n{title} ")[2].partition("\n\n")[0].splitlines()[1:]
        cells = (re.split("  +", line, maxsplit=1) for line in lines)
        return {name: int(number.split()[0].replace(",", "")) for name, number in cells}

    totals, commands = rows("core alone"), rows("by command")
    seen = set()
    for command in ("sign_tree", "sign_dyn", "load_key", "finish_sign", "finish_verify"):
        parts = rows(f"within {command}")
        assert sum(parts.values()) == commands[command]
        assert parts["the rest"] < commands[command] / 5
        assert (Part.SAMPLER.value in parts) == ("sign" in command)
        seen |= set(parts)
    assert seen == {part.value for part in Part}
    assert totals == {"sign, expanded key": 41_367, "sign, plain key": 119_525, "verify": 5_696}


@pytest.mark.parametrize("logn", bench_signer.LOGNS)
def test_the_keys_of_bench_are_the_references(logn):
    assert np.array_equal(bench_keys.throwaway_key(logn), reference.key(logn)[0][:3])
    assert encoding.check_key(bench_keys.encoded_key(logn), "private key") == 1 << logn


@pytest.mark.parametrize("published", [False, True])
def test_schedule_draws_every_cycle(tercel, published):
    trace = paper.bank_use(7) if published else ours.bank_use("standard", Command(Operation.FFT, 7))
    picture = tercel("schedule", "--logn", 7, *["--paper"] * published).out
    for bank in range(4 if published else 8):
        marks = "".join(re.findall(rf"^bank {bank} +(\S+)$", picture, re.M))
        assert [mark == "R" for mark in marks] == [bank in cycle.reads for cycle in trace]
        assert [mark == "W" for mark in marks] == [bank in cycle.writes for cycle in trace]


@pytest.mark.parametrize("op", OPS)
def test_schedule_draws_every_operation(tercel, op):
    assert "W" in tercel("schedule", "--op", op, "--logn", 10).out.partition("bank 0")[2]
