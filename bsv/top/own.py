"""Make a configuration of your own, which the other commands then know by its name.

A parameter that is left out keeps its value from the last time, or else has that of `standard`.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from bsv.compiler import verilog
from tercel import configs
from tercel.configs import CONFIGS, DEFAULT_CONFIG, Config


def make(config: Config, work: Path = verilog.WORK) -> Path:
    """Compile it into its folder. If that fails, an earlier one of the same name stays."""
    folder = configs.own_directory() / config.name
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder.parent) as scratch:
        fresh = Path(scratch, config.name)
        verilog.generate(work, fresh, own=config)
        (fresh / configs.OWN_FILE).write_text(config.toml())
        if folder.exists():
            shutil.rmtree(folder)
        return fresh.rename(folder)


def _chosen(name: str, given: dict[str, object]) -> Config:
    configs.check_own_name(name)
    if name in configs.own_names():
        # Given in full, a configuration replaces even one whose file is damaged.
        earlier = {} if None not in given.values() else configs.resolve(name).parameters()
    elif (folder := configs.own_directory() / name).exists():
        raise ValueError(f"{folder} is in the way, and holds no configuration")
    else:
        earlier = CONFIGS[DEFAULT_CONFIG].parameters()
    return configs.own_config(name, earlier | {k: v for k, v in given.items() if v is not None})


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m bsv.top.own", description=__doc__)
    parser.add_argument("name", help="small letters, digits and _")
    parser.add_argument("--pes", type=int, help="1, 2, 4 or 8")
    parser.add_argument("--memory-kib", type=int, help="a power of two from 8 to 512")
    parser.add_argument("--operations", help="transforms or ring")
    parser.add_argument("--queue-depth", type=int, help="1 to 15")
    given = vars(parser.parse_args(argv))
    try:
        config = _chosen(given.pop("name"), given)
        verilog.require_bsc()
        values = ", ".join(f"{key} = {value}" for key, value in config.parameters().items())
        print(f"Compiling {config.name} with bsc: {values}. This takes minutes.", flush=True)
        folder = make(config)
    except (ValueError, OSError, RuntimeError) as error:
        print(f"make configuration: {error}", file=sys.stderr)
        return 2
    print(f"Its Verilog is in {folder}. Check it with: tercel verify --config {config.name}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
