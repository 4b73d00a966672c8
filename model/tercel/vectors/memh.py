"""Vectors for Verilog's $readmemh, and results from its $writememh. Every word has 64 bits."""

import re
from collections.abc import Sequence

from tercel.files.source import Source, quote
from tercel.operations import OPERATIONS
from tercel.vectors.jsonl import FORMAT_VERSION, hex_words
from tercel.vectors.vector import Vector

_OFFSET_BITS = 24
_COMMENT = re.compile(r"/\*.*?\*/|(//|#)[^\n]*", re.S)
_WORD = re.compile(r"(?:0x(?=[0-9a-f]{16})|64'h)?([0-9a-fxz]{1,16})")
_ADDRESS = re.compile(r"@([0-9a-f]{1,16})")


def memh_files(vectors: Sequence[Vector]) -> dict[str, str]:
    """The text of each file that a test bench needs, by name."""
    index, inputs, expected = [], [], []
    input_words = output_words = 0
    for vector in vectors:
        code = OPERATIONS[vector.op].code
        index.append(f"{code:02x}_{vector.logn:02x}_{input_words:06x}_{output_words:06x}")
        given = [word for array in vector.inputs for word in hex_words(array)]
        wanted = [word for array in vector.outputs for word in hex_words(array)]
        inputs += [f"// {vector}", *given]
        expected += [f"// {vector}", *wanted]
        input_words += len(given)
        output_words += len(wanted)
    if input_words >> _OFFSET_BITS:
        raise ValueError(f"these vectors take more than the limit of 2^{_OFFSET_BITS} words")
    sizes = {"VECTORS": len(vectors), "INPUT_WORDS": input_words, "OUTPUT_WORDS": output_words}
    files = {
        "sizes.vh": [f"localparam {name} = {size};" for name, size in sizes.items()],
        "index.hex": ["// operation, logn, first input word, first output word", *index],
        "inputs.hex": inputs,
        "expected.hex": expected,
    }
    heading = f"// Tercel vectors, format {FORMAT_VERSION}"
    return {name: "\n".join([heading, *lines, ""]) for name, lines in files.items()}


def parse_dump(source: Source) -> dict[int, str]:
    """The words of a dump by address, as 16 digits. One that is all x was never written."""
    text = _COMMENT.sub(lambda comment: " " + "\n" * comment[0].count("\n"), source.text())
    words: dict[int, str] = {}
    address = 0
    for number, line in enumerate(text.split("\n"), 1):
        for token in line.split():
            plain = token.lower().replace("_", "")
            if jump := _ADDRESS.fullmatch(plain):
                address = int(jump[1], 16)
                continue
            place = f"{source.name}: line {number}"
            if not (word := _WORD.fullmatch(plain)):
                raise ValueError(f"{place}: {quote(token)} is not a word of up to 16 hex digits")
            if address in words:
                raise ValueError(f"{place}: address @{address:x} is given twice")
            if set(word[1]) != {"x"}:
                words[address] = word[1].zfill(16)
            address += 1
    return words
