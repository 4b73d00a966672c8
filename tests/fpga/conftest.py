import ctypes
import os
import select
import shutil
import threading
import tty
from pathlib import Path

import numpy as np
import pytest

from fpga import SOURCES
from fpga.device import images, reference, simulation
from tercel.device import Device
from tercel.device.protocol import END, Decoder
from tercel.falcon import library
from tercel.falcon.source import reference_source

SILENCE = -1
PATIENT = 120
BOARD = Path(__file__).with_name("scripted_board.c")
FOLDERS = (BOARD.parent, images.FIRMWARE, SOURCES / "device" / "harness")


class NativeFirmware:
    """The firmware's portable files and the reference, compiled for the host."""

    def __init__(self, path):
        self.c = ctypes.CDLL(str(path))
        self.fault = ctypes.c_bool.in_dll(self.c, "fault")
        self.noise = ctypes.c_uint32.in_dll(self.c, "noise")
        self.noise_failed = ctypes.c_bool.in_dll(self.c, "noise_failed")
        cells = (ctypes.c_uint8 * simulation.FLASH_BYTES).in_dll(self.c, "flash_cells")
        self.flash = np.ctypeslib.as_array(cells)
        self.flash[:] = 0xFF

    def output(self, *bursts):
        """What it sends when it gets these bursts of bytes, each followed by silence."""
        script = [byte for burst in bursts for byte in (*burst, SILENCE)]
        array = (ctypes.c_int * len(script))(*script)
        size = self.c.play(array, ctypes.c_size_t(len(script)))
        return bytes((ctypes.c_uint8 * size).in_dll(self.c, "sent"))

    def power_flash(self, steps=0, seed=1, *, protected=False):
        """The power fails during that step of the flash's work, or with 0 never."""
        self.c.power_flash(steps, seed, protected)

    def replies(self, *bursts):
        return Decoder().feed(self.output(*bursts))


@pytest.fixture(scope="session")
def firmware_library():
    files = [*images.SERVER, images.FIRMWARE / "engine_software.c", BOARD]
    flags = ("-Dmain=firmware_main", "-Wall", "-Wextra", "-Werror", "-pedantic")
    ours = [library.Unit(file, (*FOLDERS, reference_source()), flags) for file in files]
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


class Line:
    """A pseudo-terminal. `answer` gets each request's bytes, and returns those to send back."""

    def __init__(self, answer):
        self.answer = answer
        self.requests = []
        self._ours, self._theirs = os.openpty()
        tty.setraw(self._theirs)
        self.port = os.ttyname(self._theirs)
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def _serve(self):
        wire = b""
        while not self._stop.is_set():
            if select.select([self._ours], [], [], 0.01)[0]:
                wire += os.read(self._ours, 8192)
            if wire.endswith(bytes([END])):
                self.requests += Decoder().feed(wire)
                os.write(self._ours, self.answer(wire))
                wire = b""

    def unplug(self):
        if not self._stop.is_set():
            self._stop.set()
            self._thread.join()
            os.close(self._ours)
            os.close(self._theirs)


@pytest.fixture
def line(firmware):
    line = Line(firmware.output)
    yield line
    line.unplug()


@pytest.fixture
def device(line):
    with Device(line.port, PATIENT) as device:
        yield device
