"""The manual stays short, and all that it points to exists."""

import re
import subprocess

import pytest

from tercel.resources import ROOT

MAX_PAGES, MAX_WORDS = 12, 22_000
DOCS = sorted((ROOT / "docs").glob("*.md"))
WRITTEN = [page for page in DOCS if page.name != "registers.md"]
READMES = [ROOT / folder / "README.md" for folder in (".", "examples", "vectors")]
ROOMS = ("asic", "bsv", "docs", "examples", "fpga", "model", "sw", "tests", "vectors")
CODE_BLOCK = re.compile(r"^```.*?^```", re.M | re.S)


def each_of(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def read(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return CODE_BLOCK.sub("", read(page))


def code(page):
    return "\n".join(CODE_BLOCK.findall(read(page)) + re.findall(r"`([^`]+)`", prose(page)))


def links(page):
    targets = re.findall(r'(?:\]\(|src=")([^)"]+)', prose(page))
    return [target for target in targets if "://" not in target]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.fixture(scope="module")
def make_targets():
    command = ["make", "--print-data-base", "--dry-run", "help"]
    rules = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    return set(re.findall(r"^([a-z][a-z0-9-]*):", rules, re.M))


def test_the_manual_is_short():
    assert len(WRITTEN) <= MAX_PAGES
    assert sum(len(read(page).split()) for page in DOCS) < MAX_WORDS


def test_the_readme_leads_to_every_page():
    linked = {ROOT / link.partition("#")[0] for link in links(ROOT / "README.md")}
    assert set(DOCS) - linked == set()


@each_of([*DOCS, *READMES, ROOT / "CHANGELOG.md"])
def test_links_lead_to_files_and_headings(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


@each_of([*DOCS, *READMES])
def test_paths_exist(page):
    named = "\n".join(re.findall(r"`([^`]+)`", prose(page)))
    paths = re.findall(rf"(?<![\w./-])(?:{'|'.join(ROOMS)})/[\w./*-]*", named)
    assert [path for path in paths if not any(ROOT.glob(path))] == []


@each_of([*DOCS, *READMES])
def test_make_targets_exist(page, make_targets):
    calls = re.findall(r"\bmake(?: -j\d*)?((?: [a-z][a-z0-9-]*(?![\w=-]))+)", code(page))
    assert set(" ".join(calls).split()) - make_targets == set()


def test_the_code_points_to_pages_that_exist():
    sources = [
        path
        for room in ROOMS
        for path in (ROOT / room).rglob("*")
        if path.suffix in {".bsv", ".c", ".h", ".in", ".mk", ".py", ".sv", ".svh", ".tcl"}
    ]
    mentions = [
        (path, page) for path in sources for page in re.findall(r"docs/[\w-]+\.md", read(path))
    ]
    assert [(path, page) for path, page in mentions if not (ROOT / page).exists()] == []
