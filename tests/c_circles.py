"""Finds C files that depend on each other, by calls or by includes."""

import graphlib
import re
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path


def circle(folder, *flags):
    """The names in one circle among the folder's files, or None. `x.c` and `x.h` count as one."""
    needs = defaultdict(set)
    for path in folder.glob("*.[ch]"):
        needs[path.stem] |= set(re.findall(r'#\s*include "(\w+)\.[ch]"', path.read_text()))

    with tempfile.TemporaryDirectory() as build:
        subprocess.run(["cc", "-c", *flags, *folder.glob("*.c")], cwd=build, check=True)
        objects = list(Path(build).iterdir())
        defined = {path.stem: _symbols(path, "--defined-only") for path in objects}
        for path in objects:
            wanted = _symbols(path, "--undefined-only")
            needs[path.stem] |= {name for name, symbols in defined.items() if symbols & wanted}

    try:
        graphlib.TopologicalSorter({name: needs[name] - {name} for name in needs}).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None


def _symbols(path, which):
    listing = subprocess.check_output(["nm", "--extern-only", which, path], text=True)
    return {line.split()[-1] for line in listing.splitlines()}
