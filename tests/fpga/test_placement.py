"""The placer must keep the ECP5's rules, and find the shape of a circuit that has one."""

import copy
import random
import re
from collections import defaultdict

import pytest

from fpga.flow import placement

SIDE, CLOCK = 24, 1
OUTPUTS = ("F", "FCO", "Q", "P0", "DOA0")


def add(cells, name, kind, parameters=None, **nets):
    cells[name] = {
        "type": kind,
        "parameters": parameters or {},
        "attributes": {},
        "port_directions": {port: "output" if port in OUTPUTS else "input" for port in nets},
        "connections": {port: [net] for port, net in nets.items()},
    }


def mesh(draw):
    """Registers that each read two neighbours, with a carry chain, a DSP and a RAM at the edge."""
    cells, nets = {}, defaultdict(lambda: CLOCK + 1 + len(nets))
    points = [(x, y) for x in range(SIDE) for y in range(SIDE)]
    for x, y in draw.sample(points, len(points)):
        around = {"A": nets["q", x - 1, y], "B": nets["q", x, y - 1]}
        add(cells, f"lut {x} {y}", "TRELLIS_COMB", F=nets["d", x, y], **around)
        controls = {
            "CE": nets["enable", draw.randrange(3)],
            "LSR": nets["reset", draw.randrange(2)],
        }
        data = {"DI": nets["d", x, y], "Q": nets["q", x, y]}
        add(cells, f"ff {x} {y}", "TRELLIS_FF", CLK=CLOCK, **data, **controls)
    for x in range(SIDE):
        carries = {"FCI": nets["carry", x], "FCO": nets["carry", x + 1]}
        add(cells, f"carry {x}", "TRELLIS_COMB", {"MODE": "CCU2"}, A=nets["q", x, 0], **carries)
    add(cells, "dsp", "MULT18X18D", A0=nets["q", 0, 0], P0=nets["product"])
    add(cells, "ram", "DP16KD", DIA0=nets["product"], DOA0=nets["q", -1, 0])
    return {"cells": cells}


@pytest.fixture(scope="module")
def placed(tmp_path_factory):
    module = mesh(random.Random(1))
    placement.place(module, tmp_path_factory.mktemp("placed") / "a", mhz=50, seed=1)
    return module["cells"]


def site(cell):
    """Column, row, and the slot in the tile."""
    pattern = r"X(\d+)/Y(\d+)/SLICE([A-D])\.(?:K|FF)([01])"
    x, y, part, half = re.fullmatch(pattern, cell["attributes"]["BEL"]).groups()
    return int(x), int(y), 2 * "ABCD".index(part) + int(half)


def test_every_cell_has_a_site_of_its_own_and_of_its_kind(placed):
    sites = {name: cell["attributes"]["BEL"] for name, cell in placed.items()}
    assert len(set(sites.values())) == len(sites)
    assert re.fullmatch(r"X\d+/Y(10|34|58)/MULT18_[0145]", sites.pop("dsp"))
    assert re.fullmatch(r"X\d+/Y(22|46|70|82)/EBR[0-3]", sites.pop("ram"))
    assert not {site(placed[name])[1] for name in sites} & {10, 22, 34, 46, 58, 70, 82}


def test_a_carry_chain_runs_rightwards_from_the_start_of_a_tile(placed):
    x, y, _ = site(placed["carry 0"])
    expected = [(x + bit // 8, y, bit % 8) for bit in range(SIDE)]
    assert [site(placed[f"carry {bit}"]) for bit in range(SIDE)] == expected


def test_flip_flops_stand_by_their_luts_and_share_controls_with_their_neighbours(placed):
    controls = defaultdict(set)
    for name, cell in placed.items():
        if name.startswith("ff"):
            x, y, slot = site(cell)
            assert site(placed[name.replace("ff", "lut")]) == (x, y, slot)
            controls["tile", x, y].add(*cell["connections"]["LSR"])
            controls["slice", x, y, slot // 2].add(*cell["connections"]["CE"])
    assert all(len(nets) == 1 for nets in controls.values())


def test_neighbours_in_a_mesh_end_up_close(placed):
    def gap(a, b):
        (ax, ay, _), (bx, by, _) = site(placed[a]), site(placed[b])
        return abs(ax - bx) + abs(ay - by)

    gaps = [gap(f"ff {x} {y}", f"ff {x + 1} {y}") for x in range(SIDE - 1) for y in range(SIDE)]
    # Packed at random into the smallest square that holds them, they would be 6 tiles apart.
    assert sum(gaps) / len(gaps) < 2


def test_a_seed_always_gives_the_same_placement(placed, tmp_path):
    again = {"cells": copy.deepcopy(placed)}
    for cell in again["cells"].values():
        cell["attributes"].clear()
    placement.place(again, tmp_path / "again", mhz=50, seed=1)
    assert again["cells"] == placed


def test_a_ring_oscillator_is_no_timing_loop(tmp_path):
    module, ring = mesh(random.Random(2)), range(10_000, 10_003)
    for i, net in enumerate(ring):
        add(module["cells"], f"oscillator_{i}", "TRELLIS_COMB", A=ring[i - 1], F=net)
    placement.place(module, tmp_path / "ring", mhz=50, seed=1)
    assert len({site(module["cells"][f"oscillator_{i}"]) for i in range(3)}) == 3
