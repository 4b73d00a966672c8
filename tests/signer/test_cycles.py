"""The exact cycles of Falcon's commands, for one key, message and seed."""

import re

import pytest

from tercel import Block, Command, ErrorCause, Operation, Signer
from tercel.cli.bench_calls import calls_table
from tercel.cli.bench_keys import encoded_key, throwaway_key
from tercel.resources import ROOT

ENTROPY, MESSAGE = bytes(range(48)), bytes(32)

ON_BYTES = ("add_entropy", "load_key", "begin_sign", "absorb", "finish_sign")
VERIFYING = ("begin_verify", "absorb", "finish_verify")
# Those of ON_BYTES, then those of VERIFYING.
CYCLES = {
    ("signer", 9): (789, 67679, 368, 74, 46204, 752, 74, 3372),
    ("signer", 10): (789, 139366, 368, 74, 92790, 1342, 74, 6988),
    ("signer512", 9): (530, 142953, 365, 71, 56926, 749, 71, 5222),
    ("verifier", 9): (749, 71, 5541),
    ("verifier", 10): (1339, 71, 11433),
}
# complete, expand, sign_tree and sign_dyn.
CYCLES_ON_POLYNOMIALS = {9: (11884, 51831, 40420, 105464), 10: (23852, 110239, 80549, 220660)}


def counted(core, cycles, call, *arguments):
    result = call(*arguments)
    cycles.append(core.last_cycles)
    return result


@pytest.mark.parametrize(("config", "logn"), CYCLES)
def test_the_commands_on_bytes(request, config, logn):
    core, cycles = request.getfixturevalue(config), []
    signer = Block(core if core.config.signs else request.getfixturevalue("signer"))
    arguments = ([ENTROPY], [encoded_key(logn)], [], [[MESSAGE]], [])
    _, public_key, *_, signature = (
        counted(core, cycles if core.config.signs else [], getattr(signer, name), *given)
        for name, given in zip(ON_BYTES, arguments, strict=True)
    )
    for name, given in zip(VERIFYING, (signature, [MESSAGE], public_key), strict=True):
        verdict = counted(core, cycles, getattr(Block(core), name), given)
    assert verdict
    assert tuple(cycles) == CYCLES[config, logn]


@pytest.mark.parametrize("logn", CYCLES_ON_POLYNOMIALS)
def test_the_commands_on_polynomials(signer, logn):
    host, key, cycles = Signer(signer), throwaway_key(logn), []
    point = host.hash_to_point(MESSAGE, logn)
    key = (*key, counted(signer, cycles, host.complete, *key))
    counted(signer, cycles, host.expand, *key)
    counted(signer, cycles, host.sign_tree, point, ENTROPY)
    counted(signer, cycles, host.sign_dyn, *key, point, ENTROPY[::-1])
    assert tuple(cycles) == CYCLES_ON_POLYNOMIALS[logn]


@pytest.mark.long
@pytest.mark.parametrize("config", ["signer", "signer512", "verifier"])
def test_the_manual_has_the_whole_calls_of_tercel_bench(request, config):
    manual = (ROOT / "docs" / "performance.md").read_text()
    rows = re.findall(rf"^\| `{config}`, (?:load|sign|verify).*", manual, re.M)
    measured = calls_table(request.getfixturevalue(config)).partition("\nwhole call")[2]
    assert re.findall(r"\d+,\d+", "".join(rows)) == re.findall(r"\d+,\d+", measured)


@pytest.mark.parametrize(
    ("command", "cycles"),
    [
        (Command(Operation.LDL, 3, dst=0, a=8, b=8), 150),
        (Command(Operation.SQUEEZE, dst=12, b=1), 99),
        (Command(Operation.HASHTOPOINT, 3, dst=12), 99),
    ],
)
def test_a_refusal_by_the_firmware(signer, command, cycles):
    signer.run(command)
    assert (signer.error, signer.last_cycles) == (ErrorCause.OVERLAP, cycles)
