"""A command's encoding, and which commands are refused."""

import numpy as np
import pytest

from bus.programs import FREE_CODE
from tercel.command import Command
from tercel.operations import COMMANDS
from tercel.registers import ErrorCause as Cause
from tercel.registers import Operation as Op


def test_every_operation_code_is_in_the_table():
    assert set(COMMANDS) == set(Op)


def test_register_values():
    command = Command(Op.MERGE, logn=10, dst=0x1234, a=0x5678, b=0x9ABC, count=64)
    assert command.registers() == (0x9ABC_5678, 63 << 26 | 17 << 20 | 10 << 16 | 0x1234)
    assert Command(0).registers() == (0, 0)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("operation", 64),
        ("logn", 16),
        ("dst", -1),
        ("a", 65536),
        ("b", 1.0),
        ("count", 0),
        ("count", 65),
    ],
)
def test_a_value_that_no_register_holds_is_an_error(name, value):
    with pytest.raises(ValueError, match=f"command's {name} must"):
        Command(**{"operation": Op.FFT, name: value})


def test_narrow_numpy_integers_do_not_wrap():
    command = Command(np.uint8(1), np.uint8(10), np.uint16(65024), count=np.uint8(2))
    assert command.operation is Op.FFT
    assert command.check("standard") is Cause.BAD_ADDRESS


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (Command(0, logn=0), Cause.UNKNOWN_OPERATION),
        (Command(FREE_CODE, logn=3), Cause.UNKNOWN_OPERATION),
        (Command(Op.ZEROIZE, logn=15, dst=65535, a=3, count=64), Cause.NONE),
        (Command(Op.FFT, logn=0), Cause.BAD_SIZE),
        (Command(Op.FFT, logn=11, dst=1), Cause.BAD_SIZE),
        (Command(Op.FFT, 10, dst=1536, a=1536, b=65535), Cause.NONE),
        (Command(Op.FFT, 10, dst=2048), Cause.BAD_ADDRESS),
        (Command(Op.FFT, 10, dst=1536, count=2), Cause.BAD_ADDRESS),
        (Command(Op.FFT, 3, dst=0, a=2), Cause.BAD_ADDRESS),
        (Command(Op.ADD, 3, dst=0, a=4, b=9), Cause.BAD_ADDRESS),
        (Command(Op.ADD, 3, count=64), Cause.NONE),
        (Command(Op.ADD, 3, dst=0, a=8, b=12, count=2), Cause.NONE),
        (Command(Op.ADD, 3, dst=0, a=0, b=4, count=2), Cause.OVERLAP),
        (Command(Op.COPY, 3, dst=4, a=0, count=2), Cause.OVERLAP),
        (Command(Op.MULCONST, 3, dst=0, a=0, b=5), Cause.NONE),
        (Command(Op.MULCONST, 3, dst=4, a=0, b=1), Cause.NONE),
        (Command(Op.MULCONST, 3, dst=4, a=0, b=7), Cause.OVERLAP),
        (Command(Op.MULCONST, 1, dst=4, a=0, b=4), Cause.OVERLAP),
        (Command(Op.MULCONST, 3, dst=0, a=0, b=2047, count=2), Cause.BAD_ADDRESS),
        (Command(Op.SPLIT, 3, dst=4, a=0, b=6), Cause.NONE),
        (Command(Op.SPLIT, 3, dst=4, a=0, b=4), Cause.OVERLAP),
        (Command(Op.SPLIT, 3, dst=4, a=0, b=2), Cause.OVERLAP),
        (Command(Op.SPLIT, 1, dst=0, a=0, b=1), Cause.OVERLAP),
        (Command(Op.MERGE, 3, dst=0, a=6, b=6), Cause.NONE),
        (Command(Op.MERGE, 3, dst=0, a=0, b=6), Cause.OVERLAP),
        (Command(Op.MERGE, 3, dst=2, a=4, b=6), Cause.BAD_ADDRESS),
    ],
)
def test_the_first_cause_that_applies(command, cause):
    assert command.check("standard") is cause


def test_compact_has_the_transforms_and_zeroize_in_512_words():
    lacking = (Cause.ABSENT_OPERATION, Cause.UNKNOWN_OPERATION)
    present = {op for op in Op if Command(op).check("compact") not in lacking}
    assert present == {Op.FFT, Op.IFFT, Op.NTT, Op.INTT, Op.ZEROIZE}
    assert Command(Op.NTT, 10).check("compact") is Cause.NONE
    assert Command(Op.NTT, 10, dst=512).check("compact") is Cause.BAD_ADDRESS
