"""A key that `expand` left in open memory ends with any write to its words, and with no other."""

import numpy as np
import pytest

from signer import reference
from signer.blocks import MESSAGE, keys, perform, run, signature_by_reference
from tercel import Command, Operation
from tercel.block import Block
from tercel.operations import COMMANDS, FIRST_ON_BYTES
from tercel.signer.layout import B00, CONTEXT_WORDS, SCRATCH

PRIVATE, POINT, SEED = reference.key(1)[0], np.array([1, 2]), bytes(32)
# No key of degree 2 lies here, so a refusal cannot come from damage.
UNUSED = B00 + 256
# Those that have no address of their own to write to.
FIXED = {"zeroize", "complete", "expand", "sign_tree", "sign_dyn", "verify"}


def signs_after(host, work):
    host.expand(*PRIVATE)
    work(host.core)
    try:
        s2 = host.sign_tree(POINT, SEED)
    except ValueError as error:
        assert "no key of degree 2 is expanded" in str(error)
        return False
    assert s2.tolist() == reference.sign(True, PRIVATE, POINT, SEED).s2.tolist()
    return True


def running(command):
    def work(core):
        assert run(core, command) == "ok", command

    return work


@pytest.mark.parametrize(
    ("start", "count", "ends"),
    [(B00 - 1, 1, False), (B00 - 1, 2, True), (UNUSED, 1, True), (SCRATCH - 1, 1, True)],
)
def test_a_write_through_the_window_even_of_the_same_words(host, start, count, ends):
    assert signs_after(host, lambda core: core.write(start, core.read(start, count))) != ends


def written_fields(operation):
    if operation == Operation.SQUEEZE:
        return {"dst", "a"}
    return {operand.field for operand in COMMANDS[operation].outputs} or {"dst"}


@pytest.mark.parametrize(
    "operation",
    [code for code in Operation if code < FIRST_ON_BYTES and code.name.lower() not in FIXED],
    ids=lambda code: code.name,
)
def test_each_operand_of_each_command(host, operation):
    offsets, written = {"dst": 0, "a": 16, "b": 32}, written_fields(operation)
    if operation in (Operation.ABSORB, Operation.SQUEEZE):
        del offsets["b"]

    def with_in_the_key(fields):
        places = {name: (UNUSED if name in fields else 512) + x for name, x in offsets.items()}
        return running(Command(operation, 2, **{"b": 1, **places}))

    assert signs_after(host, with_in_the_key(offsets.keys() - written))
    for field in written:
        assert not signs_after(host, with_in_the_key({field})), field


@pytest.mark.parametrize(
    "reaching",
    [
        lambda words: Command(Operation.COPY, 1, B00 - 2, count=2 + words),
        lambda words: Command(Operation.SQRT, 1, B00 - 2, count=2 + words),
        lambda words: Command(Operation.SQUEEZE, dst=B00 - 2, a=512, b=32 + words),
        lambda words: Command(Operation.FLIP, dst=B00 - CONTEXT_WORDS + words),
    ],
    ids=["copy", "sqrt", "squeeze", "flip"],
)
def test_only_the_last_word_of_a_result_reaches_the_key(host, reaching):
    assert signs_after(host, running(reaching(0)))
    assert not signs_after(host, running(reaching(1)))


def test_a_write_that_is_queued_just_before_the_signing(host):
    host.expand(*PRIVATE)
    host.sign_tree(POINT, SEED)
    host.core.run(Command(Operation.COPY, 1, UNUSED), Command(Operation.SIGN_TREE, 1))
    assert host.core.error.name == "BAD_KEY"


def test_refused_commands_and_verifying_leave_it(host):
    def work(core):
        assert run(core, Command(Operation.COPY, 2, UNUSED + 1)) == "bad_address"
        assert Block(core).verify(keys(9).public_key, [MESSAGE], signature_by_reference(9))
        assert host.complete(*PRIVATE[:3]).tolist() == PRIVATE[3].tolist()

    assert signs_after(host, work)


@pytest.mark.parametrize("operation", [Operation.ADD_ENTROPY, Operation.LOAD_KEY])
def test_closing_the_seal_does_not_make_it_a_sealed_key(host, operation):
    host.expand(*PRIVATE)
    perform(host.core, operation, SEED)
    assert perform(host.core, Operation.BEGIN_SIGN) == "bad_key no_key"
    assert perform(host.core, Operation.SIGN_TREE, logn=1) == "bad_key sealed"
