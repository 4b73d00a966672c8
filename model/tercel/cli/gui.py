"""`tercel gui`."""

import argparse

from tercel.cli.common import Subparsers, describe, report

_QUIET_WAIT_SECONDS = 1.0


def add_commands(subparsers: Subparsers) -> None:
    subparsers.add_parser(
        "gui",
        help="make keys, sign and verify in a window",
        description="Open a window that makes keys, signs and verifies, on the simulated hardware "
        "or on a signing device. It needs tkinter and a display.",
    ).set_defaults(run=_gui)


def _gui(_: argparse.Namespace) -> int:
    # Not at the top: no other command needs tkinter, and many a Python lacks it.
    try:
        import tkinter
    except ImportError as error:
        raise OSError(f"the window needs tkinter (Debian's package python3-tk): {error}") from None
    from tercel.gui.window import Window

    try:
        root = tkinter.Tk(className="tercel")
    except tkinter.TclError as error:
        raise OSError(f"cannot open a window: {error}") from None
    window = Window(root, describe)
    root.mainloop()
    # A compiler or a silent port cannot be hurried, and leaving would strand the compiler.
    if not window.wait(_QUIET_WAIT_SECONDS):
        report("tercel: waiting for the present step to end; Ctrl-C leaves at once")
        window.wait()
    return 0
