"""`make soak`: random sessions in every configuration, until so many commands have run."""

import argparse
import sys
from collections import Counter
from itertools import count

from tqdm import tqdm

from hardware.sessions import check_session
from tercel.configs import CONFIGS
from tercel.resources import top_module
from verification import records

RECORDED_COMMANDS, RECORDED_SEED = 1_000_000, 1
SESSION_COMMANDS = 2000
SEED_LIMIT = 1 << 30

# In percent. Larger cores simulate more slowly, and the Wishbone slave is the same for all.
SHARES = {
    ("compact", "axi"): 35,
    ("standard", "axi"): 45,
    ("wide", "axi"): 15,
    ("compact", "wishbone"): 5,
}


def soak(config, bus, commands, first_seed, progress):
    tally, seeds = Counter(), count(first_seed)
    while tally["commands"] < commands:
        session = check_session(CONFIGS[config], bus, next(seeds), SESSION_COMMANDS)
        tally += session + Counter({"power-ups": 1})
        progress.update(session["commands"])
    return dict(sorted(tally.items()))


def positive(text):
    if not text.isdecimal() or not 0 < int(text) < SEED_LIMIT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number in 1..{SEED_LIMIT - 1}")
    return int(text)


def main():
    parser = argparse.ArgumentParser(prog="soak", description=__doc__)
    parser.add_argument("--commands", type=positive, default=RECORDED_COMMANDS)
    parser.add_argument("--seed", type=positive, default=RECORDED_SEED, help="of the first session")
    given = parser.parse_args()
    tops = [top_module(*top) for top in SHARES]
    result = records.stamp(tops, "verilator") | {"seed": given.seed, "tops": {}}
    with tqdm(total=given.commands, unit=" commands", disable=None) as progress:
        for (config, bus), share in SHARES.items():
            try:
                tally = soak(config, bus, given.commands * share / 100, given.seed, progress)
            except AssertionError as failure:
                sys.exit(str(failure))
            result["tops"][top_module(config, bus)] = tally
    records.report(
        "soak", result, keep=(given.commands, given.seed) == (RECORDED_COMMANDS, RECORDED_SEED)
    )


if __name__ == "__main__":
    main()
