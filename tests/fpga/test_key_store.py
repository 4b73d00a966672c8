"""The firmware's key store, on a model of the flash whose power fails."""

import itertools

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tercel.device.protocol import Reply
from tests.fpga.key_store import RECORD_BYTES, SLOTS, read, record, write

OLD, NEW, THIRD = (np.random.default_rng(n).bytes(n) for n in (1281, 2305, 1282))


def put(firmware, slot, content):
    firmware.flash[SLOTS[slot] : SLOTS[slot] + len(content)] = list(content)


def store(firmware):
    return firmware.flash[SLOTS[0] :]


def holds_only(firmware, key):
    """Whether one slot has a record of this key, and all else is erased."""
    contents = [firmware.flash[at : at + RECORD_BYTES].tobytes() for at in SLOTS]
    contents.remove(b"\xff" * RECORD_BYTES)
    return contents == [record(key, int.from_bytes(contents[0][8:12], "little"))]


def as_read(key):
    return key or Reply.NO_KEY


def test_version_1_is_written_and_read_as_the_manual_says(firmware):
    assert read(firmware) == Reply.NO_KEY
    for generation, key in enumerate((OLD, NEW, b"")):
        assert write(firmware, key) == Reply.OK
        expected = np.full_like(firmware.flash, 0xFF)
        expected[SLOTS[generation % 2] :][:RECORD_BYTES] = list(record(key, generation))
        assert np.array_equal(firmware.flash, expected)
        assert read(firmware) == as_read(key)


@pytest.mark.parametrize(
    "keys", [(OLD,), (OLD, NEW), (THIRD, NEW, OLD), (OLD, b"")], ids=lambda keys: len(keys[-1])
)
def test_a_cut_in_any_step_leaves_the_old_key_or_the_new_one_and_no_other(firmware, keys):
    *earlier, new = keys
    for key in earlier:
        write(firmware, key)
    old, before, seen = read(firmware), store(firmware).copy(), []
    for steps in itertools.count(1):
        store(firmware)[:] = before
        firmware.power_flash(steps, seed=2654435761 * steps % 2**32)
        reply = write(firmware, new)
        if not firmware.c.flash_lost_power():
            break
        assert reply == Reply.FLASH_FAULT
        firmware.power_flash()
        firmware.c.key_store_recover()
        after_start = store(firmware).copy()
        seen.append(read(firmware))
        if earlier:
            assert holds_only(firmware, new if seen[-1] == as_read(new) else old)
        assert np.array_equal(store(firmware), after_start)
    assert reply == Reply.OK
    assert steps > 2300
    assert [key for key, _ in itertools.groupby(seen)] == [old, as_read(new)]


STEPS = st.integers(1, 140) | st.integers(2290, 2460) | st.just(0)


@settings(
    derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(st.lists(st.tuples(st.sampled_from([NEW, THIRD, b"", None]), STEPS, st.integers(1, 2**31))))
def test_so_do_cuts_in_a_row_and_during_the_recovery(firmware, events):
    store(firmware)[:] = 0xFF
    firmware.power_flash()
    write(firmware, OLD)
    possible = {OLD}
    for key, steps, seed in events:
        firmware.power_flash(steps, seed)
        if key is not None:
            possible = {as_read(key)} | (set() if write(firmware, key) == Reply.OK else possible)
        elif (found := read(firmware)) != Reply.FLASH_FAULT:
            assert found in possible
            possible = {found}
    firmware.power_flash()
    assert read(firmware) in possible


def test_every_flipped_bit_is_reported_and_nothing_is_erased(firmware):
    write(firmware, OLD)
    for bit in range(8 * (RECORD_BYTES - 4)):
        store(firmware)[bit // 8] ^= 1 << bit % 8
        assert read(firmware) == Reply.DAMAGED_STORE
        store(firmware)[bit // 8] ^= 1 << bit % 8
    assert read(firmware) == OLD


def test_a_faded_mark_is_written_again(firmware):
    put(firmware, 1, record(OLD)[:-1] + b"\x10")
    assert read(firmware) == OLD
    assert holds_only(firmware, OLD)


@pytest.mark.parametrize(
    ("contents", "reply"),
    [
        ((bytes(4096), b""), Reply.DAMAGED_STORE),
        ((NEW + NEW, OLD + NEW), Reply.DAMAGED_STORE),
        ((b"", record(bytes(2306))), Reply.DAMAGED_STORE),
        ((b"", record(OLD, version=2)), Reply.NEWER_STORE),
        ((record(OLD, 5), record(NEW, 6, version=2)), Reply.NEWER_STORE),
    ],
    ids=range(5),
)
def test_what_cannot_be_read_stays_until_it_is_replaced(firmware, contents, reply):
    for slot, content in enumerate(contents):
        put(firmware, slot, content)
    before = store(firmware).copy()
    assert read(firmware) == reply
    assert np.array_equal(store(firmware), before)
    assert write(firmware, THIRD) == Reply.OK
    assert holds_only(firmware, THIRD)


def test_a_protected_flash_is_reported_and_its_key_still_serves(firmware):
    firmware.power_flash(protected=True)
    assert write(firmware, OLD) == Reply.FLASH_FAULT
    put(firmware, 0, record(OLD))
    assert write(firmware, b"") == Reply.FLASH_FAULT
    assert read(firmware) == OLD
