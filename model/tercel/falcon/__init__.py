"""Falcon signatures: the unmodified reference implementation, through the simulated core."""

from tercel.falcon.encoding import KeyPair
from tercel.falcon.simulated import Falcon

__all__ = ["Falcon", "KeyPair"]
