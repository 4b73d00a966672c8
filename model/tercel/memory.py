"""Checks on a host's access to the data memory, the same for the model and for the hardware."""

import numbers

import numpy as np

from tercel.configs import Config
from tercel.operations import Words


def check_span(config: Config, address: int, count: int) -> slice:
    """The `count` words from `address` on, or ValueError if they are not all in the memory."""
    for name, value in (("address", address), ("count", count)):
        if not isinstance(value, numbers.Integral) or value < 0:
            raise ValueError(f"{name} must be an integer of 0 or more, not {value!r}")
    start, stop = int(address), int(address) + int(count)
    if stop > config.words:
        raise ValueError(
            f"{count} words at address {address} end past the {config.words} words of {config.name}"
        )
    return slice(start, stop)


def check_words(words: object) -> Words:
    """The words themselves, or ValueError: converting other numbers would change their bits."""
    if not isinstance(words, np.ndarray):
        found = type(words).__name__
    elif words.dtype != np.uint64 or words.shape[1:] != (2,):
        found = f"{words.dtype} of shape {words.shape}"
    else:
        return words
    raise ValueError(f"words must be a uint64 array of shape (k, 2), not {found}")
