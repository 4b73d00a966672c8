"""Magic's rules for sky130A, made from the template in open_pdks, which publishes no finished copy.

Its directives look like C's, but so do its comments, and so a C preprocessor cannot read it.
"""

import re

TEMPLATE, NAME = "sky130.tech", "sky130A.tech"
# What open_pdks's own build sets for sky130A.
_OPTIONS = (b"METAL5", b"MIM", b"REDISTRIBUTION")
_VALUES = {b"TECHNAME": b"sky130A", b"REVISION": b"1.0.603"}
_DIRECTIVE = re.compile(rb"#(ifdef|ifndef|else|endif|define|undef|##)\s*\(?(\w*)")


def expand(template: bytes) -> bytes:
    kept = []
    conditions: list[bool] = []
    for line in template.splitlines(keepends=True):
        directive = _DIRECTIVE.match(line)
        if not directive:
            kept += [line] if all(conditions) else []
        elif directive[1] in (b"ifdef", b"ifndef"):
            conditions.append((directive[2] in _OPTIONS) == (directive[1] == b"ifdef"))
        elif directive[1] == b"else":
            conditions[-1:] = [not holds for holds in conditions[-1:]]
        elif directive[1] == b"endif":
            del conditions[-1:]
    return re.sub(b"|".join(_VALUES), lambda name: _VALUES[name[0]], b"".join(kept))
