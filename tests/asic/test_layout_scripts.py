"""The layout's scripts in their own tools, on small circuits. They need Sky130's files."""

import os
import re

import pytest

from asic.layout import platform
from asic.layout.orfs import HOOKS, SDC
from asic.layout.signoff import SCRIPTS, violations_by_rule
from asic.layout.steps import figures_in
from asic.pdk import LIBRARY, Pdk
from tercel import tools

MACRO = "sram22_128x32m4w8"


def unpacked_for(program, folder, macros=()):
    pdk = Pdk(os.environ.get("PDK", ""))
    if problems := tools.missing(program) + platform.missing(pdk, macros):
        pytest.skip(problems[0])
    return platform.unpack(pdk, macros, folder)


# More than 500 errors are explained in another way than a few.
@pytest.mark.parametrize("narrow_wires", [0, 2, 501])
def test_drc_names_the_rule_that_each_narrow_wire_breaks(tmp_path, narrow_wires):
    technology = unpacked_for("magic", tmp_path) / "magic.tech"
    command = ["magic", "-dnull", "-noconsole", "-norcfile", "-T", str(technology)]
    widths_um = [0.5] + [0.2] * narrow_wires
    wires = (
        f"box values {2 * n}um 0 {2 * n + width}um 3um; paint metal3"
        for n, width in enumerate(widths_um)
    )
    lines = ["drc off", "load wires", *wires, "gds write boxed.gds", "quit -noprompt\n"]
    (tmp_path / "draw.tcl").write_text("\n".join(lines))
    tools.run(*command, "draw.tcl", log=tmp_path / "draw.log")

    log = tools.run(
        *command, SCRIPTS / "drc.tcl", log=tmp_path / "drc.log", variables={"MODULE": "wires"}
    )
    report = tmp_path / "drc-violations.txt"
    lines = report.read_text().splitlines()
    assert figures_in(log) == {"violations": len(lines)}
    assert {int(float(line.split()[0]) / 2) for line in lines} == set(range(1, narrow_wires + 1))
    assert set(violations_by_rule(report)) <= {"Metal3 width < 0.3um (met3.1)"}


def with_hooks(folder, cells, commands, macros=()):
    """Runs Tcl on a circuit from `a` to `y`, with each cell in the lower left corner."""
    files = unpacked_for("openroad", folder, macros)
    parts = "cells sram" if macros else "cells"
    (folder / "top.v").write_text(f"module top(a, y); input a; output y; {cells} endmodule\n")
    (folder / "test.tcl").write_text(f"""
        foreach hook {{common clusters overloads twin-drivers}} {{
            source [file join {{{HOOKS}}} $hook.tcl]
        }}
        foreach part {{{parts}}} {{ read_liberty [file join {{{files}}} $part-slow.lib] }}
        foreach part {{technology {parts}}} {{ read_lef [file join {{{files}}} $part.lef] }}
        read_verilog top.v
        link_design top
        {commands}
    """)
    command = ["openroad", "-no_init", "-no_splash", "-exit", "test.tcl"]
    return tools.run(*command, log=folder / "test.log")


@pytest.mark.parametrize(
    ("kind", "port", "load_pf", "after"),
    [
        pytest.param("inv_1", "y", 0.02, "inv_1", id="within its limits"),
        pytest.param("inv_1", "y", 0.15, "inv_4", id="grows"),
        pytest.param("inv_1", "y", 0.35, "inv_8", id="grows to the largest"),
        pytest.param("nor2_1", "y", 0.1, "buf_4 nor2_1", id="gets a buffer"),
        pytest.param("nor2_1", "y", 0.4, "buf_8 nor2_1", id="gets a large buffer"),
        pytest.param("inv_1", "a", 0.23, "buf_4 inv_1", id="an input port gets a buffer"),
    ],
)
def test_only_an_overloaded_net_is_relieved(tmp_path, kind, port, load_pf, after):
    commands = f"""
        set_driving_cell -lib_cell [cell buf_2] a
        set_load {load_pf} [get_ports {port}]
        foreach net [overloaded_nets] {{ relieve $net }}
        set kinds [lmap one [[block] getInsts] {{ [$one getMaster] getName }}]
        puts "cells <[string map [list [cell {{}}] {{}}] [lsort $kinds]]>"
        set_load 0 [get_ports a]  ;# The long wire is now behind any buffer at that port.
        figure left [llength [overloaded_nets]]
        figure paths [llength [find_timing_paths -unconstrained -from a -to y]]
    """
    log = with_hooks(tmp_path, f"{LIBRARY}__{kind} last (.A(a), .Y(y));", commands)
    assert f"cells <{after}>" in log
    assert figures_in(log) == {"left": 0, "paths": 1}


def with_reset_drivers(folder, count, commands):
    cells = "".join(f"{LIBRARY}__clkinv_16 driver{n} (.A(a), .Y(y));" for n in range(count))
    return with_hooks(folder, f"{cells} {MACRO} sram (.rstb(y));", commands, [MACRO])


@pytest.mark.parametrize(("drivers", "violations"), [(1, 1), (2, 0)])
def test_it_takes_two_inverters_to_drive_a_macros_reset(tmp_path, drivers, violations):
    commands = "credit_twin_drivers; figure violations [sta::max_slew_violation_count]"
    assert figures_in(with_reset_drivers(tmp_path, drivers, commands)) == {"violations": violations}


def test_the_constraints_find_a_macros_reset(tmp_path):
    with_reset_drivers(tmp_path, 2, f"source {{{HOOKS.with_name(SDC)}}}; write_sdc found.sdc")
    assert re.search(
        r"multicycle_path -hold.*rstb", (tmp_path / "found.sdc").read_text(), re.DOTALL
    )


def test_clusters_hold_every_sink_once_and_are_light(tmp_path):
    commands = """
        expr {srand(1)}
        for {set i 0} {$i < 500} {incr i} {
          lappend sinks [list [expr {int(4e5 * rand())}] [expr {int(1e5 * rand())}] $i]
        }
        set parts [clusters $sinks]
        figure parts [llength $parts]
        figure same [expr {[lsort [concat {*}$parts]] eq [lsort $sinks]}]
        figure heaviest_ff [tcl::mathfunc::max {*}[lmap part $parts { load_ff $part }]]
    """
    found = figures_in(with_hooks(tmp_path, "", commands))
    assert found["same"]
    assert found["heaviest_ff"] <= 130
    assert 8 <= found["parts"] <= 20
