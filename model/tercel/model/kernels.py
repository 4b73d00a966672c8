"""Which function computes each operation. Kernels check nothing, and take any bits at all."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tercel.model import fourier, integers, pointwise
from tercel.operations import OPERATIONS

# An operation's kernel is the function of its name in one of these modules.
_KERNELS: dict[str, Callable[..., Any]] = {
    name: getattr(module, name)
    for module in (fourier, integers, pointwise)
    for name in OPERATIONS
    if hasattr(module, name)
}


def compute(name: str, batches: Sequence[NDArray[Any]]) -> tuple[NDArray[Any], ...]:
    """An operation's results. Every operand, in or out, has one row for each run."""
    if name not in _KERNELS:
        raise ValueError(f"the model has no {name}: add it to pointwise.py or integers.py")
    results = _KERNELS[name](*batches)
    return results if isinstance(results, tuple) else (results,)


def apply(name: str, *arguments: ArrayLike) -> list[NDArray[Any]]:
    """The results of one run, after a check of its arguments."""
    _, vectors = OPERATIONS[name].check(*arguments)
    batches = compute(name, [vector[np.newaxis] for vector in vectors])
    return [batch.flatten() for batch in batches]
