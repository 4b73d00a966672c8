"""`make soak` and `make soak-signer`: random sessions, until so many commands have run."""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass
from itertools import count

from tqdm import tqdm

from docs.figures import pages, records
from docs.figures.markdown import by_rows
from hardware.sessions import check_session
from tercel import tools
from tercel.configs import CONFIGS
from tercel.resources import top_module

RECORDED_SEED = 1
SEED_LIMIT = 1 << 30


@dataclass(frozen=True)
class Plan:
    target: str
    recorded_commands: int
    session_commands: int
    # In percent, for each configuration and bus.
    shares: dict


# Larger cores simulate more slowly, and the Wishbone slave is the same for all.
ENGINES = Plan(
    "soak",
    recorded_commands=1_000_000,
    session_commands=2000,
    shares={
        ("compact", "axi"): 35,
        ("standard", "axi"): 45,
        ("wide", "axi"): 15,
        ("compact", "wishbone"): 5,
    },
)
SIGNER = Plan(
    "soak-signer",
    recorded_commands=30_000,
    session_commands=1000,
    shares={("signer", "axi"): 80, ("signer512", "axi"): 6, ("verifier", "axi"): 14},
)


def soak(config, bus, commands, session_commands, first_seed, progress):
    tally, seeds = Counter(), count(first_seed)
    while tally["commands"] < commands:
        session = check_session(CONFIGS[config], bus, next(seeds), session_commands)
        tally += session + Counter({"power-ups": 1})
        progress.update(session["commands"])
    return dict(sorted(tally.items()))


def positive(text):
    if not text.isdecimal() or not 0 < int(text) < SEED_LIMIT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number in 1..{SEED_LIMIT - 1}")
    return int(text)


def main():
    parser = argparse.ArgumentParser(prog="soak", description=__doc__)
    parser.add_argument(
        "--signer", action="store_true", help="the cores with firmware, in place of the others"
    )
    parser.add_argument("--commands", type=positive)
    parser.add_argument("--seed", type=positive, default=RECORDED_SEED, help="of the first session")
    given = parser.parse_args()
    plan = SIGNER if given.signer else ENGINES
    commands = given.commands or plan.recorded_commands
    tops = [top_module(*top) for top in plan.shares]
    result = records.begin(f"make {plan.target}", tops, "verilator")
    result |= {"seed": given.seed, "tops": {}}
    with tqdm(total=commands, unit=" commands", disable=None) as progress:
        for (config, bus), share in plan.shares.items():
            try:
                tally = soak(
                    config, bus, commands * share / 100, plan.session_commands, given.seed, progress
                )
            except AssertionError as failure:
                sys.exit(str(failure))
            result["tops"][top_module(config, bus)] = tally
    print(by_rows("top level", result["tops"]), "None disagreed with the model.", sep="\n\n")
    if (commands, given.seed) == (plan.recorded_commands, RECORDED_SEED):
        pages.publish({plan.target: result})


if __name__ == "__main__":
    sys.exit(tools.exit_status(main))
