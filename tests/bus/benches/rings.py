"""Each operation in the rings of ML-KEM and ML-DSA, from a power-up with every register at X."""

import cocotb
from cocotb.triggers import with_timeout

from bus.host import CYCLE_NS, connect
from bus.programs import single
from tercel.operations import ML_DSA, ML_KEM, OPERATIONS


@cocotb.test
async def each_operation_in_each_ring(dut):
    host = await connect(dut)
    for ring in (ML_KEM, ML_DSA):
        for signature in OPERATIONS.values():
            if signature.takes_ring:
                program = single(host.rng, signature.code, logn=8, ring=ring.name)
                await with_timeout(host.play(program), 20_000 * CYCLE_NS, "ns")
