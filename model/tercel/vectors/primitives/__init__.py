"""The parts of Falcon that are no operation on polynomials: hashing, sampling and verifying."""

from tercel.vectors.primitives.hashing import HASH_TO_POINT, SHAKE256
from tercel.vectors.primitives.primitive import NO_SIZE, Field
from tercel.vectors.primitives.sampling import SAMPLER_ON_BYTES, SAMPLER_ON_SEED
from tercel.vectors.primitives.verifying import VERIFY

__all__ = ["NO_SIZE", "PRIMITIVES", "Field"]

PRIMITIVES = {
    primitive.name: primitive
    for primitive in (SHAKE256, HASH_TO_POINT, SAMPLER_ON_BYTES, SAMPLER_ON_SEED, VERIFY)
}
