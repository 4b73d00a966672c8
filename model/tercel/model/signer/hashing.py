"""The hashing unit: one SHAKE256 context, which moves between it and the memory."""

from copy import copy

from tercel.model.signer.keccak import FreshSponge, Sponge
from tercel.operations import Words
from tercel.signer.layout import CONTEXT_WORDS


class HashingUnit:
    """A context that began fresh is never saved where a host reads, so it can stay with hashlib."""

    def __init__(self, memory: Words) -> None:
        self._memory = memory
        self._unseen: dict[int, FreshSponge] = {}
        self.sponge: Sponge | FreshSponge = Sponge()

    def clear(self) -> None:
        self.sponge = FreshSponge()

    def restore(self, address: int) -> None:
        if address in self._unseen:
            self.sponge = copy(self._unseen[address])
        else:
            self.sponge = Sponge(self._memory[address : address + CONTEXT_WORDS].ravel().tolist())

    def save(self, address: int) -> None:
        if isinstance(self.sponge, FreshSponge):
            self._unseen[address] = self.sponge
        else:
            self._unseen.pop(address, None)
            self._memory[address : address + CONTEXT_WORDS].flat[:] = self.sponge.context()
        self.sponge = Sponge()

    def zeroize(self) -> None:
        self._unseen.clear()
