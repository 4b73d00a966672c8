"""The whole system under Verilator, with the real firmware. `make fpga-sim` is the long version."""

from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import serial

from fpga.device import bench, gateware, images, reference, simulation, system
from tercel.cli import main
from tercel.device import Device
from tercel.device.link import Link
from tercel.device.protocol import BAUD_RATE, MAX_PAYLOAD, Decoder, Frame, Reply, Request
from tercel.registers import Operation

MESSAGE = b"Signed by a simulated device.\n" * 150  # two frames' worth
PATIENT = 300
KEPT_BYTES = 1024
VERILATORS_POINTERS, HOST_ADDRESSES = 5, range(1 << 40, 1 << 48)


def traces(secret, state):
    """How many of its runs of 8 bytes are anywhere in the system's memories and registers."""
    return sum(secret[at : at + 8] in state for at in range(len(secret) - 7))


def nonzero(data):
    return len(data) - data.count(0)


def next_reply(line):
    decoder = Decoder()
    while byte := line.read():
        if frames := decoder.feed(byte):
            return frames[0]
    pytest.fail("the device fell silent")


@pytest.mark.long
def test_the_commands_sign_a_file_as_the_reference_does_and_no_secret_stays(
    keys, seed, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tercel.falcon.encoding.seed_or_fresh", lambda _: seed)
    monkeypatch.setattr("tercel.cli.signing.Device", lambda port: Device(port, PATIENT))
    Path("a.key").write_bytes(keys.private_key)
    Path("file").write_bytes(MESSAGE)
    with simulation.running(images.accelerated(), state=tmp_path) as port:
        assert main(["sign", "a.key", "file", "--port", port]) == 0
    assert "with Tercel" in capsys.readouterr().err
    signature = Path("file.sig").read_bytes()
    assert signature == reference.sign(keys.private_key, MESSAGE, seed)
    assert reference.verify(keys.public_key, MESSAGE, signature)

    state = Path("others").read_bytes()
    assert traces(keys.private_key, state) == traces(seed, state) == 0
    # Nor is anything left that was derived from them: too few bytes are still other than zero.
    address = {name: address for address, name in images.accelerated().symbols}
    ram_start = state.index(signature) - (address["out"] + 8 - address["ram_start"])
    ram = state[ram_start : ram_start + system.SIMULATED.ram_bytes]
    assert nonzero(ram) - len(signature) < 450  # The hash, the nonce and some pointers.

    # Another key leaves every register and memory word of the core the same.
    core = np.fromfile("tercel", np.uint64)
    with (
        simulation.running(images.accelerated(), state=tmp_path) as port,
        Device(port, PATIENT) as device,
    ):
        device.sign(reference.keygen(512, bytes(48)).private_key, [MESSAGE.upper()], bytes(48))
    differing = core[core != np.fromfile("tercel", np.uint64)].tolist()
    assert len(differing) <= VERILATORS_POINTERS
    assert all(word in HOST_ADDRESSES for word in differing)


@pytest.mark.long
def test_the_command_verifies(keys, seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tercel.cli.signing.Device", lambda port: Device(port, PATIENT))
    Path("a.pub").write_bytes(keys.public_key)
    Path("good").write_bytes(b"yes")
    Path("changed").write_bytes(b"no")
    Path("sig").write_bytes(reference.sign(keys.private_key, b"yes", seed))
    with simulation.running(images.accelerated()) as port:
        assert main(["verify-signature", "a.pub", "good", "sig", "--port", port]) == 0
        assert main(["verify-signature", "a.pub", "changed", "sig", "--port", port]) == 1


@pytest.mark.long
def test_a_short_message_is_verified_on_bytes_and_a_longer_one_by_its_hash(keys, seed):
    cycles = {}
    with simulation.running(images.accelerated()) as port, Device(port, PATIENT) as device:
        for length in (KEPT_BYTES + 1, KEPT_BYTES):
            signature = reference.sign(keys.private_key, MESSAGE[:length], seed)
            assert device.verify(keys.public_key, [MESSAGE[:length]], signature)
            cycles[length] = device.last_cycles
    print(cycles)
    assert 2 * cycles[KEPT_BYTES] < cycles[KEPT_BYTES + 1]


@pytest.mark.long
def test_bad_input_gets_an_error_and_a_cut_off_key_is_wiped(keys, tmp_path):
    hello = Frame(Request.HELLO, 2).encode()
    with (
        simulation.running(images.accelerated(), state=tmp_path) as port,
        serial.Serial(port, BAUD_RATE, timeout=PATIENT) as line,
    ):
        for wire, error in (
            (b"\xffnoise", Reply.NOISE),
            (Frame(Request.DATA, 1, bytes(MAX_PAYLOAD + 1)).encode(), Reply.TOO_LONG),
        ):
            line.write(wire + hello)
            assert next_reply(line) == Frame(error, 2)
            assert next_reply(line).code == Reply.OK
        line.write(Frame(Request.SIGN, 1, keys.private_key).encode()[:1000])
        assert next_reply(line) == Frame(Reply.CUT_OFF, 0)
        line.write(hello)
        assert next_reply(line).code == Reply.OK
    assert traces(keys.private_key, (tmp_path / "others").read_bytes()) == 0


@pytest.mark.long
def test_letting_the_core_rest_changes_no_cycle():
    def cycles(rest):
        with (
            simulation.running(images.break_even(), rest=rest) as port,
            closing(Link(port, PATIENT)) as link,
        ):
            operations = (Operation.FFT, Operation.INTT, Operation.SPLIT, Operation.TOINT)
            return [bench.time_operation(link, operation, 4) for operation in operations]

    assert cycles(rest=True) == cycles(rest=False)


@pytest.mark.long
def test_the_benchmark_times_every_program_with_the_largest_keys():
    cycles = bench.time_programs(images.signing_cycles(), reference.keygen(1024, bytes(48)))
    programs, calls = cycles["programs"], cycles["calls"]
    assert 0 < programs["expand"] < calls["expand"]
    assert 0 < programs["sign_tree"] < min(calls["sign_expanded"], programs["sign_dyn"])


@pytest.mark.long
def test_a_benchmarks_firmware_reports_what_it_drops():
    with (
        simulation.running(images.break_even()) as port,
        serial.Serial(port, BAUD_RATE, timeout=PATIENT) as line,
    ):
        line.write(b"\xffnoise")
        assert next_reply(line) == Frame(Reply.NOISE, 0)


@pytest.mark.long
def test_a_refused_command_interrupts_the_cpu():
    files = [Path(__file__).with_name("interrupt.c"), images.FIRMWARE / "frame.c", *images.DRIVER]
    image = images.build("interrupt", files)
    with simulation.running(image) as port, closing(Link(port, PATIENT)) as link:
        assert list(link.exchange(Request.HELLO).payload) == [False, True, False, True]


@pytest.mark.parametrize(
    ("write", "constraints"), [(gateware.ulx3s, "lpf"), (gateware.arty, "xdc")]
)
def test_a_board_gets_tercel_the_firmware_and_its_pins(write, constraints, tmp_path):
    rom = images.accelerated().rom
    write(tmp_path, rom)
    assert "mkTercelDeviceWishbone tercel(" in (tmp_path / "device.v").read_text()
    assert [int(word, 16) for word in (tmp_path / system.ROM_FILE).read_text().split()] == rom
    assert "serial_rx" in (tmp_path / f"device.{constraints}").read_text()
    assert all(file.is_file() for file in gateware.sources(tmp_path))
