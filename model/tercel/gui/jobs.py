"""What the buttons do. The rules about files are the command line's, in tercel.falcon.files."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import BinaryIO, Literal

from tercel.falcon import files, forms
from tercel.gui.engines import Engine
from tercel.gui.form import Form, to_read
from tercel.gui.snapshot import Snapshot
from tercel.gui.worker import Progress

_RANDOM_BYTES = 16


@dataclass(frozen=True)
class Outcome:
    """It is true only as long as the files of its `basis` stay as they are."""

    text: str
    tone: Literal["plain", "good", "bad"] = "plain"
    timing: str = ""
    basis: Snapshot = field(default_factory=Snapshot)
    new_key: Form | None = None
    drawn: bytes = b""


def draw(engine: Engine, _: Form, __: Progress) -> Outcome:
    drawn = engine.random(_RANDOM_BYTES)
    return Outcome(f"Drew {_RANDOM_BYTES} random bytes {engine.origin}.", drawn=drawn)


def make_key(engine: Engine, name: str, degree: int, progress: Progress) -> Outcome:
    key = engine.make_key(name, degree, progress)
    basis = Snapshot(key.private_key, key.public_key)
    text = f"Made a Falcon-{degree} key {engine.origin}."
    return Outcome(text, timing=engine.timing, basis=basis, new_key=key)


def sign(engine: Engine, form: Form, progress: Progress) -> Outcome:
    basis = Snapshot(form.private_key, form.file)
    with to_read(form.file, "a file to sign").open("rb") as file:
        if form.signature is None:
            raise ValueError("choose a name for the signature")
        files.check_apart(form.signature, file)
        files.check_signature_path(form.signature)
        signature = engine.sign(form, _chunks(file, progress))
    if changed := basis.changed():
        raise ValueError(f"{changed} changed during the signing, so nothing was written")
    progress.check()
    files.write_signature(signature, form.signature)
    basis.add(form.signature)
    text = f"Signed: wrote {form.signature.name} ({len(signature):,} bytes)."
    return Outcome(text, timing=engine.timing, basis=basis)


def verify(engine: Engine, form: Form, progress: Progress) -> Outcome:
    basis = Snapshot(form.public_key, form.file, form.signature)
    key, degree = files.load_key(to_read(form.public_key, "a public key"), "public key")
    with to_read(form.file, "the file that was signed").open("rb") as file:
        stored = files.read_small(to_read(form.signature, "a signature"))
        try:
            signature = forms.read_signature(stored, degree)
        except ValueError as error:
            return Outcome(f"INVALID signature: {error}", "bad", basis=basis)
        valid = engine.verify(key, degree, _chunks(file, progress), signature)
    if valid:
        return Outcome("The signature is valid.", "good", engine.timing, basis)
    text = "INVALID signature: wrong key, or the file or signature has changed."
    return Outcome(text, "bad", engine.timing, basis)


def _chunks(file: BinaryIO, progress: Progress) -> Iterator[bytes]:
    progress.total_bytes = os.fstat(file.fileno()).st_size
    yield from files.chunks(file, progress.advance)
