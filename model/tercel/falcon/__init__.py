"""Falcon signatures: by a core on its own, or by the unmodified reference through a core."""

from tercel.falcon.encoding import KeyPair
from tercel.falcon.simulated import ExpandedKey, Falcon

__all__ = ["ExpandedKey", "Falcon", "KeyPair"]
