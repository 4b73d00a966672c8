"""Ctrl-C: one line, at once, and nothing half done.

Python raises KeyboardInterrupt only between its own instructions, so not during a call into the
simulator, and it drops one that falls in a finaliser. A thread therefore hears the signal too, and
ends the process if the exception has not done so in time.

This module imports little, because it has to be in force before the slow imports begin.
"""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

# What has to be called if the process ends without unwinding its stack.
undo_steps: list[Callable[[], object]] = []

_SIGNALS = {signal.SIGINT: "interrupted", signal.SIGTERM: "terminated", signal.SIGHUP: "hung up"}
_GRACE_SECONDS = 1.0
_busy = threading.RLock()
_received: list[signal.Signals] = []


@contextmanager
def deferred() -> Iterator[None]:
    """Let a few quick steps finish. A signal that comes meanwhile takes effect after them."""
    waiting: list[int] = []
    handlers = {}
    with _busy:
        try:
            if threading.current_thread() is threading.main_thread():
                for number in _SIGNALS:
                    if callable(handler := signal.getsignal(number)):
                        handlers[number] = handler
                        signal.signal(number, lambda number, _: waiting.append(number))
            yield
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)
            if waiting:
                handlers[signal.Signals(waiting[0])](waiting[0], None)


def run(load: Callable[[], Callable[[], int]]) -> int:
    """Import a process's main function, call it and return its status. If interrupted, exit."""
    wanted = [number for number in _SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    # Imports leave nothing to undo, and some would print the exception or turn it into another.
    for number in wanted:
        signal.signal(number, lambda number, _: _exit(signal.Signals(number)))
    program = load()
    heard, wakeup = os.pipe()
    os.set_blocking(wakeup, False)
    signal.set_wakeup_fd(wakeup)
    threading.Thread(target=_watch, args=(heard,), daemon=True).start()
    sys.unraisablehook = lambda lost: None if _received else sys.__unraisablehook__(lost)
    try:
        for number in wanted:
            signal.signal(number, _unwind)
        return program()
    except KeyboardInterrupt:
        _exit(_received[0] if _received else signal.SIGINT)
        raise
    finally:
        # The work is over, so a later signal has nothing to stop.
        for number in wanted:
            signal.signal(number, signal.SIG_IGN)
        # The exception may have been dropped, or turned into another.
        if _received:
            _exit(_received[0])


def _unwind(number: int, _: object) -> None:
    """A second Ctrl-C must not cut short the tidying after the first."""
    _received.append(signal.Signals(number))
    if len(_received) == 1:
        raise KeyboardInterrupt


def _watch(heard: int) -> None:
    while (number := os.read(heard, 1)[0]) not in _SIGNALS:
        pass
    time.sleep(_GRACE_SECONDS)
    _exit(signal.Signals(number))


def _exit(number: signal.Signals) -> None:
    with _busy:
        for undo in undo_steps[::-1]:
            undo()
        with suppress(OSError):
            os.write(2, f"tercel: {_SIGNALS[number]}\n".encode())
        os._exit(128 + number)
