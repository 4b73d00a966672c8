import ctypes
import shutil
from pathlib import Path

import pytest

from fpga import SOURCES
from fpga.device import reference
from tercel.device.protocol import Decoder
from tercel.falcon import library
from tercel.falcon.source import reference_source

SILENCE = -1


class NativeFirmware:
    """The firmware's portable files and the reference, compiled for the host."""

    def __init__(self, path):
        self._library = ctypes.CDLL(str(path))
        self.fault = ctypes.c_bool.in_dll(self._library, "fault")

    def output(self, *bursts):
        """What it sends when it gets these bursts of bytes, each followed by silence."""
        script = [byte for burst in bursts for byte in (*burst, SILENCE)]
        array = (ctypes.c_int * len(script))(*script)
        size = self._library.play(array, ctypes.c_size_t(len(script)))
        return bytes((ctypes.c_uint8 * size).in_dll(self._library, "sent"))

    def replies(self, *bursts):
        return Decoder().feed(self.output(*bursts))


@pytest.fixture(scope="session")
def firmware_library():
    folder = SOURCES / "device" / "firmware"
    names = ("main.c", "frame.c", "requests.c", "engine_software.c")
    files = [*(folder / name for name in names), Path(__file__).with_name("scripted_board.c")]
    flags = ("-Dmain=firmware_main", "-Wall", "-Wextra", "-Werror", "-pedantic")
    ours = [library.Unit(file, (file.parent, folder, reference_source()), flags) for file in files]
    return library.build([*ours, *map(library.reference_unit, reference.MODULES)])


@pytest.fixture
def firmware(firmware_library, tmp_path):
    """Just after reset: a copy of the library has variables of its own."""
    return NativeFirmware(shutil.copy(firmware_library, tmp_path))


@pytest.fixture(scope="session")
def seed():
    return bytes(range(101, 149))


@pytest.fixture(scope="session")
def keys():
    return reference.keygen(512, b"a key for tests")
