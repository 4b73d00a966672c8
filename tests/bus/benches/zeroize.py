"""After zeroize, nothing in the whole design depends on the data that it held."""

import random

import cocotb
import numpy as np
from cocotb.triggers import RisingEdge

from bus.hierarchy import snapshot, srams
from bus.host import CYCLE_NS, connect, reset
from bus.programs import operations_of, random_words
from hardware.falcon_work import KEY_PLACES
from signer import reference
from tercel import registers
from tercel.command import Command
from tercel.operations import COMMANDS, Kind, Q, pack
from tercel.registers import Operation
from tercel.signer import layout

LOGN, SIZE = 4, 8
AREAS = {Kind.FLOAT: 0, Kind.ROUNDABLE: 0, Kind.RESIDUE: 2 * SIZE, Kind.INTEGER: 2 * SIZE}
RESULTS = 4 * SIZE


def commands_of(config):
    """Every operation on operands of its own kind, so that secrets reach every unit."""
    for operation in operations_of(config):
        if inputs := COMMANDS[operation].inputs:
            a = AREAS[inputs[0].kind]
            b = RESULTS + SIZE if operation == Operation.SPLIT else a + SIZE
            yield Command(operation, LOGN, dst=RESULTS, a=a, b=b)


async def sign_and_hash(host, secret):
    """The contexts are secret numbers too. The last command leaves one in the Keccak unit."""
    logn = 2
    private, _ = reference.key(logn, secret.getrandbits(32))
    point = [secret.randrange(Q) for _ in private[0]]
    for address, polynomial in zip((*KEY_PLACES, layout.POINT), (*private, point), strict=True):
        await host.store(address, pack(np.array(polynomial, np.int64)))
    await host.submit(Command(Operation.SIGN_DYN, logn))
    await host.submit(Command(Operation.HASHTOPOINT, LOGN, dst=RESULTS, a=layout.HASH_CONTEXT))
    assert not host.model.error
    await host.finish()


async def states_around_zeroize(host, secret):
    """Just before the command, and in the very cycle in which it shows "done"."""
    dut = host.dut
    await reset(dut)
    await host.wait_until_idle()
    # The bus would take thousands of cycles to fill every bank. Valid residues are small, so
    # these mix them with doubles: zeroize itself passes what it reads through the PEs.
    for bank in srams(dut):
        for word in bank.words:
            kind = secret.choice((Kind.FLOAT, Kind.RESIDUE))
            word.value = int.from_bytes(random_words(secret, 1, kind).tobytes(), "little")
    for kind in (Kind.FLOAT, Kind.RESIDUE):
        await host.store(AREAS[kind], random_words(secret, 2 * SIZE, kind))
    await host.submit(*commands_of(host.config))
    await host.finish()
    if host.config.signer:
        await sign_and_hash(host, secret)
    await host.check_memory(RESULTS, SIZE)
    await host.store(RESULTS, random_words(secret, 1))
    # What the master leaves on its own wires is not the core's to clear.
    for port in ("s_axi_wdata", "wb_dat_w", "s_ahb_hwdata"):
        if hasattr(dut, port):
            dut[port].value = 0
    before = await snapshot(dut)

    await host.write_register(registers.INTERRUPT_ENABLE, registers.STATUS_DONE.mask)
    await host.submit(Command(Operation.ZEROIZE))
    await RisingEdge(dut.irq)
    return before, await snapshot(dut)


@cocotb.test(timeout_time=60_000 * CYCLE_NS, timeout_unit="ns")
async def two_secrets_leave_the_same_state(dut):
    host = await connect(dut, stalls=False)
    runs = []
    for seed in (1, 3):  # On the signer, the second takes two attempts to sign.
        # The library's master numbers its bursts, and the window remembers the last numbers.
        for side in (getattr(host.window, name, host.window) for name in ("write_if", "read_if")):
            side.cur_id = 0
        runs.append(await states_around_zeroize(host, random.Random(seed)))
    before, after = (
        {path for path in first if first[path] != second[path]}
        for first, second in zip(*runs, strict=True)
    )

    assert not after, f"{len(after)} signals still depend on the secret: {sorted(after)[:60]}"
    words = [word for bank in srams(dut) if "bank" in bank._name for word in bank.words]
    assert len(words) == (layout.MEMORY_WORDS if host.config.signer else host.config.words)
    # The signer's program keeps a few constants in the memory.
    assert len({word._path for word in words} - before) <= 32 * host.config.signer
    signers = ("divider", "sampler", "keccak") if host.config.signer else ()
    for unit in ("multiplier", "adder", "modular", "operands", "results", *signers):
        assert any(unit in path for path in before), f"the walk saw no secret in any {unit}"
    assert all(word.value == 0 for word in words)
