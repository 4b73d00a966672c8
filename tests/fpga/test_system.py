"""The whole system under Verilator, with the real firmware. `make fpga-sim` is the long version."""

import re
import struct
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import serial

from fpga.device import bench, gateware, images, keygen, reference, simulation, system
from tercel.cli import main
from tercel.device import Device, DeviceError
from tercel.device.link import Link
from tercel.device.protocol import BAUD_RATE, MAX_PAYLOAD, Decoder, Frame, Reply, Request
from tercel.registers import Operation
from tests.fpga import key_store

MESSAGE = b"Signed by a simulated device.\n" * 150  # two frames' worth
PATIENT = 300
KEPT_BYTES = 1024
# A field of the firmware's tercel_core, by which its RAM is found.
BUS_ADDRESSES, BUS_OFFSET = struct.pack("<II", 0x8000_0000, 0x8010_0000), 32
VERILATORS_POINTERS, HOST_ADDRESSES = 5, range(1 << 40, 1 << 48)


def traces(secret, state):
    """How many of its runs of 8 bytes are anywhere in the system's memories and registers."""
    return sum(secret[at : at + 8] in state for at in range(len(secret) - 7))


def assert_forgotten(folder, *secrets):
    state = (folder / "others").read_bytes()
    for each in (state, (folder / "tercel").read_bytes()):
        assert [traces(secret, each) for secret in secrets] == [0] * len(secrets)
    # Nor is anything left that was derived from them: only some pointers are other than zero.
    address = {name: address for address, name in images.accelerated().symbols}
    ram_start = state.index(BUS_ADDRESSES) - (address["core"] + BUS_OFFSET - address["ram_start"])
    ram = state[ram_start : ram_start + system.ON_BOARD.ram_bytes]
    assert len(ram) - ram.count(0) < 150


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
    monkeypatch.setattr("tercel.cli.engines.Device", lambda port: Device(port, PATIENT))
    Path("a.key").write_bytes(keys.private_key)
    Path("file").write_bytes(MESSAGE)
    with simulation.running(images.accelerated(), state=tmp_path) as port:
        assert main(["sign", "a.key", "file", "--port", port]) == 0
    assert "with Tercel" in capsys.readouterr().err
    signature = Path("file.sig").read_bytes()
    assert signature == reference.sign(keys.private_key, MESSAGE, seed)
    assert reference.verify(keys.public_key, MESSAGE, signature)

    assert_forgotten(tmp_path, keys.private_key, seed, signature, MESSAGE[:60])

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


@pytest.fixture
def flash(keys, tmp_path):
    """With the key, and an older one that a power cut has left."""
    cells = bytearray(b"\xff" * simulation.FLASH_BYTES)
    for generation, key in enumerate((keys.private_key[::-1], keys.private_key)):
        at = key_store.SLOTS[generation]
        cells[at : at + key_store.RECORD_BYTES] = key_store.record(key, generation)
    (tmp_path / "flash").write_bytes(cells)
    return tmp_path / "flash"


@pytest.mark.long
def test_the_stored_key_signs_after_a_power_cycle_and_no_secret_stays(keys, flash, tmp_path):
    with (
        simulation.running(images.accelerated(), flash=flash, state=tmp_path) as port,
        Device(port, PATIENT) as device,
    ):
        signature = device.sign_stored([MESSAGE[:300]])
    assert reference.verify(keys.public_key, MESSAGE[:300], signature)
    assert_forgotten(tmp_path, keys.private_key, signature, MESSAGE[:60])
    assert traces(keys.private_key[::-1], flash.read_bytes()) == 0

    for _ in range(2):
        with simulation.running(images.accelerated(), flash=flash) as port:
            with Device(port, PATIENT) as device:
                if keys.private_key in flash.read_bytes():
                    assert device.public_key() == keys.public_key
                    device.erase_key()
                with pytest.raises(DeviceError, match="holds no key"):
                    device.sign_stored([])
            assert traces(keys.private_key, flash.read_bytes()) == 0


@pytest.mark.long
@pytest.mark.parametrize(("noise", "ones"), [("stuck", 0), ("biased", 0.9)])
def test_a_bad_source_stops_keys_and_signatures(flash, noise, ones):
    with (
        simulation.running(images.accelerated(), flash=flash, noise=noise) as port,
        Device(port, PATIENT) as device,
    ):
        for call in (lambda: device.keygen(replace=True), lambda: device.sign_stored([])):
            with pytest.raises(DeviceError, match="failed its health tests"):
                call()
        assert np.frombuffer(device.samples(8192), np.uint8).mean() == pytest.approx(ones, abs=0.03)


@pytest.mark.long
def test_the_device_makes_the_references_key_and_keeps_it_only_in_the_flash(tmp_path):
    flash = tmp_path / "flash"
    image = images.accelerated()
    with simulation.running(image, flash=flash, noise="alternating", state=tmp_path) as port:
        keys, _ = keygen.make_known_key(port, 512)
        Device(port, PATIENT).close()
    assert key_store.record(keys.private_key) in flash.read_bytes()
    assert_forgotten(tmp_path, keys.private_key)


@pytest.mark.long
def test_the_command_verifies(keys, seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tercel.cli.engines.Device", lambda port: Device(port, PATIENT))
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
def test_the_device_listens_as_soon_as_its_reply_has_ended():
    with (
        simulation.running(images.accelerated()) as port,
        serial.Serial(port, BAUD_RATE, timeout=PATIENT) as line,
    ):
        wires = [Frame(Request.BEGIN, tag, bytes(40)).encode() for tag in range(1, 9)]
        for tag, wire in enumerate(wires, 1):
            line.write(wire)
            assert next_reply(line) == Frame(Reply.OK, tag)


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
    assert 0 < programs["expand"] < calls["expand_key"]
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
    assert "mkEntropySource entropy(" in (tmp_path / "device.v").read_text()
    assert "spiflash_mosi" in (tmp_path / f"device.{constraints}").read_text()
    assert "serial_rx" in (tmp_path / f"device.{constraints}").read_text()
    assert all(file.is_file() for file in gateware.sources(tmp_path))


def test_no_register_drives_the_rings(tmp_path):
    """Paths round them would be timed, and could never be mended."""
    gateware.ulx3s(tmp_path, [0])
    stage = r"\) oscillator\w* \([^;]*?\.B \(([^;]*?)\),"
    stops = re.findall(stage, (tmp_path / "device.v").read_text())
    assert stops == ["(~ulx3s_locked)"] * 80


def test_the_ulx3s_holds_the_esp32s_gpio0_high_on_either_revision(tmp_path):
    gateware.ulx3s(tmp_path, [0])
    pins = re.findall(r'"esp32_gpio0\[\d]" SITE "(\w+)"', (tmp_path / "device.lpf").read_text())
    assert pins == ["L2", "F1"]
    assert "assign esp32_gpio0 = 2'd3;" in (tmp_path / "device.v").read_text()
