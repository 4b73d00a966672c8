"""Falcon signatures: the unmodified reference implementation, through the simulated core."""

from tercel.falcon.encoding import KeyPair
from tercel.falcon.simulated import ExpandedKey, Falcon

__all__ = ["ExpandedKey", "Falcon", "KeyPair"]
