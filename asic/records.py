"""The committed results in asic/results/, and the tables of docs/asic.md that show them."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from asic import tables, tools
from asic.summary import Result
from tercel import resources
from tercel.configs import CONFIGS

FOLDER = tools.SCRIPTS / "results"
PAGE = resources.ROOT / "docs" / "asic.md"
SYNTHESISED = ("mkTransformPE", "mkRingPE", *map(resources.top_module, CONFIGS))


def write(result: Result, folder: Path) -> Path:
    path = folder / f"{result['kind']}-{result['module']}.json"
    tools.write_whole(path, json.dumps(result, indent=2) + "\n")
    return path


def read(kind: str, module: str) -> Result:
    return dict(json.loads((FOLDER / f"{kind}-{module}.json").read_text()))


def fill(page: Path, sections: Mapping[str, str]) -> str:
    """A page's text, with what stands between each pair of markers made anew."""
    return re.sub(
        r"<!-- table: ([\w-]+) -->.*?<!-- end -->",
        lambda match: f"<!-- table: {match[1]} -->\n{sections[match[1]]}\n<!-- end -->",
        page.read_text(),
        flags=re.DOTALL,
    )


def stamp(results: list[Result]) -> str:
    """What the results were measured with."""
    stamps = {
        ", ".join(f"{tool} {version}" for tool, version in result["tools"].items())
        + f", for a period of {result['target_period_ns']:g} ns."
        for result in results
    }
    return "\n".join(f"With {line}" for line in sorted(stamps))


def page() -> str:
    syntheses = [read("synthesis", module) for module in SYNTHESISED]
    sections = {"totals": f"{tables.totals(syntheses)}\n\n{stamp(syntheses)}"}
    sections |= {result["module"]: tables.blocks(result) for result in syntheses}
    return fill(PAGE, sections)
