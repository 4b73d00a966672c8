"""A waveform file that appears whole or not at all.

Verilator aborts the process when a write fails. So it writes to a pipe, which a thread empties.
"""

import os
import threading
from contextlib import ExitStack
from pathlib import Path

from tercel.files.output import Outputs

_CHUNK_BYTES = 1 << 16


class Waveform:
    """`pipe` is the name to give the simulator, which has to be closed before this is."""

    def __init__(self, path: Path) -> None:
        path.parent.stat()  # A missing folder is an error here, and is not made.
        with ExitStack() as stack:
            self._file = stack.enter_context(stack.enter_context(Outputs()).open(path))
            self._ending = stack.pop_all()
        self._failure: BaseException | None = None
        reader, self._writer = os.pipe()
        self.pipe = f"/dev/fd/{self._writer}".encode()
        self._copier = threading.Thread(target=self._copy, args=(reader,), daemon=True)
        self._copier.start()

    def close(self, failure: BaseException | None = None) -> None:
        """Put the file in its place, or drop it after a `failure`, which is then raised."""
        with self._ending:
            os.close(self._writer)
            self._copier.join()
            if failure := failure or self._failure:
                raise failure

    def _copy(self, reader: int) -> None:
        while chunk := os.read(reader, _CHUNK_BYTES):
            try:
                if self._failure is None:
                    self._file.write(chunk)
            except OSError as error:
                self._failure = error
        os.close(reader)
