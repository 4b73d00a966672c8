"""A toy PDK, so that the flow is tested where Sky130's files are absent."""

import gzip
import json
import shutil

import pytest

from asic.design import MACROS, Design
from asic.pdk import CLOCK_GATE, GATE_EQUIVALENT_UM2, LIBRARY, ROOT_GATE, Pdk, liberty_name

GATE_NS = 0.1
# Name: gate equivalents, inputs, and the function of each output.
GATES = {
    "inv_2": (1, "A", {"Y": "!A"}),
    "buf_2": (1, "A", {"X": "A"}),
    "nand2_1": (1, "A B", {"Y": "!(A&B)"}),
    "nor2_1": (1, "A B", {"Y": "!(A|B)"}),
    "xor2_1": (2, "A B", {"X": "A^B"}),
    "a222oi_1": (3, "A1 A2 B1 B2 C1 C2", {"Y": "!((A1&A2)|(B1&B2)|(C1&C2))"}),
    "fa_1": (5, "A B CIN", {"COUT": "(A&B)|(A&CIN)|(B&CIN)", "SUM": "A^B^CIN"}),
    "conb_1": (1, "", {"HI": "1", "LO": "0"}),
}


def arc(pin, kind="combinational"):
    tables = "".join(
        f'{name} ("grid") {{ values ("{GATE_NS}, {GATE_NS}", "{GATE_NS}, {GATE_NS}"); }}\n'
        for name in ("cell_rise", "cell_fall", "rise_transition", "fall_transition")
    )
    return f'timing () {{ related_pin : "{pin}"; timing_type : {kind};\n{tables}}}\n'


def pin(name, direction, body=""):
    return f'pin ("{name}") {{ direction : {direction}; capacitance : 0.002; {body}}}\n'


def cell(name, area, body):
    return f'cell ("{name}") {{\narea :  {area};\n{body}}}\n'


def library(name, body):
    thresholds = {"input": 50, "output": 50, "slew_lower": 20, "slew_upper": 80}
    settings = "".join(
        f"{kind}_threshold_pct_{edge} : {percent};\n"
        for kind, percent in thresholds.items()
        for edge in ("rise", "fall")
    )
    return f"""library ("{name}") {{
        delay_model : table_lookup; time_unit : "1ns"; capacitive_load_unit (1, pf);
        pulling_resistance_unit : "1kohm";
        {settings}
        lu_table_template ("grid") {{
            variable_1 : input_net_transition; variable_2 : total_output_net_capacitance;
            index_1 ("0.01, 1"); index_2 ("0.001, 1");
        }}\n{body}}}\n"""


def standard_cells():
    cells = []
    for name, (size, inputs, outputs) in GATES.items():
        arcs = "".join(map(arc, inputs.split()))
        pins = [pin(name, "input") for name in inputs.split()]
        pins += [pin(name, "output", f'function : "{f}"; {arcs}') for name, f in outputs.items()]
        cells.append(cell(f"{LIBRARY}__{name}", size * GATE_EQUIVALENT_UM2, "".join(pins)))
    setup = """timing () { related_pin : "CLK"; timing_type : setup_rising;
        rise_constraint (scalar) { values ("0"); } fall_constraint (scalar) { values ("0"); } }"""
    flip_flop = 'ff ("IQ", "IQN") { clocked_on : "CLK"; next_state : "D"; }\n'
    flip_flop += pin("CLK", "input", "clock : true;") + pin("D", "input", setup)
    flip_flop += pin("Q", "output", 'function : "IQ";' + arc("CLK", "rising_edge"))
    cells.append(cell(f"{LIBRARY}__dfxtp_1", 5 * GATE_EQUIVALENT_UM2, flip_flop))
    gate = pin("CLK", "input", "clock : true;") + pin("GATE", "input", setup)
    gate += pin("GCLK", "output", arc("CLK"))
    cells += [cell(name, 5 * GATE_EQUIVALENT_UM2, gate) for name in (CLOCK_GATE, ROOT_GATE)]
    return library("toy", "".join(cells))


def macro(address_width, bits):
    buses = {"addr": address_width, "wmask": bits // 8, "din": bits, "dout": bits}
    types = "".join(
        f"type ({name}) {{ base_type : array; data_type : bit; bit_width : {width};"
        f" bit_from : {width - 1}; bit_to : 0; downto : true; }}\n"
        for name, width in buses.items()
    )
    pins = "".join(pin(name, "input") for name in ("clk", "rstb", "ce", "we"))
    for name in buses:
        direction = "output" if name == "dout" else "input"
        pins += f"bus ({name}) {{ bus_type : {name}; direction : {direction}; }}\n"
    return library(MACROS[address_width], types + cell(MACROS[address_width], 90000, pins))


@pytest.fixture
def pdk_folder(tmp_path):
    folder = tmp_path / "toy pdk"
    (folder / "timing").mkdir(parents=True)
    (folder / "timing" / f"{liberty_name()}.gz").write_bytes(
        gzip.compress(standard_cells().encode())
    )
    for width, bits in ((7, 32), (8, 128)):
        (folder / liberty_name(MACROS[width])).write_text(macro(width, bits), newline="\r\n")
    return folder


@pytest.fixture
def pdk(pdk_folder):
    return Pdk(str(pdk_folder))


@pytest.fixture
def make_design(tmp_path):
    """Given each module's Verilog, the top's first, makes a Design. Only the top has submodules."""

    def make(**sources):
        folder = tmp_path / "generated"
        folder.mkdir(exist_ok=True)
        for name, text in sources.items():
            (folder / f"{name}.v").write_text(text)
        top, *below = sources
        modules = {top: below} | {name: [] for name in below}
        (folder / "manifest.json").write_text(json.dumps({"modules": modules}))
        return Design(top, folder)

    return make


@pytest.fixture
def needs_sta():
    if not shutil.which("sta"):
        pytest.skip("OpenSTA (sta) is not installed")
