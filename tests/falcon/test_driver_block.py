"""The C driver's signing and verifying on bytes."""

import re
import shutil
import subprocess
from ctypes import c_size_t
from pathlib import Path

import numpy as np
import pytest
from pqcrypto.sign import falcon_512

from crosscheck import reference
from falcon.block_calls import PADDED, VALID, BlockCalls
from falcon.faults import AtCommand, hanging, lost
from falcon.support import SEED, Overriding, Result, Tap, memory_is_clear, pointer
from tercel import registers
from tercel.export.sample import ENTROPY, MESSAGE, PRIVATE_KEY, PUBLIC_KEY, SIGNATURE
from tercel.falcon import library
from tercel.falcon.glue import simulator_bus
from tercel.registers import Operation
from tercel.signer import layout

DRIVER = library.SW / "driver"
STRICT = ["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{DRIVER}"]
RISCV = "riscv64-unknown-elf-"
MAX_VERIFYING_BYTES = 2048
LONG_MESSAGE = np.random.default_rng(0).bytes(4096 + 2048 + 5)


class Silence(Tap):
    """Counts the writes to the window and to COMMAND."""

    writes = 0

    def write_register(self, offset, value):
        self.writes += offset == registers.COMMAND
        super().write_register(offset, value)

    def write_window(self, *arguments):
        self.writes += 1
        super().write_window(*arguments)


def test_signing_gives_the_models_signature_and_then_one_in_pieces(signing_core):
    calls = BlockCalls(simulator_bus(signing_core))
    assert calls.sign(MESSAGE) == (Result.NO_KEY, b"")
    assert calls.add_entropy(ENTROPY) == Result.OK
    assert calls.load_key(PRIVATE_KEY, capacity=897) == (Result.OK, PUBLIC_KEY)
    assert calls.load_key(PRIVATE_KEY) == (Result.SEALED, b"")
    assert calls.sign(MESSAGE, capacity=len(SIGNATURE)) == (Result.OK, SIGNATURE)

    assert calls.begin_sign(PADDED) == Result.OK
    for piece in (LONG_MESSAGE[:3], b"", LONG_MESSAGE[3:]):
        assert calls.absorb(piece) == Result.OK
    result, signature = calls.finish_sign()
    assert (result, len(signature)) == (Result.OK, 666)
    assert falcon_512.verify(PUBLIC_KEY, LONG_MESSAGE, signature.rstrip(b"\0"))
    assert calls.verify(signature, LONG_MESSAGE, PUBLIC_KEY) == VALID
    assert calls.finish_sign() == (Result.NOT_BEGUN, b"")


def test_each_mistake_in_signing_has_its_name(signer512):
    calls = BlockCalls(simulator_bus(signer512))
    assert calls.load_key(PRIVATE_KEY, capacity=896) == (Result.NO_ROOM, b"")
    assert not signer512.sealed
    assert calls.load_key(b"\x5a" + bytes(2304)) == (Result.BAD_DEGREE, b"")
    for damaged in (b"", PRIVATE_KEY[:-1], PRIVATE_KEY + bytes(1 << 16), PUBLIC_KEY):
        assert calls.load_key(damaged) == (Result.BAD_KEY, b"")
    arguments = (PRIVATE_KEY, c_size_t(len(PRIVATE_KEY)), None, c_size_t(0), None)
    assert calls.c.tercel_load_key(calls.core, *arguments) == Result.OK
    assert calls.add_entropy(bytes(31)) == Result.OK
    assert calls.sign(MESSAGE) == (Result.NO_ENTROPY, b"")
    assert calls.add_entropy(LONG_MESSAGE) == Result.OK
    assert calls.sign(MESSAGE, form=2) == (Result.BAD_ARGUMENT, b"")
    assert calls.begin_verify(SIGNATURE) == Result.OK
    assert calls.finish_sign() == (Result.NOT_BEGUN, b"")
    assert calls.sign(MESSAGE, PADDED, capacity=665) == (Result.NO_ROOM, b"")


def test_each_verdict_has_its_name(byte_core):
    calls = BlockCalls(simulator_bus(byte_core))
    assert calls.absorb(MESSAGE) == Result.NOT_BEGUN
    assert calls.verify(SIGNATURE, MESSAGE, PUBLIC_KEY) == VALID
    assert calls.finish_verify(PUBLIC_KEY) == (0, Result.NOT_BEGUN)
    other_degree = Result.INVALID_SIGNATURE if calls.core[0].largest_logn == 10 else None
    for signature, message, key, error in [
        (SIGNATURE, MESSAGE[:-1], PUBLIC_KEY, Result.INVALID_SIGNATURE),
        (SIGNATURE[:-1], MESSAGE, PUBLIC_KEY, Result.MALFORMED_SIGNATURE),
        (b"", MESSAGE, PUBLIC_KEY, Result.MALFORMED_SIGNATURE),
        # SOURCES.b has 16 bits, in which these lengths are the right ones.
        (SIGNATURE + bytes(1 << 16), MESSAGE, PUBLIC_KEY, Result.MALFORMED_SIGNATURE),
        (SIGNATURE, MESSAGE, PUBLIC_KEY + bytes(1 << 16), Result.BAD_KEY),
        (SIGNATURE, MESSAGE, b"", Result.BAD_KEY),
        (b"\x38" + SIGNATURE[1:], MESSAGE, PUBLIC_KEY, Result.BAD_DEGREE),
        (SIGNATURE, MESSAGE, b"\x0a" + bytes(1792), other_degree or Result.BAD_DEGREE),
    ]:
        assert calls.verify(signature, message, key) == (0, error)


@pytest.mark.parametrize("form", [reference.PADDED, reference.CONSTANT_TIME])
def test_the_verifier_takes_the_references_falcon_1024(verifier, form):
    keys = reference.keygen(10, SEED)
    signature = reference.sign_dyn(keys.private_key, LONG_MESSAGE, SEED, form)
    calls = BlockCalls(simulator_bus(verifier))
    assert calls.verify(signature, LONG_MESSAGE, keys.public_key) == VALID


def test_a_core_that_lacks_a_command_is_sent_nothing(any_core):
    tap = Silence(any_core)
    calls, config = BlockCalls(tap.bus), any_core.config
    if not config.signs:
        assert calls.add_entropy(ENTROPY) == Result.UNSUPPORTED
        assert calls.load_key(PRIVATE_KEY) == calls.sign(MESSAGE) == (Result.UNSUPPORTED, b"")
    if not config.has_firmware:
        assert calls.verify(SIGNATURE, MESSAGE, PUBLIC_KEY) == (0, Result.UNSUPPORTED)
    assert tap.writes == 0


def test_a_released_signer_is_not_asked_for_registers_that_it_lacks(signer):
    class Released(Overriding):
        def read_register(self, offset):
            offsets.append(offset)
            return super().read_register(offset)

    offsets = []
    values = {registers.VERSION: 1 << 16 | 2, registers.CONFIGURATION: 0x00B83402}
    calls = BlockCalls(Released(signer, values).bus)
    assert calls.core[0].signer
    assert calls.load_key(PRIVATE_KEY) == (Result.UNSUPPORTED, b"")
    assert calls.verify(SIGNATURE, MESSAGE, PUBLIC_KEY) == (0, Result.UNSUPPORTED)
    assert max(offsets) < registers.MAILBOX


@pytest.mark.parametrize(
    "operation", [Operation.BEGIN_VERIFY, Operation.ABSORB_MESSAGE, Operation.FINISH_VERIFY]
)
def test_a_lost_command_passes_no_signature(verifier, operation):
    """The lost piece is one too many, so what the core has seen is valid."""
    tap = AtCommand(verifier, operation, lost, nth=-1)
    calls = BlockCalls(tap.bus)
    assert calls.verify(SIGNATURE, MESSAGE, PUBLIC_KEY) == VALID
    tap.left = 1
    calls.begin_verify(SIGNATURE)
    calls.absorb(b"forged" * (operation == Operation.ABSORB_MESSAGE))
    calls.absorb(MESSAGE)
    assert calls.finish_verify(PUBLIC_KEY) == (0, Result.WRONG_RESULT)


@pytest.mark.parametrize("value", [0, 1, 0x600C, 0xFFFFFFFF])
def test_only_the_cores_own_word_makes_a_signature_valid(verifier, value):
    calls = BlockCalls(Overriding(verifier, {registers.RESULT: value}).bus)
    assert calls.verify(SIGNATURE, MESSAGE, PUBLIC_KEY) == (0, Result.WRONG_RESULT)


def test_a_core_that_hangs_passes_no_signature(verifier):
    calls = BlockCalls(AtCommand(verifier, Operation.FINISH_VERIFY, hanging).bus)
    calls.core[0].poll_limit = 2000
    assert calls.verify(SIGNATURE, MESSAGE, PUBLIC_KEY) == (0, Result.TIMEOUT)


def test_a_key_whose_command_is_lost_does_not_stay_in_the_mailbox(signer512):
    calls = BlockCalls(AtCommand(signer512, Operation.LOAD_KEY, lost).bus)
    assert calls.add_entropy(ENTROPY) == Result.OK
    assert calls.load_key(PRIVATE_KEY) == (Result.WRONG_RESULT, b"")
    assert memory_is_clear(signer512)


def test_a_transfer_of_sealed_words_is_refused(signer):
    calls, data = BlockCalls(simulator_bus(signer)), np.ones(17, np.uint8)
    assert calls.add_entropy(ENTROPY) == Result.OK
    for move in (calls.c.tercel_read_bytes, calls.c.tercel_write_bytes):
        assert move(calls.core, layout.B00 - 1, pointer(data), c_size_t(17)) == Result.SEALED
        assert data[-1] == 1
        assert move(calls.core, layout.B00 - 1, pointer(data), c_size_t(16)) == Result.OK
    assert calls.c.tercel_zeroize(calls.core) == Result.OK
    assert calls.c.tercel_read_bytes(calls.core, layout.B00, pointer(data), c_size_t(17)) == 0


def test_the_tests_know_every_result_by_its_name():
    body = re.search(r"typedef enum \{(.*?)\}", (DRIVER / "tercel.h").read_text(), re.S)[1]
    assert re.findall(r"^ +TERCEL_(\w+)", body, re.M) == [result.name for result in Result]


@pytest.mark.parametrize("use", ["if (CALL) return 1;", "return CALL == TERCEL_OK;", None])
def test_a_verdict_cannot_be_mistaken_for_a_truth_or_a_result(use):
    source = f"""#include "tercel_block.h"
                 #define CALL tercel_finish_verify(core, "", 0)
                 int f(tercel_core *core) {{ {use or "if (CALL.valid) return 1;"} return 0; }}"""
    command = ["cc", f"-I{DRIVER}", "-fsyntax-only", "-xc", "-"]
    run = subprocess.run(command, input=source, text=True, capture_output=True)
    assert (run.returncode == 0) == (use is None)


@pytest.mark.parametrize("flags", ["-O0", "-O2 -flto", "-Os -DTERCEL_CALLBACK_BUS"])
def test_no_secret_stays_on_the_stack(tmp_path, flags):
    sources = [Path(__file__).with_name("secret_on_stack.c"), *DRIVER.glob("*.c")]
    # Lazy binding would save the vector registers there.
    options = [*STRICT, *flags.split(), "-Wl,-z,now"]
    subprocess.run(["cc", *options, *sources, "-o", tmp_path / "probe"], check=True)
    entropy, key, unwiped = map(int, subprocess.check_output(tmp_path / "probe").split())
    assert (entropy, key) == (0, 0)
    # Optimised, the mapped bus keeps the bytes in registers.
    assert unwiped > 0 or flags == "-O2 -flto"


@pytest.mark.skipif(not shutil.which(f"{RISCV}gcc"), reason="`make fpga-setup` has not been run")
def test_verifying_fits_a_boot_rom(tmp_path):
    """With tercel_init, a caller, the constants, and whatever the C library adds."""
    flags = "-march=rv32im -mabi=ilp32 -Os -ffunction-sections -fdata-sections"
    linking = "--specs=picolibc.specs -nostartfiles -Wl,--gc-sections,--entry=boot"
    sources = [Path(__file__).with_name("boot_verify.c"), *DRIVER.glob("*.c")]
    elf = tmp_path / "boot.elf"
    command = [f"{RISCV}gcc", *STRICT, *flags.split(), *linking.split(), *sources, "-o", elf]
    subprocess.run(command, check=True)
    sizes = subprocess.check_output([f"{RISCV}size", elf], text=True).splitlines()[1]
    code, data = map(int, sizes.split()[:2])
    symbols = subprocess.check_output([f"{RISCV}nm", elf], text=True).split()
    print(f"verifying takes {code} bytes of RV32IM")
    assert {"tercel_init", "tercel_absorb", "tercel_finish_verify"} <= set(symbols)
    assert not {"malloc", "setjmp"} & set(symbols)
    assert code <= MAX_VERIFYING_BYTES
    assert data == 0
