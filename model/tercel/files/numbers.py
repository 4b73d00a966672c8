"""One number, as people and programs spell it."""

import math
import re
from decimal import Decimal

from tercel.files.source import quote

_DECIMAL = re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([ed][+-]?[0-9]{1,6})?", re.I)
_HEXADECIMAL = re.compile(r"[+-]?0x([0-9a-f]+(\.[0-9a-f]*)?|\.[0-9a-f]+)(p[+-]?[0-9]+)?", re.I)
_BIT_PATTERN = re.compile(r"(0x)?[0-9a-f]{16}", re.I)
_NOT_FINITE = re.compile(r"[+-]?(nan|inf|infinity|∞)", re.I)
_MISSING = re.compile(r"na|n/a|<na>|null|none|#[a-z/0]+[!?]?", re.I)
_COMPLEX = re.compile(r"[+-]?[0-9.][0-9.e+-]*[ij]", re.I)

COMPLEX_LAYOUT = "give all the real parts, then all the imaginary parts"


def is_numeric(word: str) -> bool:
    """Whether a word stands where a number would: it is one, or marks that one is lacking."""
    return any(form.fullmatch(word) for form in (_DECIMAL, _HEXADECIMAL, _NOT_FINITE, _MISSING))


def parse_real(word: str) -> float:
    """The binary64 value nearest to a decimal or hexadecimal number."""
    if _DECIMAL.fullmatch(word):
        value = float(_without_fortran_exponent(word))
    elif _HEXADECIMAL.fullmatch(word) and not _BIT_PATTERN.fullmatch(word):
        try:
            value = float.fromhex(word)
        except OverflowError:
            value = math.inf
    else:
        raise ValueError(f"{quote(word)} {_fault(word)}")
    if math.isinf(value):
        raise ValueError(f"{quote(word)} is too large for binary64")
    return value


def parse_integer(word: str) -> int:
    """An integer, also when written as 12.0 or 1.2e+01."""
    nearest = parse_real(word)
    exact = Decimal(_without_fortran_exponent(word) if _DECIMAL.fullmatch(word) else nearest)
    if exact != exact.to_integral_value():
        raise ValueError(f"{quote(word)} is not an integer")
    if not -(2**63) <= exact < 2**63:
        raise ValueError(f"{quote(word)} does not fit in 64 bits")
    return int(exact)


def _without_fortran_exponent(word: str) -> str:
    return word.lower().replace("d", "e")


def _fault(word: str) -> str:
    if _NOT_FINITE.fullmatch(word):
        return "is not a finite number"
    if _MISSING.fullmatch(word):
        return "marks a missing value"
    if _BIT_PATTERN.fullmatch(word):
        return "looks like a bit pattern: write the value, as in 1.5 or 0x1.8p+0"
    if _COMPLEX.fullmatch(word):
        return f"is complex: {COMPLEX_LAYOUT}"
    if word in ("...", "…"):
        return "stands for values that were left out: save the whole array, with numpy.save say"
    return "is not a number"
