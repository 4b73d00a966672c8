"""Test vectors: operations with their inputs and expected outputs."""

from tercel.vectors.jsonl import read_vectors
from tercel.vectors.vector import Vector

__all__ = ["Vector", "read_vectors"]
