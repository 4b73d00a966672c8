"""One job in a thread of its own. The window looks in on it, so the thread never touches Tk."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

T = TypeVar("T")


class StoppedError(Exception):
    """The user no longer wants the result."""


class Progress:
    """What a job and the window tell each other."""

    def __init__(self) -> None:
        self.done_bytes = self.total_bytes = self.cycles = 0
        self.stop = threading.Event()

    def advance(self, size: int) -> None:
        self.done_bytes += size
        self.check()

    def work(self, cycles: int) -> None:
        self.cycles += cycles

    def check(self) -> None:
        """A job calls this wherever it can stop, and last before it writes a file."""
        if self.stop.is_set():
            raise StoppedError


class Worker(threading.Thread, Generic[T]):
    def __init__(self, job: Callable[[Progress], T]) -> None:
        super().__init__()
        self.progress = Progress()
        self.future: Future[T] = Future()
        self._job = job

    def run(self) -> None:
        try:
            self.future.set_result(self._job(self.progress))
        except Exception as error:
            self.future.set_exception(error)
