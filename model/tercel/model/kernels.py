"""Which function computes each operation. Kernels check nothing, and take any bits at all."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tercel.model import arithmetic, fourier, integers, pointwise

_KERNELS: dict[str, Callable[..., Any]] = {
    "fft": fourier.fft,
    "ifft": fourier.ifft,
    "split": fourier.split,
    "merge": fourier.merge,
    "copy": np.copy,
    "add": arithmetic.add,
    "sub": arithmetic.sub,
    "mulconst": arithmetic.mul,
    "neg": pointwise.neg,
    "adj": pointwise.adj,
    "mul": pointwise.mul,
    "muladj": pointwise.muladj,
    "mulselfadj": pointwise.mulselfadj,
    "mulautoadj": pointwise.mulautoadj,
    "quotient": arithmetic.divide,
    "sqrt": arithmetic.sqrt,
    "div": pointwise.div,
    "divautoadj": pointwise.divautoadj,
    "invnorm2": pointwise.invnorm2,
    "ldl": pointwise.ldl,
    "ntt": integers.ntt,
    "intt": integers.intt,
    "addq": integers.addq,
    "subq": integers.subq,
    "mulq": integers.mulq,
    "tofloat": integers.tofloat,
    "toint": integers.toint,
}


def compute(name: str, batches: Sequence[NDArray[Any]]) -> tuple[NDArray[Any], ...]:
    """An operation's results. Every operand, in or out, has one row for each run."""
    results = _KERNELS[name](*batches)
    return results if isinstance(results, tuple) else (results,)
