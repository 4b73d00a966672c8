"""The layout's scripts in their own tools, on small circuits. They need Sky130's files."""

import os

import pytest

from asic.design import MACROS
from asic.layout import platform
from asic.layout.flow import SCRIPTS
from asic.layout.signoff import violations_by_rule
from asic.layout.steps import figures_in
from asic.pdk import LIBRARY, Pdk
from tercel import tools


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


def with_size_plan(folder, cells, commands):
    """Runs Tcl on a circuit from `a` to `y`, and returns the log."""
    files = unpacked_for("openroad", folder, [MACROS[7]])
    (folder / "top.v").write_text(f"module top(a, y); input a; output y; {cells} endmodule\n")
    (folder / "size.tcl").write_text(f"""
        source {{{SCRIPTS}/common.tcl}}
        source {{{SCRIPTS}/size-plan.tcl}}
        read_libraries typical
        foreach part {{technology cells sram}} {{ read_lef $platform/$part.lef }}
        read_verilog top.v
        link_design top
        {commands}
    """)
    command = ["openroad", "-no_init", "-no_splash", "-exit", "size.tcl"]
    return tools.run(*command, log=folder / "size.log", variables={"PLATFORM": files, "THREADS": 1})


@pytest.mark.parametrize(
    ("load_pf", "period_ns", "stronger"),
    [(0.1, 5, ""), (0.1, 0.6, f"last {LIBRARY}__inv_2"), (0.2, 5, f"last {LIBRARY}__inv_2")],
    ids=["in time", "late", "overloaded"],
)
def test_only_a_cell_that_is_too_weak_is_strengthened(tmp_path, load_pf, period_ns, stronger):
    chain = f"{LIBRARY}__inv_1 first (.A(a), .Y(n)); {LIBRARY}__inv_1 last (.A(n), .Y(y));"
    commands = f"""
        create_clock -name CLK -period {period_ns}
        set_input_delay 0 -clock CLK a
        set_output_delay 0 -clock CLK y
        set_load {load_pf} y
        relieve_overloads
        gain_slack 0.08
        puts "stronger <$stronger>"
        figure slack_ns [sta::worst_slack -max]
    """
    log = with_size_plan(tmp_path, chain, commands)
    assert f"stronger <{stronger}>" in log
    assert figures_in(log)["slack_ns"] >= 0.08


def test_macros_stay_and_no_cell_grows_into_a_banned_one(tmp_path):
    kinds = ("buf_4", "a21oi_2", "o21ai_0", "a21oi_4", "buf_8", "fa_1")
    cells = "".join(f"{LIBRARY}__{kind} {kind} ();" for kind in kinds) + f"{MACROS[7]} ram ();"
    commands = """
        set growing [lmap one [[block] getInsts] {
            if {[doubled $one] eq ""} continue
            string map [list [cell ""] ""] [[doubled $one] getName]
        }]
        puts "growing <[lsort $growing]>"
    """
    assert "growing <a21oi_4 buf_8 o21ai_1>" in with_size_plan(tmp_path, cells, commands)
