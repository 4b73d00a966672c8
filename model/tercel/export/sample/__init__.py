"""A throwaway Falcon-512 key pair for the examples, and a signature that Tercel made with it."""

from pathlib import Path
from textwrap import fill


def _stored(name: str) -> bytes:
    return bytes.fromhex(Path(__file__).with_name(f"{name}.hex").read_text())


MESSAGE = b"A tercel is a male falcon.\n"
# The signature is the first after the key and this were loaded.
ENTROPY = bytes(range(32))
PRIVATE_KEY, PUBLIC_KEY, SIGNATURE = map(_stored, ("private_key", "public_key", "signature"))


def c_header(*, with_private_key: bool) -> str:
    arrays = {"message": MESSAGE, "signature": SIGNATURE, "public_key": PUBLIC_KEY}
    if with_private_key:
        arrays["private_key"] = PRIVATE_KEY
    parts = [
        "/* A Falcon-512 signature for the examples. Its private key is public: never trust it. */",
        "#include <stdint.h>",
    ]
    for name, data in arrays.items():
        numbers = " ".join(f"0x{byte:02x}," for byte in data)
        rows = fill(numbers, 100, initial_indent="    ", subsequent_indent="    ")
        parts.append(f"static const uint8_t sample_{name}[{len(data)}] = {{\n{rows}\n}};")
    return "\n\n".join(parts) + "\n"
