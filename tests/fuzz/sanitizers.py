"""A pytest plugin that compiles the C of every test with AddressSanitizer and UBSan.

Python must have started with their libraries preloaded, as test_sanitizers.py does it.
"""

from dataclasses import replace

import pytest

from fuzz.damage import SCALE
from tercel.falcon import library
from tercel.falcon.source import reference_source

_ADDRESS = ("-O1", "-g1", "-fno-omit-frame-pointer", "-fsanitize=address")
_UNDEFINED = ("-fsanitize=undefined", "-fno-sanitize-recover=all")


def _flags(source):
    if source.parent != reference_source():
        return _ADDRESS + _UNDEFINED
    # The reference is slow to compile. codec.c is the part that reads what our parsers pass on.
    return _ADDRESS if SCALE > 1 or source.name == "codec.c" else ()


def pytest_configure(config):
    patch, plain = pytest.MonkeyPatch(), library._compile
    patch.setattr(
        library,
        "_compile",
        lambda unit: plain(replace(unit, flags=unit.flags + _flags(unit.source))),
    )
    # The compiler is far slower with the sanitizer's allocator.
    patch.delenv("LD_PRELOAD")
    config.add_cleanup(patch.undo)
