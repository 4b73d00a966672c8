"""The three programs. Each checks a command, and calls the routine that performs it."""

from collections.abc import Mapping
from functools import cache, partial

from sw.firmware.assembler import Assembler, Source, below, equal
from sw.firmware.places import SIGNER, SIGNER512, VERIFIER, Places, VerifyingPlaces
from sw.firmware.routines import (
    division,
    hashing,
    messages,
    polynomials,
    sealed_signing,
    sealing,
    wiping,
)
from tercel.operations import FIRST_PROGRAM
from tercel.registers import ErrorCause, Operation
from tercel.signer.image import Program
from tercel.signer.instructions import MESSAGE, OPERATION

_ON_POLYNOMIALS: dict[Operation, Source] = {
    **dict.fromkeys(division.ROUTINES, division.command),
    Operation.ABSORB: hashing.absorb,
    Operation.FLIP: hashing.flip,
    Operation.SQUEEZE: hashing.squeeze,
    Operation.HASHTOPOINT: hashing.hash_to_point,
    Operation.COMPLETE: polynomials.complete,
    Operation.EXPAND: polynomials.expand,
    Operation.SIGN_TREE: polynomials.sign_tree,
    Operation.SIGN_DYN: polynomials.sign_dyn,
    Operation.VERIFY: polynomials.verify,
}


def _verifying(at: VerifyingPlaces) -> dict[Operation, Source]:
    return {
        Operation.ABSORB_MESSAGE: partial(messages.absorb_message, at=at),
        Operation.BEGIN_VERIFY: partial(messages.begin_verify, at=at),
        Operation.FINISH_VERIFY: partial(messages.finish_verify, at=at),
    }


def _signing(at: Places) -> dict[Operation, Source]:
    return {
        **_verifying(at),
        Operation.ADD_ENTROPY: partial(sealing.add_entropy, at=at),
        Operation.LOAD_KEY: partial(sealing.load_key, at=at),
        Operation.BEGIN_SIGN: partial(sealed_signing.begin_sign, at=at),
        Operation.FINISH_SIGN: partial(sealed_signing.finish_sign, at=at),
        Operation.ZEROIZE: partial(wiping.zeroize_signer, at=at),
    }


def _perform(p: Assembler, commands: Mapping[Operation, Source]) -> None:
    """Finish, unless the operation is none of these."""
    for code, source in commands.items():
        with p.when(equal(OPERATION, code)):
            source(p)
            p.finish()


def _refuse_by_name(p: Assembler) -> None:
    engine = [code for code in Operation if code < FIRST_PROGRAM]
    for first, last in ((engine[0], engine[-1]), (FIRST_PROGRAM, max(Operation))):
        p.require(~below(OPERATION - first, last + 1 - first), ErrorCause.ABSENT_OPERATION)
    p.refuse(ErrorCause.UNKNOWN_OPERATION)


def _signer(p: Assembler) -> None:
    with p.when(below(OPERATION - FIRST_PROGRAM, len(_ON_POLYNOMIALS))):
        # They may use the hashing unit, which holds the message.
        p.set(MESSAGE, 0)
        p.choose(
            OPERATION - FIRST_PROGRAM, [source for _, source in sorted(_ON_POLYNOMIALS.items())]
        )
        p.finish()
    _perform(p, _signing(SIGNER))
    p.refuse(ErrorCause.UNKNOWN_OPERATION)


def _signer512(p: Assembler) -> None:
    _perform(p, _signing(SIGNER512))
    _refuse_by_name(p)


def _verifier(p: Assembler) -> None:
    _perform(p, _verifying(VERIFIER))
    _perform(p, {Operation.ZEROIZE: partial(wiping.zeroize_verifier, at=VERIFIER)})
    _refuse_by_name(p)


@cache
def programs() -> dict[str, Program]:
    """By configuration. The two signers have the same units, and so one table of constants."""
    signer = Assembler.assemble(_signer, on_refusal=partial(wiping.after_refusal, at=SIGNER))
    return {
        "signer": signer,
        "signer512": Assembler.assemble(
            _signer512,
            constants=signer.constants,
            on_refusal=partial(wiping.after_refusal, at=SIGNER512),
        ),
        "verifier": Assembler.assemble(_verifier),
    }
