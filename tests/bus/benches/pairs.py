"""Ordered pairs of operations under random stalls: all of them, or as many as +pairs says."""

import cocotb
from cocotb.triggers import with_timeout

from bus.host import CYCLE_NS, connect
from bus.programs import dependent_pair, ordered_pairs


@cocotb.test
async def ordered_pairs_of_operations(dut):
    host = await connect(dut)
    pairs = ordered_pairs(host.config)
    for pair in host.rng.sample(pairs, int(cocotb.plusargs.get("pairs", len(pairs)))):
        program = dependent_pair(host.rng, host.config, *pair, logn=host.rng.randint(1, 3))
        cocotb.log.info("%s", program.commands)
        await with_timeout(host.play(program), 5000 * CYCLE_NS, "ns")
