"""The `tercel` command as a process, which `python -m tercel` also starts."""

import sys
from collections.abc import Callable

from tercel import interruption


def main() -> int:
    try:
        return interruption.run(_command_line)
    except Exception:
        sys.excepthook(*sys.exc_info())
        return 2  # Python's own 1 would say that a check has failed.


def _command_line() -> Callable[[], int]:
    from tercel import cli

    return cli.main


if __name__ == "__main__":
    raise SystemExit(main())
