"""The one writer of files: all of them whole, or all as they were."""

import errno
import os
import signal
import stat
from pathlib import Path

import pytest

from tercel.files.output import OWNER_ONLY, Outputs, write_file, write_files


def contents(folder):
    paths = folder.rglob("*")
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in paths}


@pytest.mark.parametrize("written", range(3))
@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "full"), KeyboardInterrupt()], ids=repr)
def test_a_failure_at_any_file_changes_nothing(tmp_path, monkeypatch, written, failure):
    paths = [tmp_path / name for name in ("old", "new/deep/file", "last")]
    paths[0].write_bytes(b"before")
    successes = list(range(written))

    def fsync(_):
        if not successes:
            raise failure
        successes.pop()

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(type(failure)):
        write_files(dict.fromkeys(paths, b"after"), force=True)
    assert contents(tmp_path) == {"old": b"before"}
    assert not isinstance(failure, OSError) or failure.filename == str(paths[written])


def test_ctrl_c_waits_until_all_files_are_in_place(tmp_path, monkeypatch):
    replace = Path.replace
    monkeypatch.setattr(
        Path, "replace", lambda *paths: (replace(*paths), signal.raise_signal(signal.SIGINT))
    )
    with pytest.raises(KeyboardInterrupt):
        write_files({tmp_path / "a": b"1", tmp_path / "b": b"2"}, force=False)
    assert contents(tmp_path) == {"a": b"1", "b": b"2"}


def test_a_file_that_appears_meanwhile_is_not_replaced(tmp_path):
    with pytest.raises(FileExistsError), Outputs() as outputs:
        for name in "ab":
            outputs.write(tmp_path / name, b"ours", replace=False)
        (tmp_path / "b").write_bytes(b"theirs")
    assert contents(tmp_path) == {"b": b"theirs"}


def test_a_secret_is_never_readable_by_others(tmp_path):
    with Outputs() as outputs:
        outputs.write(tmp_path / "key", b"secret", mode=OWNER_ONLY, replace=False)
        (staged,) = tmp_path.iterdir()
        assert stat.S_IMODE(staged.stat().st_mode) == OWNER_ONLY
    assert stat.S_IMODE((tmp_path / "key").stat().st_mode) == OWNER_ONLY


def test_links_and_modes_stay(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch()
    target.chmod(0o660)
    link.symlink_to(target)
    write_file(link, b"new")
    assert link.is_symlink()
    assert (target.read_bytes(), stat.S_IMODE(target.stat().st_mode)) == (b"new", 0o660)


def test_a_pipe_is_written_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_file(tmp_path / "pipe", b"through")
    assert os.read(reader, 100) == b"through"
    os.close(reader)


def test_a_folder_in_the_way_stops_all(tmp_path):
    (tmp_path / "b").mkdir()
    with pytest.raises(IsADirectoryError):
        write_files({tmp_path / "a": b"1", tmp_path / "b": b"2"}, force=True)
    assert contents(tmp_path) == {"b": False}
