"""The gate-level simulator: against Icarus, and on small netlists that OpenSTA has timed."""

import random
import subprocess

import pytest

from asic.design import MACROS
from asic.pdk import CLOCK_GATE, LIBRARY, Pdk, liberty_name
from asic.power.annotation import annotate, without_glitches
from asic.power.blocks import blocks
from asic.power.cells import CellType, Kind, read_cells, truth_table
from asic.power.circuit import Circuit, TimedNetlist
from asic.power.opensta import Analysis
from asic.power.sdf import Timing, Wire, read_sdf
from asic.power.simulator import GateSimulator
from tercel.tools import FlowError

FUNCTIONS = {"xor": "A^B^C", "majority": "A&B | A&C | B&C", "aoi": "!(A&B | C)"}


def test_toggles_equal_those_of_icarus(tmp_path):
    """Deep random logic, full of glitches. Long delays keep events from tying in time."""
    rng, period, gates = random.Random(5), 2_000_000, 60
    stimulus = [rng.getrandbits(8) for _ in range(40)]
    inputs = [f"x[{i}]" for i in range(8)]
    timing, instances, nets, verilog = Timing(), {}, {name: name for name in inputs}, ""
    for g in range(gates):
        name, fall, rise = f"g{g}", *rng.sample(range(5000, 60_000), 2)
        instances[name] = rng.choice(list(FUNCTIONS))
        sources = dict(zip("ABC", rng.sample(list(nets)[-14:], 3), strict=True))
        for pin, source in sources.items():
            timing.wires[f"{name}/{pin}"] = Wire(source, (0, 0))
            timing.arcs[name, pin, "Y"] = [fall, rise] * 2
        function = FUNCTIONS[instances[name]].translate(
            {ord(p): nets[s] for p, s in sources.items()}
        )
        nets[f"{name}/Y"] = name
        verilog += f"wire {name}; assign #({rise}, {fall}) {name} = {function};\n"
        verilog += f"always @({name}) toggles[{g}] = toggles[{g}] + 1;\n"
    (tmp_path / "bench.v").write_text(f"""
        module bench; reg [7:0] x = 0; integer toggles [0:{gates}], g; {verilog}
          initial begin
            #{period} for (g = 0; g < {gates}; g = g + 1) toggles[g] = 0;
            {" ".join(f"x = {x}; #{period};" for x in stimulus)}
            for (g = 0; g < {gates}; g = g + 1) $display(toggles[g]);
          end
        endmodule""")
    subprocess.run(["iverilog", "bench.v"], cwd=tmp_path, check=True)
    icarus = subprocess.run(["vvp", "a.out"], cwd=tmp_path, check=True, capture_output=True)

    cells = {name: CellType(Kind.LOGIC, tuple("ABC"), {"Y": f}) for name, f in FUNCTIONS.items()}
    circuit = Circuit(TimedNetlist(period, True, ["CLK", *inputs], instances, cells, timing))
    simulator = GateSimulator(circuit)
    simulator.cycle()
    start = simulator.activity()
    for x in stimulus:
        simulator.cycle(x=x)
    activity = simulator.activity() - start
    outputs = [circuit.nodes[f"{name}/Y"] for name in instances]
    assert activity.toggles[outputs].tolist() == list(map(int, icarus.stdout.split()))
    assert activity.toggles[outputs].sum() > 1.5 * activity.settled_toggles[outputs].sum()


@pytest.mark.parametrize(
    ("function", "table"),
    [("(A&!B) | (!A&B)", 0b0110), ("A*B+0", 0b1000), ("A&A^B", 0b0010), ("1", 0b1111)],
)
def test_functions_follow_the_liberty_format(function, table):
    assert truth_table(function, "AB") == table


@pytest.mark.parametrize("function", ["A B", "A&C", "A'", ""])
def test_a_function_is_never_guessed(function):
    with pytest.raises(FlowError, match="cannot read the liberty function"):
        truth_table(function, "AB")


def test_a_cell_without_a_model_is_refused():
    cells = read_cells("""cell (latch) { latch (IQ, IQN) { enable : "G"; }
        pin (G) { direction : input; } pin (Q) { direction : output; function : "IQ"; } }""")
    with pytest.raises(FlowError, match="u is a latch, which the simulator has no model of"):
        Circuit(TimedNetlist(1000, True, ["CLK"], {"u": "latch"}, cells, Timing()))


@pytest.mark.parametrize(("port", "message"), [("x", "wider than 64 bits"), ("y", "no port y")])
def test_a_port_that_cannot_be_driven_is_named(port, message):
    inputs = ["CLK", *(f"x[{i}]" for i in range(65))]
    simulator = GateSimulator(Circuit(TimedNetlist(1000, True, inputs, {}, {}, Timing())))
    with pytest.raises(FlowError, match=message):
        simulator.cycle(**{port: 1})


def test_sdf_gives_each_edge_its_own_delay():
    timing = read_sdf(r"""
        (INTERCONNECT a\[1\] pe\/u/A (0.001::0.002) (0.003::0.004))
        (INSTANCE pe\/u)
        (COND positive_unate
         (IOPATH A X (0.110::0.120) (0.210::0.220)))
        (COND negative_unate
         (IOPATH A X (0.330::0.330) (0.440::0.440)))
        (SETUP (posedge D) (posedge CLK) (0.050::0.050))
        (SETUP (negedge D) (posedge CLK) (0.100::0.100))
    """)
    assert timing.wires == {"pe/u/A": Wire("a[1]", (4, 2))}
    assert timing.arcs == {("pe/u", "A", "X"): [220, 330, 440, 120]}
    assert timing.setups == {"pe/u/D": (100, 50)}


@pytest.fixture
def timed(needs_sta, pdk, tmp_path):
    def time(verilog, period_ns=4.0, pdk=pdk):
        analysis = Analysis(pdk, [MACROS[7]], tmp_path / "work", program="sta")
        analysis.use_netlist("mkTercelToy", verilog.replace("$", f"{LIBRARY}__"), period_ns)
        return analysis.timed_netlist()

    return time


# From one flip-flop to the next through four gates, of 0.1 ns each. One of them glitches.
PE = f"""
module mkToyPE(CLK, enable, d, q);
  input CLK, enable, d;
  output q;
  {CLOCK_GATE} gate(.CLK(CLK), .GATE(enable), .GCLK(gated));
  $dfxtp_1 first(.CLK(gated), .D(d), .Q(a));
  $inv_2 i1(.A(a), .Y(b));
  $inv_2 i2(.A(b), .Y(c));
  $inv_2 i3(.A(c), .Y(e));
  $inv_2 i4(.A(e), .Y(f));
  $xor2_1 glitch(.A(a), .B(c), .X(g));
  $dfxtp_1 second(.CLK(gated), .D(f), .Q(q));
endmodule
"""
TOP = """
module mkTercelToy(CLK, enable, d, q, r);
  input CLK, enable, d;
  output q, r;
  mkToyPE pe(.CLK(CLK), .enable(enable), .d(d), .q(inner));
  $buf_2 added(.A(inner), .X(q));
  $nand2_1 own(.A(inner), .B(d), .Y(r));
endmodule
"""
BITS = [random.Random(i).getrandbits(1) for i in range(40)]


def shift(simulator, enable=1):
    outputs = []
    for bit in BITS:
        simulator.cycle(d=bit, enable=enable)
        outputs.append(simulator["q"])
    return outputs


@pytest.mark.parametrize(("period_ns", "works"), [(0.52, True), (0.48, False)])
def test_a_clock_that_is_too_fast_gives_wrong_results(timed, period_ns, works):
    outputs = shift(GateSimulator(Circuit(timed(PE + TOP, period_ns))))
    assert (outputs[2:] == BITS[:-2]) == works


def test_gated_clocks_and_glitches_are_counted(timed):
    circuit = Circuit(timed(PE + TOP))
    simulator = GateSimulator(circuit)
    shift(simulator)
    simulator.cycle(enable=0)
    start = simulator.activity()
    shift(simulator)
    assert len(set(shift(simulator, enable=0))) == 1
    activity = simulator.activity() - start
    pins = annotate(circuit, activity)
    assert pins["CLK"] == pytest.approx((2 / 4e-9, 0.5))
    assert pins["pe/first/CLK"] == pytest.approx((1 / 4e-9, 0.25))
    assert pins["pe/glitch/X"].density == 2 * pins["pe/first/Q"].density > 0
    settled = annotate(circuit, without_glitches(circuit, activity))
    assert settled["pe/glitch/X"].density == 0
    assert all(settled[pin] == pins[pin] for pin in ("pe/first/CLK", "pe/first/Q"))


def test_flip_flops_start_at_random(timed):
    circuit = Circuit(timed(PE + TOP))
    assert {GateSimulator(circuit, seed)["q"] for seed in range(16)} == {0, 1}


def test_openstas_arcs_keep_their_sense(timed, pdk, pdk_folder):
    liberty = pdk.text(liberty_name())
    one_sense = 'related_pin : "B"; timing_sense : negative_unate;'
    (pdk_folder / liberty_name()).write_text(liberty.replace('related_pin : "B";', one_sense))
    arcs = timed(PE + TOP, pdk=Pdk(str(pdk_folder))).timing.arcs
    assert arcs["own", "B", "Y"] == [0, 100, 100, 0]


def test_cells_go_to_their_blocks(timed, make_design):
    owners = blocks(make_design(mkTercelToy=TOP, mkToyPE=PE), timed(PE + TOP))
    expected = {"pe/gate": "clock", "pe/first": "rest of PE", "added": "rest of PE", "own": "bus"}
    assert expected.items() <= owners.items()


def test_an_open_input_is_refused(timed):
    with pytest.raises(FlowError, match="nothing drives own/B"):
        Circuit(timed(PE + TOP.replace(".B(d)", ".B(open)")))


BANK = f"""
module mkTercelToy(CLK, ce, we, addr, wmask, din, dout);
  input CLK, ce, we;
  input [6:0] addr;
  input [3:0] wmask;
  input [31:0] din;
  output [31:0] dout;
  $conb_1 tie(.HI(high));
  {CLOCK_GATE} gate(.CLK(CLK), .GATE(ce), .GCLK(gated));
  {MACROS[7]} macro(.clk(gated), .rstb(high), .ce(ce), .we(we), .addr(addr), .wmask(wmask),
    .din(din), .dout(dout));
endmodule
"""


def test_a_macro_keeps_sram22s_protocol(timed):
    circuit = Circuit(timed(BANK))
    simulator, rng = GateSimulator(circuit), random.Random(1)
    words = [rng.getrandbits(32) for _ in range(128)]
    for address, word in enumerate(words):
        simulator.cycle(ce=1, we=1, wmask=15, addr=address, din=word)
    expected, reads, writes = None, 0, len(words)
    for _ in range(1000):
        ce, we, address, mask, data = (rng.getrandbits(bits) for bits in (1, 1, 7, 4, 32))
        simulator.cycle(ce=ce, we=we, addr=address, wmask=mask, din=data)
        assert expected in (None, simulator["dout"])
        if ce and we:
            lanes = sum(0xFF << 8 * i for i in range(4) if mask >> i & 1)
            words[address] = words[address] & ~lanes | data & lanes
            writes += 1
        elif ce:
            expected, reads = words[address], reads + 1
    simulator.cycle(ce=0)
    pins = annotate(circuit, simulator.activity())
    assert (pins["macro/ce"].duty, pins["macro/we"].duty) == (1, writes / (reads + writes))
