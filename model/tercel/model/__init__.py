"""The golden model: every operation, bit for bit as the hardware and Falcon's reference give it."""

from typing import TYPE_CHECKING

from tercel.model import arithmetic, functions, twiddles
from tercel.model.functions import *  # noqa: F403

if TYPE_CHECKING:
    from tercel.model.machine import Machine
else:

    def __getattr__(name: str) -> object:
        """Machine holds the signer's interpreter, which itself imports this package."""
        if name != "Machine":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from tercel.model.machine import Machine

        return Machine


__all__ = ["Machine", "arithmetic", "twiddles"]
__all__ += functions.__all__
