"""Which function computes each operation. Kernels check nothing, and take any bits at all."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tercel.model import fourier, integers, pointwise
from tercel.operations import FALCON, OPERATIONS, Signature

# An operation's kernel is the function of its name in one of these modules. If the operation
# has `rings`, its last argument is the ring.
_KERNELS: dict[str, Callable[..., Any]] = {
    name: getattr(module, name)
    for module in (fourier, integers, pointwise)
    for name in OPERATIONS
    if hasattr(module, name)
}


def compute(signature: Signature, batches: Sequence[NDArray[Any]]) -> tuple[NDArray[Any], ...]:
    """An operation's results. Every operand, in or out, has one row for each run."""
    if (name := signature.name) not in _KERNELS:
        raise ValueError(f"the model has no {name}: add it to pointwise.py or integers.py")
    ring = [signature.ring] if signature.takes_ring else []
    results = _KERNELS[name](*batches, *ring)
    return results if isinstance(results, tuple) else (results,)


def apply(name: str, *arguments: ArrayLike, ring: str = FALCON.name) -> list[NDArray[Any]]:
    """The results of one run, after a check of its arguments."""
    signature = OPERATIONS[name].in_ring(ring)
    _, vectors = signature.check(*arguments)
    batches = compute(signature, [vector[np.newaxis] for vector in vectors])
    return [batch.flatten() for batch in batches]
