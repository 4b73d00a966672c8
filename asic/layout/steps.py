"""Run steps in order, each only if it or one before it has changed since it last finished."""

import json
import re
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tercel.cache import digest, once

Figures = dict[str, float]


@dataclass(frozen=True)
class Step:
    name: str
    # Returns the step's figures.
    run: Callable[[], Figures]
    # The texts and files that decide its result, beside the step that it follows.
    inputs: Sequence[str | Path] = ()
    follows: "Step | None" = None
    outputs: Sequence[str] = ()

    @property
    def key(self) -> str:
        return digest([self.follows.key if self.follows else "", *self.inputs])


def figures_in(log: str) -> Figures:
    """What a Tcl script reported with `figure NAME VALUE`."""
    lines = re.findall(r"^figure (\w+) (\S+)$", log, re.MULTILINE)
    return {name: int(text) if text.isdigit() else round(float(text), 6) for name, text in lines}


def reach(step: Step, folder: Path) -> Figures:
    """The step's figures, from its checkpoint in `folder` or by running it.

    Of runs side by side that need the same step, one takes it and the others wait.
    """
    path = folder / f"{step.name}.json"

    def run() -> None:
        if step.follows:
            reach(step.follows, folder)
        print(f"{step.name} ...", end=" ", file=sys.stderr, flush=True)
        start = time.monotonic()
        figures = step.run()
        seconds = round(time.monotonic() - start)
        path.write_text(json.dumps({"seconds": seconds, "figures": figures}))
        print(f"{seconds} s", *(f"{k}={v:g}" for k, v in figures.items()), file=sys.stderr)

    outputs = [path, *(folder / name for name in step.outputs)]
    once(path.with_suffix(".stamp"), [step.key], run, outputs)
    return dict(json.loads(path.read_text())["figures"])
