"""Input past a limit is refused without being read, and input within it is never slow."""

import gzip
import io
import signal
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tercel.cli import main
from tercel.files import polynomial
from tercel.files.source import MIB, Source, quote
from tercel.vectors import jsonl

LIMITS = {"fft --model": polynomial.SIZE_LIMIT, "verify --results": jsonl.SIZE_LIMIT}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@contextmanager
def cpu_limit(seconds):
    """CPU time, so that a busy machine does not fail the test."""
    before = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail(f"over {seconds} s of CPU"))
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


class Endless(io.RawIOBase):
    taken = 0

    def readable(self):
        return True

    def readinto(self, buffer):
        self.taken += len(buffer)
        return len(buffer)


@pytest.mark.parametrize("command", [*LIMITS, "verify"])
def test_endless_standard_input(command, monkeypatch, capsys):
    limit, stream = LIMITS.get(command, jsonl.SIZE_LIMIT), Endless()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(stream)))
    assert main([*command.split(), "-"]) == 2
    assert f"standard input: larger than the limit of {limit // MIB} MiB" in capsys.readouterr().err
    assert stream.taken <= limit + io.DEFAULT_BUFFER_SIZE


def test_an_endless_key_file(capsys):
    assert main(["sign", "/dev/zero", __file__]) == 2
    assert "far too large" in capsys.readouterr().err


@pytest.mark.parametrize(("command", "limit"), LIMITS.items())
def test_a_gzip_bomb_is_inflated_no_further_than_the_limit(command, limit, capsys):
    Path("bomb").write_bytes(gzip.compress(bytes(MIB)) * 900 + b"damage that is never reached")
    assert main([*command.split(), "bomb"]) == 2
    assert f"bomb: larger than the limit of {limit // MIB} MiB" in capsys.readouterr().err


@pytest.mark.parametrize("filler", ["[],", '"' + "a" * 99 + '",', "-Infinity,"])
def test_a_huge_record_is_refused(filler):
    text = '{"in": [' + filler * (2 * MIB // len(filler)) + "0]}"
    with pytest.raises(ValueError, match="line 1: over the limit of 1 MiB for a record"):
        next(jsonl.parse_records(Source("huge", text.encode())))


@pytest.mark.parametrize("line", ["0\n", "{}\n"])
def test_a_flood_of_results_is_read_no_further_than_the_first_extra(line, capsys):
    Path("flood").write_text(line * MIB + "damage that is never reached")
    assert main(["verify", "--op", "neg", "--count", "1", "--results", "flood"]) == 1
    assert capsys.readouterr().out.count("an extra result") == 1


# A pattern that searches on from each repeat would take minutes over 60,000 of them.
@pytest.mark.parametrize("unit", ["\n", "#\n", "/* ", ',"', "[", "a=\n", "1'", "re ", "\x1b["])
@pytest.mark.parametrize("command", LIMITS)
def test_repetitive_text_is_not_slow(command, unit, capsys):
    Path("text").write_text(f"1 2\n1{unit * 60_000}!")
    options = ["--op", "neg", "--count", "1"] if "verify" in command else []
    with cpu_limit(5):
        assert main([*command.split(), "text", *options]) == 2
    assert "error: text: " in capsys.readouterr().err


def test_json_nested_just_short_of_the_parsers_limit_can_be_quoted():
    nest = []
    for _ in range(sys.getrecursionlimit()):
        nest = [nest]
    assert quote(nest).startswith("[[[")
