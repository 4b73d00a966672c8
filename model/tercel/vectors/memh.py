"""Vectors for Verilog's $readmemh, and results from its $writememh. Every word has 64 bits."""

import re
from collections.abc import Iterator, Sequence

from tercel.files.source import Source, quote
from tercel.operations import OPERATIONS, RINGS
from tercel.vectors.jsonl import hex_words, version_of
from tercel.vectors.primitives import PRIMITIVES
from tercel.vectors.vector import Vector

_OFFSET_BITS = 24
# A comment, or else a word, which ends where a comment starts.
_TOKEN = re.compile(r"/\*.*?\*/|(?://|#)[^\n]*|(\S+?)(?=\s|#|//|/\*|\Z)", re.S)
_WORD = re.compile(r"(?:0x(?=[0-9a-f]{16})|64'h)?([0-9a-fxz]{1,16})")
_ADDRESS = re.compile(r"@([0-9a-f]{1,16})")


def memh_files(vectors: Sequence[Vector]) -> dict[str, str]:
    """The text of each file that a test bench needs, by name."""
    index, inputs, expected = [], [], []
    input_words = output_words = 0
    for vector in vectors:
        code = (PRIMITIVES.get(vector.op) or OPERATIONS[vector.op]).code
        logn = RINGS[vector.ring].code or vector.logn  # As in the register COMMAND.
        index.append(f"{code:02x}_{logn:02x}_{input_words:06x}_{output_words:06x}")
        given = list(_input_words(vector))
        wanted = [word for array in vector.outputs for word in hex_words(array)]
        inputs += [f"// {vector}", *given]
        expected += [f"// {vector}", *wanted]
        input_words += len(given)
        output_words += len(wanted)
        if max(input_words, output_words) >> _OFFSET_BITS:
            raise ValueError(f"these vectors take more than the limit of 2^{_OFFSET_BITS} words")
    sizes = {"VECTORS": len(vectors), "INPUT_WORDS": input_words, "OUTPUT_WORDS": output_words}
    files = {
        "sizes.vh": [f"localparam {name} = {size};" for name, size in sizes.items()],
        "index.hex": ["// operation, logn, first input word, first output word", *index],
        "inputs.hex": inputs,
        "expected.hex": expected,
    }
    heading = f"// Tercel vectors, format {max(map(version_of, vectors))}"
    return {name: "\n".join([heading, *lines, ""]) for name, lines in files.items()}


def _input_words(vector: Vector) -> Iterator[str]:
    for array in vector.inputs:
        if vector.op in PRIMITIVES:
            # The size does not tell how long these are.
            yield f"{len(array):016x}"
        yield from hex_words(array)


def parse_dump(source: Source) -> Iterator[tuple[int, str]]:
    """Each word's address and its 16 digits. One that is all x was never written."""
    text = source.text()

    def fault(token: re.Match[str], what: str) -> ValueError:
        line = text.count("\n", 0, token.start()) + 1
        return ValueError(f"{source.name}: line {line}: {what}")

    written: set[int] = set()
    address, digits = 0, 16  # Of the shortest word so far: a dump may omit leading zeros.
    for token in _TOKEN.finditer(text):
        if token[1] is None:
            continue
        plain = token[1].lower().replace("_", "")
        if jump := _ADDRESS.fullmatch(plain):
            address = int(jump[1], 16)
            continue
        if not (word := _WORD.fullmatch(plain)):
            raise fault(token, f"{quote(token[1])} is not a word of up to 16 hex digits")
        if len(word[1]) < digits and token.end() == len(text):
            raise fault(token, f"the dump was cut off in the middle of a word, {quote(token[1])}")
        digits = min(digits, len(word[1]))
        if address in written:
            raise fault(token, f"address @{address:x} is given twice")
        if set(word[1]) != {"x"}:
            written.add(address)
            yield address, word[1].zfill(16)
        address += 1
