"""The Yosys steps that take one module from Verilog to cells, its submodules left as they are."""

from dataclasses import dataclass
from pathlib import Path

from asic import SOURCES, equivalence, gating
from asic.arithmetic import map_arithmetic
from asic.design import Design
from asic.netlist import Netlist
from asic.pdk import LIBRARY
from tercel import tools

SRAM_WRAPPER = SOURCES / "tercel_sram.v"

# Sky130's flip-flops have no synchronous reset, and we use none with an enable.
_OPT = "opt -nodffe -nosdff"


@dataclass(frozen=True)
class Recipe:
    """How ABC maps what is left after the trees."""

    name: str
    abc: str
    # ABC enlarges gates on paths longer than this share of the period.
    sizing_share: float


RECIPES = (
    # Restructuring shrinks logic, but may turn an adder's carry tree into a chain.
    Recipe("small", "strash; dc2; dch; amap -m -F 20", 0.75),
    Recipe("balanced", "&get -n; &st; &dch; &nf -R 50; &put", 0.7),
    # ABC sees a path through a tree as several short ones, so here it gets no slack to spend.
    Recipe("as-written", "&get -n; &st; &nf; &put", 0.4),
)


class Mapper:
    """Works in one folder. `liberties` are the standard cells' file, then the macros'."""

    def __init__(self, design: Design, liberties: list[Path], folder: Path) -> None:
        source, *submodules = design.files
        self._module = design.top
        self._gated = design.gated
        self._folder = folder
        self._cells = f'"{liberties[0]}"'
        black_boxes = [f'read_liberty -lib "{path}"' for path in liberties[1:]]
        black_boxes += [f'read_verilog -lib "{path}"' for path in submodules]
        self._read_black_boxes = "\n".join(black_boxes)
        (folder / "cell_models.v").write_text(gating.CELL_MODELS)
        (folder / "flip_flop.v").write_text(gating.FLIP_FLOP_MODEL)
        defines = f"-DSRAM22_SHALLOWEST={design.depths[0]} -DSRAM22_DEEPEST={design.depths[-1]}"
        self._read_rtl = f"""
            {self._read_black_boxes}
            read_verilog -defer {defines} {"" if design.gated else "-DUNGATED"} "{SRAM_WRAPPER}"
            read_verilog "{source}"
            hierarchy -check -top {self._module}
            setattr -set keep 1 w:{gating.CLOCK_NEEDED}
            proc
            flatten
            setundef -zero
            memory -nordff
        """

    def build_trees(self) -> None:
        """The step that all recipes share."""
        script = f"""
            read_verilog -lib cell_models.v
            {self._read_rtl}
            {_OPT} -full
            wreduce
            {"opt -nosdff" if self._gated else _OPT}
            opt_clean -purge
            write_json words.json
        """
        tools.yosys(script, self._folder / "words")
        netlist = Netlist(self._folder / "words.json", self._module)
        map_arithmetic(netlist)
        gating.gate_clocks(netlist)
        if self._gated:
            gating.gate_whole_core(netlist)
        netlist.write(self._folder / "trees.json")

    def map(self, recipe: Recipe, period_ns: float) -> tuple[Path, Netlist]:
        """Return the mapped module as a Verilog file and as a Netlist."""
        stem = self._folder / recipe.name
        target = f"-c -D {round(1000 * period_ns * recipe.sizing_share)}"
        commands = f"{recipe.abc}; topo; buffer -p -c -N 12; upsize {target}; dnsize {target}"
        stem.with_suffix(".abc").write_text(commands.replace("; ", "\n") + "\n")
        stem.with_suffix(".constr").write_text(f"set_driving_cell {LIBRARY}__buf_2\nset_load 8\n")
        script = f"""
            {self._read_black_boxes}
            read_liberty -lib {self._cells}
            read_json trees.json
            dffunmap
            opt_clean
            alumacc
            {_OPT}
            techmap
            {_OPT} -fast
            splitnets
            rename -wire -suffix _reg t:$_DFF_*
            dfflibmap -liberty {self._cells}
            abc -liberty {self._cells} -constr {stem.name}.constr -script {stem.name}.abc
            hilomap -singleton -hicell {LIBRARY}__conb_1 HI -locell {LIBRARY}__conb_1 LO
            opt_clean -purge
            check -assert
            write_json {stem.name}.json
            write_verilog -noattr -noexpr -nohex -nodec -simple-lhs {stem.name}.v
        """
        tools.yosys(script, stem)
        return stem.with_suffix(".v"), Netlist(stem.with_suffix(".json"), self._module)

    def compare_with_rtl(self, verilog: Path) -> equivalence.Comparison:
        """The cells behave as their liberty says. Submodules' pins count as ports."""
        read_netlist = f"""
            {self._read_black_boxes}
            read_liberty -ignore_miss_func {self._cells}
            read_verilog -overwrite cell_models.v
            read_verilog "{verilog}"
            hierarchy -check -top {self._module}
            flatten
        """
        read_rtl = f"read_verilog cell_models.v\n{self._read_rtl}"
        for name, read in (("rtl", read_rtl), ("gates", read_netlist)):
            script = f"""
                {read}
                expose -evert t:* t:$* %d
                techmap
                techmap -map flip_flop.v
                techmap
                aigmap
                setundef -zero -undriven
                opt_clean
                write_aiger -ascii -symbols {name}.aag
            """
            tools.yosys(script, self._folder / name)
        return equivalence.compare(self._folder / "rtl.aag", self._folder / "gates.aag")
