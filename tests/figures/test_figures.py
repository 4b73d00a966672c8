"""The manual shows what the records say, and says so where they are of earlier Verilog."""

from xml.etree import ElementTree

import pytest

from docs.figures import baseline, pages, parts, published, records
from docs.figures.__main__ import main
from docs.figures.prose import Proofreader
from docs.figures.records import STALE_MARK, Sources
from tercel.configs import CONFIGS
from tercel.resources import ROOT, verilog_stamp

each_page = pytest.mark.parametrize(
    "page", pages.pages(), ids=lambda page: str(page.relative_to(ROOT))
)


def with_stale(*names):
    """The stored records, as they would be if only these were stale."""
    stored = records.stored()
    for name, record in stored.items():
        stamp = "earlier" if name in names else verilog_stamp("mkFloatAdder")
        record["verilog"] = {"mkFloatAdder": stamp}
    return stored


def test_every_block_shows_the_records():
    assert list(pages.outdated()) == [], "run `make tables`"


@each_page
def test_every_marker_opens_a_known_block(page):
    text = page.read_text()
    names = pages.BLOCK.findall(text)
    assert set(names) <= set(pages.BLOCKS)
    assert len(names) == text.count("\n<!-- table:")


@pytest.fixture(scope="module")
def proofreader():
    return Proofreader(records.stored())


@each_page
def test_no_prose_gives_a_stale_figure_without_saying_so(page, proofreader):
    assert list(proofreader.objections(page.read_text())) == []


def test_a_record_is_stale_only_by_the_modules_that_it_measured():
    record = records.begin("make it", ["mkFloatAdder", "mkRingPE"])
    assert not records.is_stale(record)
    assert records.is_stale(record | {"verilog": {"mkGone": ""}})
    record["verilog"]["mkRingPE"] = record["verilog"]["mkFloatAdder"]
    assert records.is_stale(record)


@pytest.mark.parametrize("block", pages.BLOCKS)
def test_a_block_owns_up_to_each_stale_record(block):
    sources = Sources(with_stale())
    present = pages.render(block, sources)
    assert pages.STALE_WORDS not in present
    assert STALE_MARK not in present
    all_stale = pages.render(block, Sources(with_stale(*sources.used)))
    assert all_stale == f"{present}\n\n*Measured on earlier Verilog.*"
    for name in sources.used if len(sources.used) > 1 else ():
        figures, _, note = pages.render(block, Sources(with_stale(name))).rpartition("\n")
        assert STALE_MARK in figures
        assert note == f"*{STALE_MARK} Measured on earlier Verilog.*"


def test_a_ratio_of_old_to_new_is_marked():
    heading = baseline.areas(Sources(with_stale("synthesis-mkTercelCompact"))).splitlines()[0]
    assert heading.replace("|", "").split() == ["`paper`", "`compact`†", "ratio†"]


@pytest.mark.parametrize(
    ("text", "objections"),
    [
        ("It routes at 61.7 MHz.", ["61.7 MHz is stale"]),
        ("It routes at 62\nMHz, and 61 MHz.", ["62\nMHz is stale", "61 MHz is stale"]),
        ("It takes 7,654,321 LUTs.", ["7,654,321 is stale"]),
        ("It takes 7.7 million LUTs.", ["7.7 million is stale"]),
        ("On earlier\nVerilog it routed at 61.7 MHz.", []),
        ("# A\nOf earlier Verilog.\n## B\nAt 61.7 MHz.", ["61.7 MHz is stale"]),
        ("<!-- table: ecp5 -->\nearlier Verilog\n<!-- end -->\n61.7 MHz", ["61.7 MHz is stale"]),
        ("`compact` routes at 91.3 MHz, for a target of 75 MHz.", []),
        ("1 kGE is a thousand gates, to bsc 2025.07.", []),
        ("It routes at 999 MHz.", ["999 MHz is in no record"]),
        ("The published chip runs at 999 MHz. Ours, 998 MHz.", ["998 MHz is in no record"]),
    ],
)
def test_prose_is_held_to_the_records(text, objections):
    stored = {name: r for name, r in with_stale("ecp5-standard").items() if "ecp5-mk" not in name}
    stored["ecp5-standard"] |= {"mhz": 61.7, "luts": 7_654_321}
    stored["ecp5-compact"]["mhz"] = 91.3
    stored["ecp5-system"]["mhz"] = 51
    found = Proofreader(stored).objections(text)
    assert [objection.partition(":")[0] for objection in found] == objections


@pytest.mark.parametrize("stale", [(), ("soak", "xc7-wide")])
def test_make_records_lists_what_is_stale_and_then_fails(stale, monkeypatch, capsys):
    stored = with_stale(*stale)
    monkeypatch.setattr(records, "stored", lambda: stored)
    assert main(["records"]) == bool(stale)
    *lines, _ = capsys.readouterr().out.splitlines()
    commands = ["make fpga-xilinx CONFIG=wide", "make soak"] if stale else []
    assert [line.partition(": ")[2] for line in lines] == commands


def test_make_records_names_a_record_that_was_never_made(monkeypatch, capsys):
    stored = with_stale()
    del stored["ecp5-verifier"]
    monkeypatch.setattr(records, "stored", lambda: stored)
    assert main(["records"]) == 1
    assert "is missing: make fpga-core CONFIG=verifier" in capsys.readouterr().out


@pytest.mark.parametrize("block", ["headline", "synthesis", "ecp5"])
def test_a_configuration_has_its_row_once_it_has_its_record(block):
    stored = with_stale()
    assert all(name in pages.render(block, Sources(stored)).lower() for name in CONFIGS)
    del stored["synthesis-mkTercelVerifier"], stored["ecp5-verifier"]
    assert "verifier" not in pages.render(block, Sources(stored)).lower()


def test_the_sram_is_what_the_macros_hold():
    stored = with_stale()
    stored["synthesis-mkTercelVerifier"] = stored["synthesis-mkTercelCompact"] | {
        "macros": {
            "sram22_128x32m4w8": {"count": 4, "mm2": 0.374},
            "sram22_256x128m4w8": {"count": 1, "mm2": 0.3403},
        }
    }
    heading, *_, verifier = pages.render("headline", Sources(stored)).splitlines()
    cells = dict(
        zip(*(map(str.strip, line.split("|")) for line in (heading, verifier)), strict=True)
    )
    assert (cells["SRAM, KiB"], cells["SRAM, mm²"]) == ("6", "0.7")


def test_the_plot_has_a_label_for_each_point():
    labels = list(ElementTree.parse(pages.PLOT).getroot().itertext())
    for point in records.read("sweep-pes")["points"]:
        assert f"{point['logic_mm2_us']:.1f}" in labels


@pytest.mark.parametrize(
    ("chip", "table_iii"),
    [(published.PLAIN, (0.146, 12.3, 170)), (published.PIPELINED, (0.146, 27.4, 126))],
)
def test_the_normalisation_gives_the_papers_own_figures(chip, table_iii):
    ours = (chip.normalised_area, chip.normalised_power, chip.normalised_energy)
    assert ours == pytest.approx(table_iii, rel=0.005)


def test_a_core_is_normalised_like_the_published_chip():
    power = {"period_ns": 8, "runs": {"fft": {"cycles": 2500, "mw": 200}}}
    stored = with_stale()
    stored["layout-mkTercelCompact"] |= {"die": {"mm2": 3}}
    stored["power-compact-layout"] |= power
    rows = [line.split("|") for line in baseline.chips(Sources(stored)).splitlines()]
    ours = {cells[1].strip(): cells[4].strip() for cells in rows}
    labels = ("µs", "µJ", "normalised area", "normalised energy")
    assert [ours[label] for label in labels] == ["20.0", "4.00", "0.084", "625"]


@pytest.mark.parametrize(
    ("more", "part"),
    [({}, "25F"), ({"dsps": 29}, "45F"), ({"block_rams": 109}, "85F"), ({"luts": 83_641}, "none")],
)
def test_the_scarcest_resource_chooses_the_part(more, part):
    assert parts.smallest(parts.ECP5, parts.ECP5["25F"] | more) == part


def test_what_a_part_lacks_is_named():
    part = parts.ECP5["85F"]
    assert parts.shortages(part, part | {"dsps": 157}) == ["157 dsps of 156"]
