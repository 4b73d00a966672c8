"""The parts of the layout flow that need no OpenROAD."""

import itertools
import re
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest

from asic import SOURCES
from asic.layout import __main__ as command
from asic.layout import floorplan, lvs, orfs
from asic.layout.__main__ import main
from asic.layout.flow import STEPS
from asic.layout.signoff import CHECKS, violations_by_rule
from asic.layout.steps import Step, figures_in, reach
from asic.layout.summary import failures
from docs.figures import pages, records, sky130
from tercel.tools import FlowError

MACRO_WIDTH, MACRO_HEIGHT = 416.76, 224.32


@pytest.mark.parametrize(("logic_um2", "banks"), [(240_000, 3), (585_000, 4), (900_000, 4)])
def test_macros_stand_apart_and_leave_the_logic_its_room(logic_um2, banks):
    plan = floorplan.with_macros(logic_um2, 0.4, banks, MACRO_WIDTH, MACRO_HEIGHT)
    assert len({(macro.bank, macro.quarter) for macro in plan.macros}) == 4 * banks
    for a, b in itertools.combinations(plan.macros, 2):
        assert abs(a.x_um - b.x_um) > MACRO_WIDTH or abs(a.y_um - b.y_um) > MACRO_HEIGHT
    for macro in plan.macros:
        assert 0 < macro.x_um < plan.width_um - MACRO_WIDTH
        assert 0 < macro.y_um < plan.height_um - MACRO_HEIGHT
        pins_face_down = macro.orientation in ("R0", "MY")
        if pins_face_down:
            assert macro.y_um >= plan.logic_top_um
        else:
            assert macro.y_um + MACRO_HEIGHT <= plan.logic_bottom_um
    room = (plan.logic_top_um - plan.logic_bottom_um) * plan.width_um
    assert logic_um2 / room == pytest.approx(0.4, rel=0.03)


def every_stage(crowded=False):
    plan = floorplan.with_macros(585_000, 0.4, 4, MACRO_WIDTH, MACRO_HEIGHT)
    return orfs.stages(plan, "../platform", period_ns=8, crowded=crowded)


def test_every_hook_decides_some_step():
    stages = every_stage(crowded=True)
    assert tuple(stages) == STEPS
    assert {hook for stage in stages.values() for hook in stage.hooks()} == {*orfs.HOOKS.iterdir()}


@pytest.mark.parametrize(
    ("crowded", "last_pass", "hook"), [(False, 0, "reroute.tcl"), (True, 7, "lanes.tcl")]
)
def test_only_a_crowded_core_gets_more_passes_and_lanes(tmp_path, crowded, last_pass, hook):
    orfs.write_design(tmp_path, "top", "module top; endmodule", every_stage(crowded))
    config = (tmp_path / orfs.CONFIG).read_text()
    assert re.findall(r"-droute_end_iter (\d+)", config) == [str(last_pass)]
    assert f"PRE_FILLCELL_TCL = $(HOOKS)/{hook}\n" in config


def test_the_hooks_use_none_of_the_routers_commands_for_developers():
    scripts = "".join(path.read_text() for path in (SOURCES / "layout").rglob("*.tcl"))
    assert re.findall(r"drt::\w+|single_step_dr|unidirectional_layer|check_drc", scripts) == []


def test_our_settings_outlast_the_platforms(tmp_path):
    orfs.write_design(tmp_path, "top", "module top; endmodule", every_stage())
    rules = """include $(DESIGN_CONFIG)
export LIB_FILES = the platform's
all: ; @echo $$LIB_FILES; cat $$SYNTH_NETLIST_FILES $$PDN_TCL
"""
    command = ["make", "-s", "-f", "-", f"DESIGN_CONFIG={tmp_path / orfs.CONFIG}"]
    shown = subprocess.run(command, input=rules, capture_output=True, text=True, check=True).stdout
    libraries = [f"{tmp_path}/../platform/{part}-slow.lib" for part in ("cells", "sram")]
    assert shown.splitlines()[0].split() == libraries
    assert "module top" in shown
    assert "define_pdn_grid" in shown


def test_a_folder_that_is_not_orfs_is_named(tmp_path):
    assert f"ORFS={tmp_path} is no checkout" in orfs.Orfs(str(tmp_path)).missing()[-1]
    (tmp_path / "flow" / "scripts").mkdir(parents=True)
    (tmp_path / "flow" / "scripts" / "variables.yaml").touch()
    for folder in (tmp_path, tmp_path / "flow"):
        assert not any("ORFS" in problem for problem in orfs.Orfs(str(folder)).missing())


class Chain:
    """Three steps that note when they run. The one named in `failing` stops half way."""

    def __init__(self, folder):
        self.folder, self.ran, self.failing = folder, [], None

    def reach(self, **settings):
        step = None
        for name in "abc":
            step = Step(name, self._run(name), [settings.get(name, "")], step, [f"{name}.odb"])
        self.ran.clear()
        assert reach(step, self.folder) == {"name": ord("c")}
        return "".join(self.ran)

    def _run(self, name):
        def run():
            self.ran.append(name)
            (self.folder / f"{name}.odb").touch()
            if name == self.failing:
                raise KeyboardInterrupt
            return {"name": ord(name)}

        return run


def test_only_changed_steps_and_those_after_them_run_again(tmp_path):
    chain = Chain(tmp_path)
    assert chain.reach() == "abc"
    assert chain.reach() == ""
    assert chain.reach(b="denser") == "bc"
    (tmp_path / "c.odb").unlink()
    assert chain.reach(b="denser") == "c"


def test_a_stopped_step_is_not_taken_for_its_earlier_run(tmp_path):
    chain = Chain(tmp_path)
    chain.reach()
    chain.failing = "b"
    with pytest.raises(KeyboardInterrupt):
        chain.reach(b="denser")
    chain.failing = None
    assert chain.reach(c="other") == "bc"


def test_checks_side_by_side_take_their_common_step_once(tmp_path):
    ran = []

    def slow():
        ran.append("gds")
        time.sleep(0.1)
        return {}

    common = Step("gds", slow)
    checks = [Step(name, lambda: {"violations": 0}, follows=common) for name in ("drc", "lvs")]
    with ThreadPoolExecutor(2) as pool:
        figures = list(pool.map(reach, checks, [tmp_path] * 2))
    assert (ran, figures) == (["gds"], [{"violations": 0}] * 2)


def test_figures_are_read_from_a_log():
    log = "[INFO] figure not 1\nfigure violations 0\nfigure slack_ns -1.25e-1\n"
    assert figures_in(log) == {"violations": 0, "slack_ns": -0.125}


def test_violations_are_counted_by_rule(tmp_path):
    report = tmp_path / "drc.txt"
    report.write_text("0 0 1 1 Metal3 area (met3.6)\n" * 2 + "1 1 2 2 Metal1 spacing (met1.2)\n")
    assert violations_by_rule(report) == {"Metal3 area (met3.6)": 2, "Metal1 spacing (met1.2)": 1}


INTENDED = """
.subckt nand A B Y
.ends
.subckt inv A Y
.ends
.SUBCKT top p q r
X1 p q n nand
X2 n m inv
X3 m q r nand
.ENDS top
"""
EXTRACTED = """* as Magic writes it: other orders of pins, transistors, and continued lines
.subckt nand Y B A
X0 Y A B nfet w=1
.ends
.subckt inv Y A
.ends
.subckt top r q p
Xa w1 q
+ p nand
Xb w2 w1 inv
Xc r q w2 nand
.ends
"""


@pytest.mark.skipif(not shutil.which("netgen-lvs"), reason="Netgen is not installed")
@pytest.mark.parametrize(
    ("right", "wrong", "mismatches"),
    [("", "", 0), ("r q w2", "r w2 q", 1), ("Xb w2", "Xb w3", 1), ("Xb w2 w1", "Xb w2 q", 1)],
)
def test_lvs_finds_swapped_pins_opens_and_shorts(tmp_path, right, wrong, mismatches):
    (tmp_path / "a.spice").write_text(lvs.black_boxed(EXTRACTED.replace(right, wrong), "top"))
    (tmp_path / "b.spice").write_text(lvs.black_boxed(INTENDED, "top"))
    command = ["netgen-lvs", "-batch", "lvs", "a.spice top", "b.spice top", "nosetup", "out"]
    log = subprocess.run([*command, "-blackbox"], cwd=tmp_path, capture_output=True, text=True)
    assert lvs.verdict(log.stdout)["mismatches"] == mismatches


def test_black_boxes_have_their_pins_in_order_of_name():
    boxed = lvs.black_boxed(EXTRACTED, "top")
    assert ".subckt nand A B Y\n.ends" in boxed
    assert "Xa p q w1 nand" in boxed


def test_a_stray_transistor_is_not_boxed_away():
    with pytest.raises(FlowError, match="not a cell or a macro"):
        lvs.black_boxed(EXTRACTED.replace("Xb w2 w1 inv", "X9 a b c nfet"), "top")


def test_a_log_without_a_verdict_is_no_match():
    with pytest.raises(FlowError, match="compared nothing"):
        lvs.verdict("Reading netlist file layout.spice\n")


def test_everything_missing_is_named_before_any_work(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["--period", "8", "--pdk", str(tmp_path), "all"]) == 2
    message = capsys.readouterr().err
    for name in ("openroad", "klayout", "magic", "netgen-lvs", "sky130A.tech", "128x32m4w8.gds"):
        assert f"{name} is not" in message
    assert "give a checkout of OpenROAD-flow-scripts 26Q2 as ORFS=" in message


def test_every_step_is_a_make_target():
    rules = (SOURCES / "layout" / "rules.mk").read_text().replace("\\\n", "")
    assert rules.splitlines()[0].split()[2:] == [*STEPS, *CHECKS]


@pytest.mark.parametrize("name", [name for name in records.stored() if name.startswith("layout")])
def test_a_layout_of_the_present_verilog_passes_sign_off(name):
    record = records.read(name)
    if records.is_stale(record):
        pytest.skip(f"{name} is of earlier Verilog")
    assert failures(record) == []


LAYOUT, LAYOUT_POWER = sky130.LAYOUTS["compact"], sky130.ROUTED_POWER


def layout_with(violations):
    """A record with so many violations of every kind."""
    result = records.read(LAYOUT)
    result["routing"]["violations"] = result["lvs"]["mismatches"] = violations
    for at in result["timing"].values():
        at |= {f"{k}_violations": violations for k in ("setup", "hold", "slew", "capacitance")}
    counts = dict.fromkeys(("antenna_violations", "metal_inside_macros"), violations)
    return result | counts | {"drc": {"met1.2": violations}}


def test_a_layout_is_recorded_only_if_it_passes(monkeypatch, tmp_path, capsys):
    result, published = layout_with(0), {}
    checks = Mock(power_result=lambda: records.read(LAYOUT_POWER))
    checks.layout.results = tmp_path
    checks.layout.folder, checks.layout.design.top = tmp_path, result["module"]
    (tmp_path / "layout.png").write_text("picture")
    monkeypatch.setattr(command, "PICTURE", tmp_path / "published.png")
    monkeypatch.setattr(pages, "publish", published.update)
    monkeypatch.setattr(command, "BUILD", tmp_path)
    monkeypatch.setattr(
        command, "summarise", Mock(side_effect=[result | {"drc": {"a": 1}}, result])
    )
    with pytest.raises(FlowError, match="does not pass sign-off"):
        command._finish(checks, record=True)
    assert not published
    assert not command.PICTURE.exists()
    assert "passes sign-off" not in capsys.readouterr().out
    command._finish(checks, record=True)
    assert "passes sign-off" in capsys.readouterr().out
    assert published == {LAYOUT: result, LAYOUT_POWER: checks.power_result()}
    assert command.PICTURE.read_text() == "picture"


def test_each_kind_of_violation_fails_sign_off():
    assert len(failures(layout_with(1))) == 5 + 3 * 4


@pytest.mark.parametrize("config", ["standard", "signer"])
def test_a_core_without_a_floorplan_is_refused_at_once(config, capsys):
    assert main(["--period", "8", "--config", config, "all"]) == 2
    assert f"mkTercel{config.capitalize()} has no floorplan" in capsys.readouterr().err
