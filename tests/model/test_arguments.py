"""What the operations accept, and how they name what they do not."""

import inspect
import re
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from tercel import model
from tercel.operations import OPERATIONS, pack, unpack


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("fft", [[]], "fft: a has length 0, which is not a power of two from 2 to 1024"),
        ("fft", [[1]], "a has length 1,"),
        ("fft", [[1, 2, 3]], "a has length 3,"),
        ("fft", [np.zeros(2048)], "a has length 2048,"),
        ("merge", [np.zeros(1024)] * 2, "f0 has length 1024, which is not a power of two from 1"),
        ("add", [[1, 2], [1, 2, 3, 4]], "b has length 4, but a has length 2"),
        ("fft", [np.zeros((2, 2))], "one-dimensional, but has shape (2, 2)"),
        ("fft", [None], "one-dimensional"),
        ("fft", [[1, [2, 3]]], "a[1] = [2, 3] is not an int or a float"),
        ("fft", [[1, "2"]], "a[1] = '2' is not an int or a float"),
        ("fft", [[1, True]], "a[1] = True is not an int or a float"),
        ("fft", [[Decimal(1), 1]], "a[0] = Decimal('1') is not an int or a float"),
        ("fft", [np.array([1j, 2])], "real numbers, not complex128"),
        ("fft", [np.ma.array([1.0, 2.0], mask=[0, 1])], "masked"),
        ("fft", [[1, 2, np.nan, 4]], "a[2] = nan is not a finite number"),
        ("ldl", [[1, 1], [1, 1], [1, -np.inf]], "g11[1] = -inf is not a finite number"),
        ("fft", [[0, 10**400]], "is not a finite number"),
        ("fft", [[0.5, 2**53 + 1]], "a[1] = 9007199254740993 is not exactly a binary64"),
        ("fft", [np.array([0, 2**63 - 1])], "a[1] = 9223372036854775807 is not exactly"),
        ("fft", [[Fraction(1, 3), 0]], "a[0] = 1/3 is not exactly"),
        ("mulconst", [[1, 2], np.inf], "x = inf is not a finite number"),
        ("mulconst", [[1, 2], [1, 2]], "x must be one number"),
        ("ntt", [[0, 12289]], "a[1] = 12289 is not an integer in 0..12288"),
        ("mulq", [[0, 0], [-1, 0]], "b[0] = -1 is not an integer in 0..12288: reduce it mod"),
        ("intt", [[0, 1.5]], "a[1] = 1.5 is not an integer"),
        ("ntt", [np.array([0, 2**64 - 1], np.uint64)], "a[1] = 18446744073709551615 is not"),
        ("tofloat", [[0, 2**51]], "a[1] = 2251799813685248 is not an integer from -2^51"),
        ("tofloat", [[-(2**51) - 1, 0]], "a[0] = -2251799813685249 is not"),
        ("toint", [[0, 2**51 - 0.5]], "a[1] = 2251799813685247.5 is not a number from -2^51"),
        ("toint", [[-(2**51) - 0.5, 0]], "a[0] = -2251799813685248.5 is not"),
    ],
)
def test_a_bad_argument_is_named(name, arguments, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        getattr(model, name)(*arguments)


def test_a_missing_argument_is_named():
    with pytest.raises(ValueError, match=re.escape("merge takes (f0, f1), but got 1")):
        OPERATIONS["merge"].check([1.0])


@pytest.mark.parametrize(
    "given",
    [
        [0, 1.0, np.int8(2), Fraction(3)],
        (0, 1, 2, 3),
        range(4),
        np.arange(4, dtype=np.uint8),
        np.arange(4, dtype=np.float16),
        np.arange(4, dtype=">f8"),
        np.arange(4, dtype=np.longdouble),
        np.array([3.0, 9, 2, 9, 1, 9, 0])[::-2],
    ],
)
@pytest.mark.parametrize("name", ["fft", "ntt", "tofloat"])
def test_the_container_does_not_matter(name, given):
    operation = getattr(model, name)
    assert operation(given).tobytes() == operation(np.arange(4)).tobytes()


@pytest.mark.parametrize("signature", OPERATIONS.values(), ids=OPERATIONS)
@pytest.mark.parametrize("logn", [1, 4])
def test_each_function_follows_the_table_and_leaves_its_arguments_alone(signature, logn):
    function = getattr(model, signature.name)
    parameters = [x.name for x in signature.inputs] + ["ring"] * signature.takes_ring
    assert list(inspect.signature(function).parameters) == parameters
    arguments = [np.arange(1, x.length(logn) + 1, dtype=x.kind.dtype) for x in signature.inputs]
    for argument in arguments:
        argument.flags.writeable = False
    results = function(*arguments)
    results = results if len(signature.outputs) > 1 else (results,)
    for operand, result in zip(signature.outputs, results, strict=True):
        assert (result.shape, result.dtype) == ((operand.length(logn),), operand.kind.dtype)
        assert not any(np.shares_memory(result, argument) for argument in arguments)
        assert unpack(pack(result), operand, logn).tobytes() == result.tobytes()


def test_memory_layout():
    assert pack(np.arange(8)).tolist() == [[0, 4], [1, 5], [2, 6], [3, 7]]
    assert pack(np.array([1.0])).tolist() == [[0x3FF0 << 48, 0]]
