"""Finding the reference, and compiling the library."""

import ctypes
import hashlib
import io
import os
import tarfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tercel.cache import STAMP
from tercel.falcon import library, source


@pytest.fixture
def index(tmp_path, monkeypatch):
    """An empty cache, and a folder that is all that pip may look in."""
    folder = tmp_path / "index"
    folder.mkdir()
    monkeypatch.delenv("FALCON_SRC", raising=False)
    monkeypatch.setenv("TERCEL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(folder))
    return folder


def publish(index):
    with tarfile.open(index / source._ARCHIVE.filename, "w:gz") as archive:
        for name in (*source._NEEDED, "../../../../escape.c"):
            archive.addfile(tarfile.TarInfo(f"{source._ARCHIVE.root}/{name}"), io.BytesIO())
    return hashlib.sha256((index / source._ARCHIVE.filename).read_bytes()).hexdigest()


def test_the_reference_is_fetched_once(index, monkeypatch):
    monkeypatch.setattr(source, "_ARCHIVE", replace(source._ARCHIVE, sha256=publish(index)))
    with ThreadPoolExecutor(2) as pool:
        (folder,) = set(pool.map(lambda _: source.reference_source(), range(2)))
    assert {path.name for path in folder.iterdir()} == {*source._NEEDED, STAMP}
    assert not list(index.parent.rglob("escape.c"))
    (index / source._ARCHIVE.filename).unlink()
    assert source.reference_source() == folder


def test_a_damaged_reference_is_fetched_again(index, monkeypatch):
    monkeypatch.setattr(source, "_ARCHIVE", replace(source._ARCHIVE, sha256=publish(index)))
    (source.reference_source() / "fpr.h").write_text("changed")
    (source.reference_source() / "sign.c").unlink()
    assert {(source.reference_source() / name).read_text() for name in source._NEEDED} == {""}


def test_an_archive_with_another_hash_is_refused(index):
    digest = publish(index)
    with pytest.raises(OSError, match=f"has SHA-256 {digest}"):
        source.reference_source()


def test_without_the_archive_the_error_says_what_to_do(index):
    with pytest.raises(OSError, match=r"Algorand's fork.*does not offer.*FALCON_SRC"):
        source.reference_source()


def test_falcon_src_comes_first_and_is_checked(index, monkeypatch):
    monkeypatch.setenv("FALCON_SRC", str(index))
    with pytest.raises(ValueError, match=r"has no codec\.c"):
        source.reference_source()
    for name in source._NEEDED:
        (index / name).touch()
    assert source.reference_source() == index


@pytest.fixture
def unit(index):
    (index / "answer.h").write_text("#define ANSWER 1\n")
    (index / "answer.c").write_text('#include "answer.h"\nint answer(void) { return ANSWER; }\n')
    return library.Unit(index / "answer.c", (index,))


def test_a_library_is_built_once_and_again_when_a_header_changes(unit):
    with ThreadPoolExecutor(2) as pool:
        (first,) = set(pool.map(library.build, [[unit]] * 2))
    inode = first.stat().st_ino
    assert library.build([unit]).stat().st_ino == inode
    unit.source.with_suffix(".h").write_text("#define ANSWER 2\n")
    assert [ctypes.CDLL(str(path)).answer() for path in (first, library.build([unit]))] == [1, 2]


def test_a_truncated_library_or_object_is_built_again(unit, tmp_path):
    """Loading half a library would end in SIGBUS."""
    library.build([unit])
    products = [*tmp_path.rglob("*.o"), *tmp_path.rglob("*.so")]
    assert len(products) == 2
    for path in products:
        os.truncate(path, path.stat().st_size // 2)
    assert ctypes.CDLL(str(library.build([unit]))).answer() == 1


def test_a_compiler_that_fails_or_is_absent_is_named(unit, monkeypatch):
    unit.source.write_text("#error on purpose\n")
    with pytest.raises(OSError, match="on purpose"):
        library.build([unit])
    monkeypatch.setenv("CC", "no-such-compiler")
    with pytest.raises(OSError, match="there is no no-such-compiler"):
        library.build([unit])
