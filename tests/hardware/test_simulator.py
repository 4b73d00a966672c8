"""The Python side of the simulator: arguments, faults, waveforms and the cache."""

import numpy as np
import pytest

from tercel import Command, Operation, Simulator, SimulatorError, model, registers
from tercel.operations import Q
from tercel.simulator import PaperSimulator


def test_the_hardware_is_the_configuration_that_python_describes(any_core):
    config, found = any_core.config, any_core.read_register(registers.CONFIGURATION)
    assert registers.CONFIGURATION_PES.extract(found) == config.pes
    assert registers.CONFIGURATION_MEMORY_KIB.extract(found) == config.memory_kib
    assert registers.CONFIGURATION_QUEUE_DEPTH.extract(found) == config.queue_depth
    assert registers.CONFIGURATION_RING_OPERATIONS.extract(found) == config.ring_operations
    assert registers.CONFIGURATION_SIGNER.extract(found) == config.signer
    assert registers.CONFIGURATION_VERIFIES.extract(found) == config.has_firmware
    assert registers.CONFIGURATION_SIGNS.extract(found) == config.signs
    assert any_core.read_register(registers.MODULUS) == Q
    minor = registers.VERSION_MINOR.extract(any_core.read_register(registers.VERSION))
    assert (minor == 4) == config.all_rings


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda sim: sim.fft([1, 2, 3]), "length 3"),
        (lambda sim: sim.fft([1, np.nan]), r"a\[1\] = nan"),
        (lambda sim: sim.ntt([0, Q]), r"a\[1\] = 12289"),
        (lambda sim: sim.ldl([1, 1], [1, 1], [1, 1]), "has no ldl"),
        (lambda sim: sim.read(2047, 2), "end past"),
        (lambda sim: sim.write(0, [[1, 2]]), "uint64"),
        (lambda sim: sim.write_register(0, 1 << 32), "value must be"),
        (lambda sim: sim.run("fft"), "Commands"),
        (lambda _: Simulator("huge"), "no configuration"),
        (lambda _: Simulator("compact").add([1, 2], [3, 4]), "compact has no add"),
        (lambda _: Simulator("compact").ntt([0] * 256, ring="ml-kem"), "no ring ml-kem .standard"),
        (lambda sim: sim.ntt([0] * 512, ring="ml-dsa"), "ml-dsa has only n = 256"),
    ],
)
def test_bad_arguments_are_named(standard, call, message):
    with pytest.raises(ValueError, match=message):
        call(standard)


def test_arguments_are_left_alone_and_may_be_views(standard):
    backing = np.arange(32.0)
    assert standard.fft(backing[::-2]).tobytes() == model.fft(backing[::-2]).tobytes()
    assert (backing == np.arange(32)).all()


@pytest.mark.parametrize("wait", [Simulator.wait, lambda sim: sim.read(0, 1)])
def test_the_watchdog_ends_a_wait_and_reset_recovers(wait):
    with Simulator(watchdog=200) as simulator:
        simulator.submit(Command(Operation.FFT, 10))
        with pytest.raises(SimulatorError, match=r"watchdog.*200 cycles"):
            wait(simulator)
        simulator.reset()
        assert list(simulator.ntt([1, 0])) == [1, 1]


def test_a_bus_error_is_reported(standard):
    with pytest.raises(SimulatorError, match="bus error"):
        standard.read_register(0x100)


def test_a_closed_simulator_says_so():
    first, second = Simulator(), Simulator()
    first.close()
    first.close()
    with pytest.raises(SimulatorError, match="closed"):
        first.fft([1, 2])
    assert list(second.fft([1, 2])) == [1, 2]


def test_the_seed_sets_the_state_at_power_up():
    memories = [PaperSimulator(seed=seed).read(0, 4).tobytes() for seed in (5, 6)]
    assert memories[0] != memories[1]
    for seed in range(1, 20):
        simulator = Simulator(seed=seed)
        assert not simulator.read(0, simulator.config.words).any()
        assert list(simulator.intt([1, 1, 1, 1])) == [1, 0, 0, 0]


def test_the_interrupt_follows_done(standard):
    standard.write_register(registers.INTERRUPT_ENABLE, registers.INTERRUPT_ENABLE_DONE.mask)
    standard.submit(Command(Operation.FFT, 5))
    assert not standard.interrupt
    standard.wait()
    assert standard.interrupt


def test_without_verilator_the_error_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("TERCEL_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SimulatorError, match="verilator is not on PATH"):
        Simulator()


def test_a_waveform_that_cannot_be_written_is_an_error(tmp_path):
    with pytest.raises(FileNotFoundError):
        Simulator("compact", vcd=tmp_path / "missing" / "waves.vcd")
