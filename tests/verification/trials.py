"""Which of the project's tests judge a module's faults, and in which order."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase

from verification import design

_FIRMWARE = "mkCoreSigner|mkUnits|mkSequencer|mkProgramRom|mkDescentRom"
_SIGNER = f"{_FIRMWARE}|mkSampler|mkEstimate|mkExponential|mkDivider|mkKeccak"
_VERIFIER = "mkCoreVerifier|mkResidueMultiplier"
_BYTES = f"{_FIRMWARE}|{_VERIFIER}|mkKeccak"
_ENGINE = "mkCore(?!Verifier)|PE|mkModular|mkThreeRingUnit"
_ROM = "mkFftRom|mkNttRom"
_ALL_RINGS = "mkCore(Standard|Wide|Signer)|mkThreeRing"


@dataclass(frozen=True)
class Trial:
    """`test` is a file or a function in it, and `modules` a regular expression.

    `parameters` is a glob, where {config} and {bus} name the first top level with the module.
    """

    modules: str
    test: str
    parameters: str = "{config}"

    @property
    def file(self) -> str:
        return self.test.partition("::")[0]

    def among(self, tests: Iterable[str], module: str) -> Iterator[str]:
        config, bus = design.top_with(module)
        if not re.search(self.modules, module) or (bus != "axi" and "{bus}" not in self.parameters):
            return
        wanted = self.parameters.format(config=config, bus=bus, module=module)
        for test in tests:
            name, _, parameters = test.removeprefix("tests/").removesuffix("]").partition("[")
            if self.test in (name, name.partition("::")[0]) and fnmatchcase(parameters, wanted):
                yield test


_CYCLES, _PROGRAMS = "hardware/test_cycles.py::", "hardware/test_programs.py::"
_SESSIONS, _WIPE = "hardware/test_sessions.py::", "hardware/test_wipe.py::"
_RINGS = "hardware/test_rings.py::"
_DECODERS, _FALCON = "fuzz/test_decoders.py::", "signer/test_falcon.py::"

# Every fault meets these, the cheapest first.
QUICK = (
    Trial("mkFloat", "hardware/test_arithmetic.py", "{module}"),
    Trial("mkDivider", "units/test_divider.py", "*"),
    Trial("mkEstimate", "units/test_estimate.py::test_the_verilog_is_the_model_in_every_stage", ""),
    Trial("mkSampler|mkExponential", "units/test_sampler.py", "*"),
    Trial("mkKeccak", _FALCON + "test_shake256", "hardware-*"),
    Trial(_ROM, "hardware/test_vectors.py", "{config}-own"),
    Trial("mkFipsRom", _RINGS + "test_every_twiddle_in_both_directions", "*-{config}"),
    Trial(_VERIFIER, "hardware/test_packed_engine.py", "*9"),
    Trial(_ENGINE, _CYCLES + "test_the_cycle_model_is_exact"),
    Trial(
        _ALL_RINGS,
        _RINGS + "test_the_hardware_agrees_with_an_independent_implementation",
        "*-{config}",
    ),
    Trial(f"{_BYTES}|mkSampler", "signer/test_cycles.py", "{config}-9"),
    Trial(f"{_ENGINE}|mkTercel", _SESSIONS + "test_random_sessions"),
    Trial("Wishbone", "hardware/on_wishbone.py::test_random_sessions", "{config}-{bus}"),
    Trial("mkTercel", _SESSIONS + "test_the_end_of_the_memory"),
    Trial(
        "mkTercel", _SESSIONS + "test_a_fixed_burst_stays_where_another_would_carry_into_each_bit"
    ),
    Trial("Verifier", _SESSIONS + "test_random_sessions_on_bytes", "{config}-80"),
    Trial(_VERIFIER, _DECODERS + "test_signatures", "{config}-9"),
)
# These are spent only on a survivor that is not known to be harmless.
SLOW = (
    Trial("mkProgramRom", "signer/test_cycles.py::test_a_refusal_by_the_firmware", "*"),
    Trial(
        "mkProgramRom",
        "signer/test_faults.py::test_the_last_check_refuses_a_norm_a_little_too_long",
        "",
    ),
    Trial(_ENGINE, _PROGRAMS + "test_every_ordered_pair_back_to_back", "{config}-4"),
    Trial(
        _ALL_RINGS, _RINGS + "test_each_value_out_of_range_in_each_place_of_a_pair", "*-{config}"
    ),
    Trial(_FIRMWARE, _FALCON + "test_a_point_of_zeros", "hardware-*"),
    Trial(_ENGINE, _PROGRAMS + "test_one_invalid_half_in_any_lane_raises_the_flag"),
    Trial("mkProgramRom", "signer/test_commands.py::test_the_edge_of_each_rule", "hardware-*"),
    Trial(_ENGINE, _PROGRAMS + "test_input_out_of_range_raises_a_sticky_flag", "{config}-*"),
    Trial(_ENGINE, _SESSIONS + "test_a_refused_write_touches_nothing_whatever_ran_last"),
    Trial(
        _SIGNER, "signer/test_sealed_signatures.py::test_one_format_and_then_the_other", "signer-9"
    ),
    Trial(_FIRMWARE, _FALCON + "test_from_message_to_verdict", "hardware-[1-5]"),
    Trial("mkProgramRom", _FALCON + "test_from_message_to_verdict", "hardware-[6-8]"),
    Trial(_BYTES, _SESSIONS + "test_random_sessions_on_bytes", "{config}-80"),
    Trial(_BYTES, _WIPE + "test_verifying_on_bytes_leaves_no_trace", "{config}-*-4"),
    Trial(_SIGNER, _WIPE + "test_signing_on_bytes_leaves_no_trace", "signer-4"),
    Trial("mkUnits", "signer/test_hashing.py", "*"),
    Trial("mkUnits", "signer/test_encoder.py", "*"),
    Trial(_ENGINE, "hardware/test_vectors.py", "{config}-own"),
    Trial(_ENGINE, _PROGRAMS + "test_every_operand_at_the_edge_of_every_rule"),
    Trial(_ENGINE, _PROGRAMS + "test_the_longest_batches_of_the_smallest_sizes"),
    Trial(_ENGINE, _PROGRAMS + "test_zeroize_on_the_heels_of_every_operation"),
    Trial(_ENGINE, _PROGRAMS + "test_a_reset_at_any_point_of_a_transform", "{config}-*"),
    Trial(
        f"{_ENGINE}|mkFloat",
        _WIPE + "test_a_reset_in_every_cycle_of_a_command_on_each_route_through_the_pes",
    ),
    Trial("mkCore|mkTercel", _SESSIONS + "test_the_queues_of_commands_and_of_replies_run_full"),
    Trial(_BYTES, "signer/test_cycles.py", "{config}-10"),
    Trial(_FIRMWARE, "signer/test_cycles.py", "9"),
    Trial(_BYTES, "fuzz/test_decoders.py", "{config}-9"),
    Trial(_VERIFIER, "hardware/test_packed_engine.py", "*10"),
    Trial("Verifier", _SESSIONS + "test_random_sessions_on_bytes", "{config}-800"),
    Trial(_ENGINE, _PROGRAMS + "test_every_ordered_pair_back_to_back", "{config}-*"),
    Trial(_ENGINE, _PROGRAMS + "test_random_programs"),
    Trial(_ALL_RINGS, "hardware/test_rings.py", "*{config}"),
    Trial(_ALL_RINGS, _RINGS + "test_random_programs_in_all_rings", "{config}-10"),
    Trial(_ALL_RINGS, _WIPE + "test_zeroize_after_each_command_of_the_other_rings"),
    Trial("mkTercel", "bus/test_clock_request.py"),
    # Icarus is slowest by far. Only it shows an X on a bus.
    Trial("mkTercel", "bus/test_bus.py::test_bench", "*-{config}-{bus}"),
)


def tests_for(module: str, trials: Iterable[Trial], collected: Iterable[str]) -> list[str]:
    chosen = (test for trial in trials for test in trial.among(collected, module))
    return list(dict.fromkeys(chosen))
