"""What makes the keys, signs and verifies: a simulated core, or a device on a serial port."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager

from tercel import Simulator
from tercel.configs import CONFIGS, DEFAULT_CONFIG, resolve
from tercel.device import Device
from tercel.falcon import Falcon, files
from tercel.falcon.simulated import Task, check_task
from tercel.gui.form import Form, to_read
from tercel.gui.worker import Progress

CORES = [name for name, core in CONFIGS.items() if core.has_firmware or core.ring_operations]
DEFAULT_CORE = "signer512"


class Engine(ABC):
    """Only `make_key` and `sign` know where a private key lives: here, in a file on the host.

    An engine that keeps its own key overrides those two.
    """

    #: What the user should know before trusting it with a key.
    caution: str
    #: The wall time and the cycles of the last call, in words.
    timing = ""

    def make_key(self, name: str, degree: int, progress: Progress) -> Form:
        """Write the files of a new key, and return their names."""
        private, public = files.new_key_paths(name)
        with self._simulated(DEFAULT_CONFIG) as falcon:
            keys = falcon.keygen(degree)
        progress.check()
        files.write_keys(keys, private, public)
        return Form(private_key=private, public_key=public)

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

    @contextmanager
    def _simulated(self, core: str) -> Iterator[Falcon]:
        with Simulator(core) as simulator:
            falcon = Falcon(simulator)
            start = time.perf_counter()
            yield falcon
            self._record(start, f"{simulator.clock:,} simulated cycles of {core}, with transfers")

    def _record(self, start: float, cycles: str) -> None:
        self.timing = f"{time.perf_counter() - start:,.3f} s of wall time\n{cycles}"


class SimulatedEngine(Engine):
    caution = "Do not trust the simulator with valuable keys."

    def __init__(self, core: str) -> None:
        self._core = core

    def _opened(self, task: Task, degree: int) -> AbstractContextManager[Falcon]:
        check_task(resolve(self._core), task, degree)
        return self._simulated(self._core)


class SerialEngine(Engine):
    caution = "The private key crosses the cable with each signature."

    def __init__(self, port: str) -> None:
        self._port = port

    @contextmanager
    def _opened(self, task: Task, degree: int) -> Iterator[Device]:
        if not self._port:
            raise ValueError("choose a serial port, or type its name")
        with Device(self._port) as device:
            start = time.perf_counter()
            yield device
            cycles = f"{device.last_cycles:,} cycles at {device.clock_hz / 1e6:g} MHz"
            unused = "" if device.accelerated else ", WITHOUT Tercel"
            self._record(start, f"{cycles}, as the device reports{unused}")
