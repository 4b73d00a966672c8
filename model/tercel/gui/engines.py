"""What makes the keys, signs and verifies: a simulated core, or a device on a serial port."""

import os
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager

from tercel import Simulator
from tercel.configs import CONFIGS, DEFAULT_CONFIG, resolve
from tercel.device import Device
from tercel.falcon import Falcon, files
from tercel.falcon.simulated import Task, check_task
from tercel.files.output import new_file
from tercel.gui.form import Form, to_read
from tercel.gui.worker import Progress

CORES = [name for name, core in CONFIGS.items() if core.has_firmware or core.ring_operations]
DEFAULT_CORE = "signer512"


class Engine(ABC):
    #: What the user should know before trusting it with a key.
    caution: str
    #: Where its keys and its random bytes are made, in words.
    origin: str
    #: The wall time and the cycles of the last call, in words.
    timing = ""

    @abstractmethod
    def random(self, size: int) -> bytes: ...

    @abstractmethod
    def make_key(self, name: str, degree: int, progress: Progress) -> Form:
        """Write the files of a new key, and return their names."""

    def sign(self, form: Form, chunks: Iterable[bytes]) -> bytes:
        path = to_read(form.private_key, "a private key, or make a new key")
        key, degree = files.load_key(path, "private key")
        with self._opened("sign", degree) as signer, files.blaming(path):
            return signer.sign(key, chunks)

    def verify(self, key: bytes, degree: int, chunks: Iterable[bytes], signature: bytes) -> bool:
        with self._opened("verify", degree) as verifier:
            return verifier.verify(key, chunks, signature)

    @abstractmethod
    def _opened(self, task: Task, degree: int) -> AbstractContextManager[Falcon | Device]: ...

    def _record(self, start: float, cycles: str) -> None:
        self.timing = f"{time.perf_counter() - start:,.3f} s of wall time\n{cycles}"


class SimulatedEngine(Engine):
    caution = "Do not trust the simulator with valuable keys."
    origin = "on this computer"

    def __init__(self, core: str) -> None:
        self._core = core

    def random(self, size: int) -> bytes:
        """A core has no source of its own."""
        return os.urandom(size)

    def make_key(self, name: str, degree: int, progress: Progress) -> Form:
        private, public = files.new_key_paths(name)
        with self._simulated(DEFAULT_CONFIG) as falcon:
            keys = falcon.keygen(degree)
        progress.check()
        files.write_keys(keys, private, public)
        return Form(private_key=private, public_key=public)

    def _opened(self, task: Task, degree: int) -> AbstractContextManager[Falcon]:
        check_task(resolve(self._core), task, degree)
        return self._simulated(self._core)

    @contextmanager
    def _simulated(self, core: str) -> Iterator[Falcon]:
        with Simulator(core) as simulator:
            falcon = Falcon(simulator)
            start = time.perf_counter()
            yield falcon
            self._record(start, f"{simulator.clock:,} simulated cycles of {core}, with transfers")


class SerialEngine(Engine):
    caution = "With no private key named, the device uses its own."
    origin = "on the device"

    def __init__(self, port: str) -> None:
        self._port = port

    def random(self, size: int) -> bytes:
        with self._connected() as device:
            return device.random(size)

    def make_key(self, name: str, degree: int, progress: Progress) -> Form:
        """It cannot be stopped: the device would keep a key whose public key nobody has."""
        _, public = files.new_key_paths(name)
        with new_file(public) as file, self._timed() as device:
            file.write(device.keygen(degree, progress=progress.work))
        return Form(public_key=public)

    def sign(self, form: Form, chunks: Iterable[bytes]) -> bytes:
        if form.private_key:
            return super().sign(form, chunks)
        with self._timed() as device:
            return device.sign_stored(chunks)

    def _opened(self, task: Task, degree: int) -> AbstractContextManager[Device]:
        return self._timed()

    def _connected(self) -> Device:
        if not self._port:
            raise ValueError("choose a serial port, or type its name")
        return Device(self._port)

    @contextmanager
    def _timed(self) -> Iterator[Device]:
        with self._connected() as device:
            start = time.perf_counter()
            yield device
            cycles = f"{device.last_cycles:,} cycles at {device.clock_hz / 1e6:g} MHz"
            unused = "" if device.accelerated else ", WITHOUT Tercel"
            self._record(start, f"{cycles}, as the device reports{unused}")
