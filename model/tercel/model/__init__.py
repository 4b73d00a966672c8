"""The golden model: every operation, bit for bit as the hardware and Falcon's reference give it."""

from tercel.model import arithmetic, functions, twiddles
from tercel.model.functions import *  # noqa: F403
from tercel.model.machine import Machine

__all__ = ["Machine", "arithmetic", "twiddles"]
__all__ += functions.__all__
