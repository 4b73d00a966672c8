"""One number, as people and programs spell it."""

import re
from decimal import Decimal

import numpy as np

from tercel.files.source import quote
from tercel.operations import Kind

SPREADSHEET_ERROR = r"#(?:(?:NV|n/a|[^\W\da-z]/\w)\b|(?!\d)[^\sa-z]{3,12}[!?])"  # In any language.
MISSING = rf"{SPREADSHEET_ERROR}|(?i:[+-]?(nan|inf|infinity)|n/?a|<na>|null|none|err:\d+|[-?.]|)"
COMMA_FORMS = {
    "decimal": re.compile(r"[+-]?(\d+|[1-9]\d{0,2}(\.\d{3})+),\d+([eE][+-]?\d+)?"),
    "thousands": re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?"),
}
ASK_COMMA = "say what it is with --comma separator, --comma decimal or --comma thousands"
_FAULTS = {  # Words that are no coefficient, and what to say of each.
    ".*\ufffd.*": "has a character in another encoding: save the file as UTF-8",
    MISSING: "is a missing value, or not a finite one",
    r"(0x|(?!\d+$))[0-9a-fA-F]{16}": "looks like a bit pattern: write 1.5 or 0x1.8p+0, say",
    r"\(?[-+.0-9e]+[ij]\)?": "is complex: give all the real parts, then all the imaginary parts",
    r"[+-]?\d{1,3}([.\s]\d{3}){2,}": "has its digits in groups: remove the marks between them",
    r".*\d,\d.*": f"has a comma: {ASK_COMMA}",
}


def parse_coefficient(place: str, word: str, kind: Kind, comma: str | None = None) -> float:
    """A number in the kind's range. An integer may also be written as 12.0 or 1.2e+01."""
    if comma in COMMA_FORMS and COMMA_FORMS[comma].fullmatch(word):
        word = word.replace("." if comma == "decimal" else ",", "").replace(",", ".")
    elif comma == "decimal" and "." in word:
        raise ValueError(f"{place}: {quote(word)} has a point, among decimal commas")
    for form, fault in _FAULTS.items():
        if re.fullmatch(form, word):
            raise ValueError(f"{place}: {quote(word)} {fault}")
    try:  # Decimal tells 1.00000000000000000001 from an integer. Fortran writes 1.5D+03.
        exact = Decimal(float.fromhex(word) if "0x" in word.lower() else re.sub("[dD]", "e", word))
    except (ArithmeticError, ValueError):
        raise ValueError(f"{place}: {quote(word)} is not a number") from None
    if not (kind.admits(np.array(float(exact))) and (kind.is_float or exact == int(exact))):
        raise ValueError(f"{place}: {quote(word)} is not {kind.value}{kind.advice}")
    # %g and spreadsheets print six digits, and only these residues have more.
    if kind is Kind.ML_DSA_RESIDUE and exact >= 10**6 and int(exact.as_tuple().exponent) > 0:
        raise ValueError(f"{place}: {quote(word)} may have been rounded: write all of its digits")
    return float(exact) if kind.is_float else int(exact)
