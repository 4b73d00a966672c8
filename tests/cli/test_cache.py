"""Work is done once, and again if it was stopped or its files are damaged."""

import shutil
import subprocess
import sys

import pytest

from tercel.cache import STAMP, built_in_place, built_once, once

PRODUCT = "deep/product"
DAMAGE = {
    "cut short": lambda folder: (folder / PRODUCT).write_text("who"),
    "changed": lambda folder: (folder / PRODUCT).write_text("whale"),
    "file gone": lambda folder: (folder / PRODUCT).unlink(),
    "folder gone": shutil.rmtree,
    "stamp gone": lambda folder: (folder / STAMP).unlink(),
    "stamp cut short": lambda folder: (folder / STAMP).write_text('{"inputs": "'),
    "stamp of another shape": lambda folder: (folder / STAMP).write_text("[]"),
    "stamp not text": lambda folder: (folder / STAMP).write_bytes(b"\xff\x00\x80"),
}


class Work:
    def __init__(self, kind, folder):
        self.kind, self.folder, self.runs, self.failure = kind, folder, 0, None

    def fill(self, folder):
        self.runs += 1
        (folder / PRODUCT).parent.mkdir(exist_ok=True)
        (folder / PRODUCT).write_text("whole")
        if self.failure:
            raise self.failure

    def __call__(self, *inputs):
        folder = self.folder
        if self.kind is built_once:
            built_once(folder, self.fill)
        elif self.kind is built_in_place:
            built_in_place(folder, inputs, lambda: self.fill(folder))
        else:
            once(folder / STAMP, inputs, lambda: self.fill(folder), [folder / PRODUCT])
        return (folder / PRODUCT).read_text(), self.runs


@pytest.fixture(params=[built_once, built_in_place, once])
def work(request, tmp_path):
    return Work(request.param, tmp_path / "cache" / "thing")


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_built_again(work, damage):
    assert work() == work() == ("whole", 1)
    DAMAGE[damage](work.folder)
    assert work() == work() == ("whole", 2)


@pytest.mark.parametrize("failure", [KeyboardInterrupt, OSError, RuntimeError])
def test_work_that_was_stopped_is_not_done(work, failure):
    work.failure = failure
    with pytest.raises(failure):
        work()
    if work.kind is built_once:
        left = [path.name for path in work.folder.parent.iterdir() if path.is_dir()]
        assert left == (["thing.partial"] if failure is RuntimeError else [])
    work.failure = None
    assert work() == ("whole", 2)


@pytest.mark.parametrize(("kind", "keeps_others"), [(built_in_place, False), (once, True)])
def test_a_step_follows_its_inputs(kind, keeps_others, tmp_path):
    work, source = Work(kind, tmp_path / "step"), tmp_path / "source"
    source.write_text("first")
    assert work(source, "flag")[1] == 1
    (work.folder / "other").touch()
    assert work(source, "flag")[1] == 1
    assert work(source, "another flag")[1] == 2
    assert (work.folder / "other").exists() == keeps_others
    source.write_text("second")
    work.failure = RuntimeError
    with pytest.raises(RuntimeError):
        work(source, "another flag")
    source.write_text("first")
    work.failure = None
    assert work(source, "another flag")[1] == 4


def test_processes_that_start_together_built_in_place(tmp_path):
    script = """if True:
        import sys, time
        from pathlib import Path
        from tercel.cache import built_once

        def build(folder):
            print("built")
            time.sleep(1)
            (folder / "product").write_text("whole")

        print((built_once(Path(sys.argv[1]), build) / "product").read_text())
    """
    folder = tmp_path / "with space" / "thing"
    (tmp_path / "with space" / "thing.partial").mkdir(parents=True)  # Left by a killed build.
    command = [sys.executable, "-c", script, folder]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(3)]
    words = " ".join(process.communicate()[0] for process in processes).split()
    assert sorted(words) == ["built", "whole", "whole", "whole"]
