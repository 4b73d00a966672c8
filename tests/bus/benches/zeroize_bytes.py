"""From X at power-up, the commands on bytes answer as the model does, and zeroize leaves no trace.

With +signs the core loads a key and signs. Without, it verifies.
"""

import random

import cocotb
from cocotb.triggers import RisingEdge

from bus.hierarchy import snapshot, srams
from bus.host import CYCLE_NS, connect, reset
from hardware.byte_work import signing, verifying
from tercel import Command, Operation, registers

LOGN = 9


async def run(host, command):
    await host.submit(command)
    await RisingEdge(host.dut.irq)


async def states_around_zeroize(host, number):
    """Just before the command, and in the very cycle in which it shows "done"."""
    dut, secret = host.dut, random.Random(number)
    # The library's master numbers its bursts, and the window remembers the last numbers.
    host.window.write_if.cur_id = host.window.read_if.cur_id = 0
    await host.write_register(registers.INTERRUPT_ENABLE, registers.STATUS_DONE.mask)
    job = signing if "signs" in cocotb.plusargs else verifying
    for call in job(secret, LOGN, number, [secret.randbytes(100)], "padded"):
        address, words = call.mail(host.config)
        if len(words):
            await host.store(address, words)
        await run(host, call.command)
        assert not host.model.error
        assert await host.read_register(registers.RESULT) == host.model.result
        await host.finish()
    # The SRAM's output keeps the last word that was read, so let that hold data.
    await host.check_memory(address, 32)
    # What the master leaves on its own wires is not the core's to clear.
    dut.s_axi_wdata.value = 0
    before = await snapshot(dut)
    await run(host, Command(Operation.ZEROIZE))
    return before, await snapshot(dut)


@cocotb.test(timeout_time=2_000_000 * CYCLE_NS, timeout_unit="ns")
async def two_jobs_leave_the_same_state(dut):
    host = await connect(dut, stalls=False)
    first = await states_around_zeroize(host, 0)
    await reset(dut)
    await host.wait_until_idle()
    host.model.reset()
    runs = zip(first, await states_around_zeroize(host, 1), strict=True)
    before, after = ({path for path in one if one[path] != other[path]} for one, other in runs)

    words = [word for sram in srams(dut) if "engine" in sram._name for word in sram.words]
    assert len(before & {word._path for word in words}) > 100, "the walk saw no data"
    assert all(word.value == 0 for word in words)
    assert not after, f"{len(after)} signals still depend on the data: {sorted(after)[:60]}"
