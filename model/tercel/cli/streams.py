"""Standard output whose failures say that they are its own."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, TextIO


class OutputError(Exception):
    """Not an OSError, which argparse would drop, and a command take for one of its files'."""


@contextmanager
def checked_output() -> Iterator[None]:
    """All that the block printed has left the process, or else OutputError is raised."""
    if sys.stdout is None:
        yield
        return
    with redirect_stdout(_Checked(sys.stdout)) as output:
        try:
            yield
        except KeyboardInterrupt:
            # The last line should be whole, but the reader may have had the same Ctrl-C.
            with suppress(OutputError):
                output.flush()
            raise
        finally:
            output.flush()


def silence(stream: TextIO) -> None:
    """Python flushes once more as it exits, which would fail again, and noisily."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class _Checked:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            raise self._failure(error) from error

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            raise self._failure(error) from error

    def _failure(self, error: OSError) -> OutputError:
        silence(self._stream)
        return OutputError(f"standard output: {error.strerror}")
