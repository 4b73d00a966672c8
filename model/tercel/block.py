"""Falcon's commands on bytes as methods, on the model or on the simulated core."""

from collections.abc import Iterable, Iterator
from weakref import WeakKeyDictionary

import numpy as np

from tercel.command import Command
from tercel.model import Machine
from tercel.operations import COMMANDS, WORD_BYTES
from tercel.registers import ErrorCause, ErrorDetail, Operation
from tercel.signer.memories import MEMORIES
from tercel.signer.parameters import VALID
from tercel.simulator import Simulator

# These always leave a result unless they are refused, so it alone shows that all is well.
_WITH_RESULT = (Operation.LOAD_KEY, Operation.FINISH_SIGN, Operation.FINISH_VERIFY)
_PUBLIC_KEYS: WeakKeyDictionary[Machine | Simulator, bytes] = WeakKeyDictionary()


class RefusedError(ValueError):
    """The core refused a command, with the cause and the detail that its register ERROR gives."""

    def __init__(self, operation: Operation, cause: ErrorCause, detail: ErrorDetail) -> None:
        reason = cause.name + (f" ({detail.name})" if detail else "")
        super().__init__(f"the core refused {operation.name}: {reason}".lower())
        self.operation, self.cause, self.detail = operation, cause, detail


def as_bytes(chunk: object) -> bytes:
    """A chunk of a message, copied if its owner could change it."""
    if not isinstance(chunk, bytes | bytearray | memoryview):
        raise ValueError(
            f"a chunk of the message is {type(chunk).__name__}, not bytes: "
            "pass a whole message as [message]"
        )
    return bytes(chunk)


class Block:
    """One method for each command, and `sign` and `verify` for whole messages.

    `core` is a Machine or a Simulator of signer, signer512 or verifier. Each command clears its
    flags. Keys and signatures are raw bytes, of which the core is the only judge.
    """

    def __init__(self, core: Machine | Simulator) -> None:
        if not core.config.has_firmware:
            raise ValueError(
                f"{core.config.name} has no commands on bytes: choose {', '.join(MEMORIES)}"
            )
        self.core = core
        self._memory = MEMORIES[core.config.name]
        self.capacity = self._memory.mailbox_bytes

    @property
    def last_public_key(self) -> bytes | None:
        """Of the key that any Block last loaded on this core, which may have wiped it since."""
        return _PUBLIC_KEYS.get(self.core)

    def add_entropy(self, entropy: bytes) -> None:
        for piece in self._pieces([entropy]):
            self._run(Operation.ADD_ENTROPY, piece)

    def load_key(self, private_key: bytes) -> bytes:
        """Seal the key until the core is zeroized or reset, and return its public key."""
        _PUBLIC_KEYS[self.core] = self._fetch(self._run(Operation.LOAD_KEY, private_key))
        return _PUBLIC_KEYS[self.core]

    def begin_sign(self, *, padded: bool = False) -> None:
        self._run(Operation.BEGIN_SIGN, a=1 if padded else 0)

    def begin_verify(self, signature: bytes) -> None:
        self._run(Operation.BEGIN_VERIFY, signature)

    def absorb(self, chunks: Iterable[bytes]) -> None:
        """An exception ends the message, so that no part of one is signed or verified."""
        try:
            for piece in self._pieces(chunks):
                self._run(Operation.ABSORB_MESSAGE, piece)
        except BaseException as failure:
            if not isinstance(failure, RefusedError):
                self.abandon()
            raise

    def abandon(self) -> None:
        """End any message. An empty signature does that, since it is always refused."""
        self.core.run(Command(Operation.BEGIN_VERIFY))
        self.core.clear_flags()

    def finish_sign(self) -> bytes:
        return self._fetch(self._run(Operation.FINISH_SIGN))

    def finish_verify(self, public_key: bytes) -> bool:
        """False if the signature decodes but is not valid. Any other refusal raises."""
        try:
            return self._run(Operation.FINISH_VERIFY, public_key) == VALID
        except RefusedError as refusal:
            if (refusal.cause, refusal.detail) != (ErrorCause.BAD_SIGNATURE, ErrorDetail.NONE):
                raise
            return False

    def sign(self, chunks: Iterable[bytes], *, padded: bool = False) -> bytes:
        self.begin_sign(padded=padded)
        self.absorb(chunks)
        return self.finish_sign()

    def verify(self, public_key: bytes, chunks: Iterable[bytes], signature: bytes) -> bool:
        self.begin_verify(signature)
        self.absorb(chunks)
        return self.finish_verify(public_key)

    def _pieces(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        """The same bytes, in full mailboxes and a rest, since each command has its overhead."""
        capacity, waiting = self.capacity, b""
        for chunk in chunks:
            data = waiting + as_bytes(chunk)
            whole = len(data) - len(data) % capacity
            yield from (data[start : start + capacity] for start in range(0, whole, capacity))
            waiting = data[whole:]
        if waiting:
            yield waiting

    def _run(self, operation: Operation, data: bytes = b"", a: int = 0) -> int:
        if not COMMANDS[operation].runs_on(self.core.config):
            # Before any secret goes to a core that would not wipe it.
            raise RefusedError(operation, ErrorCause.ABSENT_OPERATION, ErrorDetail.NONE)
        # The core refuses what is too long, and says whether its degree is the cause.
        sent = data[: self.capacity]
        halves = np.frombuffer(sent + bytes(-len(sent) % WORD_BYTES), "<u8").astype(np.uint64)
        self.core.clear_flags()
        self.core.write(self._memory.mailbox.start, halves.reshape(-1, 2))
        self.core.run(Command(operation, a=a, b=min(len(data), self.capacity + 1)))
        result = self.core.result if operation in _WITH_RESULT else 0
        if not result and (cause := self.core.error):
            raise RefusedError(operation, cause, self.core.error_detail)
        return result

    def _fetch(self, length: int) -> bytes:
        words = self.core.read(self._memory.mailbox.start, -(-length // WORD_BYTES))
        return words.astype("<u8").tobytes()[:length]
