"""Every proof, and for each of its claims a fault that must break it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from formal.circuit import Bench
from formal.design import Design, Fault
from formal.influence import Influence
from formal.methods import Induction, Pipeline
from sw.firmware.descent.assembly import microcode
from tercel.configs import CONFIGS, DEVICE, Config
from tercel.registers import Operation
from tercel.resources import top_module
from tercel.signer.instructions import Opcode
from tercel.signer.memories import MEMORIES, Memory

_ADDER, _PAIR = "mkFloatAdder", "mkFloatSumAndDifference"
_MULTIPLIER, _MODULAR = "mkFloatMultiplier", "mkModularUnit"
_THREE_RINGS = "mkThreeRingUnit"
_DIVIDER, _SAMPLER, _UNITS = "mkDivider", "mkSampler", "mkUnits"
_VERIFIER = "mkCoreVerifier"
_OPCODES: dict[str, int | str] = {code.name: code.value for code in Opcode}
_CORE_PORTS = ("core_memory_ready", "core_EN_*", "core_registers_write", "core_*_access")


@dataclass(frozen=True)
class Proof:
    name: str
    method: Pipeline | Induction | Influence
    faults: tuple[Fault, ...]


def _faults(module: str, **changes: str) -> tuple[Fault, ...]:
    """Each keyword is a claim, and its value "signal = what it becomes"."""
    return tuple(Fault(claim, module, *text.split(" = ")) for claim, text in changes.items())


def _core_module(config: Config) -> str:
    return f"mkCore{config.name.capitalize()}"


def _three_rings(harness: str) -> Bench:
    return Bench(harness, Design((_THREE_RINGS,)), ("terms", "product", "quotient", "remainder"))


_ARITHMETIC = (
    Proof(
        "adder",
        Pipeline(Bench("adder.sv", Design((_ADDER,))), latency=4),
        _faults(_ADDER, sum="added_D_IN = @ & ~57'd1"),  # no sticky bit
    ),
    Proof(
        "sum-and-difference",
        Pipeline(Bench("sum_and_difference.sv", Design((_PAIR, _ADDER))), latency=4),
        _faults(_PAIR, sum="plus_D_IN = @ & ~57'd1", difference="minus_D_IN = @ & ~57'd1"),
    ),
    Proof(
        "multiplier-tiles",
        Pipeline(
            Bench(
                "multiplier_tiles.sv",
                Design((_MULTIPLIER,)),
                ("tile_?_?", "fraction?", "lowDigits"),
            ),
            latency=3,
        ),
        _faults(
            _MULTIPLIER,
            digits="fractionB_EN = @ && put_b[0]",
            tiles="tile_2_1_D_IN = @ & ~36'd1",
            lent_tile="tile_0_0_EN = tile_0_1_EN",
        ),
    ),
    Proof(
        "multiplier-rounding",
        Pipeline(
            Bench("multiplier_rounding.sv", Design((_MULTIPLIER,), cut=("$mul",)), ("tile_?_?",)),
            latency=4,
        ),
        _faults(_MULTIPLIER, product="normalised_D_IN = @ | 70'd1"),  # ties away from zero
    ),
    Proof(
        "reduction",
        Pipeline(Bench("reduction.sv", Design((_MODULAR,)), ("product",)), latency=7),
        _faults(
            _MODULAR,
            remainder="lowOfProduct_stage_1_D_IN = @ & ~30'h4000",
            quotient_factors="factors_2_snd = @ + 18'd1",
        ),
    ),
    Proof(
        "butterflies",
        Pipeline(Bench("butterflies.sv", Design((_MODULAR,)), ("product",)), latency=8),
        _faults(
            _MODULAR,
            multiplies="toMultiply_D_IN = @ & ~56'd1",
            results="pending_stage_5_D_IN = pending_stage_3",
            invalid="operands_D_IN = @ | 60'h4000",
        ),
    ),
    Proof(
        "ring-reduction",
        Pipeline(_three_rings("ring_reduction.sv"), latency=7),
        _faults(
            _THREE_RINGS,
            quotient_is_close="quotient_D_IN = @ & ~46'd1",
            remainder_is_exact="lowOfProduct_D_IN = @ & ~48'h80_0000",
        ),
    ),
    Proof(
        "ring-butterflies",
        Pipeline(_three_rings("ring_butterflies.sv"), latency=8),
        _faults(
            _THREE_RINGS,
            multiplies="terms_D_IN = @ & ~144'h80_0000",  # only pairs of residues reach that bit
            adds_the_parts="strip_stage_1_D_IN = @ & ~56'd1",
            results="addend_stage_4_D_IN = addend_stage_2",
            invalid="valid_stage_0_D_IN = @ | 2'd1",
        ),
    ),
)


def _memory(config: Config) -> Memory:
    return MEMORIES["signer" if config == DEVICE else config.name]


def _core(config: Config) -> Proof:
    module = _core_module(config)
    # A signer's engine has a short queue of its own, and words beyond the host's.
    words = _memory(config).words if config.signs else config.words
    sizes = {
        "OVER_4_BANKS": config.banks > 4,
        "OVER_8_BANKS": config.banks > 8,
        "OVER_2_QUEUED": config.queue_depth > 2 and not config.signs,
    }
    bench = Bench(
        "core.sv",
        Design((module,), cut=("mk*PE", "mk*Rom*", "tercel_sram"), may_skip_wipe=True),
        probes=(
            *(f"engine_banks_bank_*_{pin}" for pin in ("enable", "write", "address")),
            *(f"engine_{part}_*" for part in ("intake", "scheduler", "dispatcher")),
            *("engine_isBusy", "wipe_phase"),
        ),
        defines={
            "ADDRESS_BITS": (words - 1).bit_length(),
            "BANKS": config.banks,
            "RING_OPERATIONS": int(config.ring_operations or config.signs),
            "ALL_RINGS": int(config.all_rings),
            **{name: 1 for name, applies in sizes.items() if applies},
        },
    )
    issues = "engine_dispatcher_issuing_D_IN"
    waiting = "engine_dispatcher_isWaiting && !engine_dispatcher_issuing"
    faults = _faults(
        module,
        no_early_read=f"{issues} = {waiting} && !engine_dispatcher_calendar[1]",
        one_request_a_cycle=f"{issues} = @ || {waiting} && engine_dispatcher_calendar[1]",
        reads_served="engine_banks_row_D_IN = @ & ~1",
        writes_served="engine_dispatcher_dueWrite_D_IN = engine_dispatcher_pending_slot_1",
        writes_in_order="engine_dispatcher_takenFor_4_D_IN = 5'd0",
        finishes="engine_scheduler_offset_D_IN = @ & ~16",
        idle_takes_commands="engine_isBusy_D_IN = 1'd0",
    )
    if config.ring_operations or config.signs:
        no_second_reads = "engine_dispatcher_secondReads_stage_1_D_IN = 0"
        faults = (*_faults(module, reads_served=no_second_reads), *faults)
    proof = Proof("core", Induction(bench, depth=2), faults)
    return _with_sequencer(bench, faults, config) if config.signs else proof


def _with_sequencer(bench: Bench, faults: tuple[Fault, ...], config: Config) -> Proof:
    memory = _memory(config)
    probes = (
        *("queue_pushed_whas", "queue_used_?", "controller_taker", "units_EN_start"),
        *("sequencer_*", "sequencer.registers_8", "seal_isClosed", "seal_owner"),
        *("controller_reader_stage_0", "engine_hostHalf_stage_0"),
        *("engine_banks_*_read_data", "engine_banks_reads_*_0", "*_operands_arrivals_stage_0"),
    )
    upper_words = memory.words - (1 << (memory.words - 1).bit_length() - 1)
    defines = {
        "SIGNER": 1,
        "WORDS": memory.words,
        "KEY_START": memory.key_area.start,
        "KEY_END": memory.key_area.stop,
        "UPPER_BITS": (upper_words // config.banks - 1).bit_length(),
        "ADD_ENTROPY": Operation.ADD_ENTROPY.value,
        "LOAD_KEY": Operation.LOAD_KEY.value,
        **({"OPENS": 1} if config.signer else {}),
    }
    bench = replace(
        bench,
        design=replace(bench.design, cut=(*bench.design.cut, f"{_UNITS}*")),
        probes=bench.probes + probes,
        defines=bench.defines | defines,
        driven=("units_busy", "units_access"),
    )
    turns = _faults(
        _core_module(config),
        units_spare_the_engine="units_EN_start = sequencer_forUnits[59]",
        units_start_when_free="units_EN_start = sequencer_forUnits[59]",
        queues_have_room="engine_intake_queue_pushed_whas = @ || controller_taker != 0",
        programs_run_alone="sequencer_EN_take = @ || sequencer_outcome[23]",
    )
    own = (*(turns if config.signer else ()), *_breaches(config))
    return Proof("core", Induction(bench, depth=2), (faults[0], *own))


def _breaches(config: Config) -> tuple[Fault, ...]:
    """Faults in the seal."""
    module = _core_module(config)
    unchecked = "engine_intake_measured_D_IN = engine_intake_queue_slot_0[0] ? @ : 0"
    loads_key = f"queue_slot_0[63:58] == {Operation.LOAD_KEY.value}"
    in_both = (
        *_faults(module, key_is_sealed=unchecked),
        # The host inherits the rights of a command on bytes.
        *_faults(module, key_is_sealed="seal_owner_EN = sequencer_EN_start"),
        *_faults(
            module,
            barred_read_is_zero="controller_reader_entering_wget = @ | {EN_memory_request, 1'd0}",
            only_own_reads="controller_reader_stage_2_D_IN = {2{|@}}",
            answers_as_asked="engine_banks_latched_0_EN = 1'd0",
            closes_in_time=f"seal_isClosed_EN = @ && !(sequencer_EN_start && {loads_key})",
            opens_after_zeroize="seal_isClosed_EN = @ || sequencer_EN_take",
        ),
    )
    if not config.signer:
        return in_both
    return in_both + _faults(
        module,
        # Scratch words fall on the key's, though every address that is checked is right.
        key_is_sealed="engine_banks_bank_0_upper_address = @ & ~9'h80",
        scratch_is_private=unchecked,
        write_ends_the_key="seal_overwritten_D_IN = @ && !sequencer_busy",
    )


def _divider() -> Proof:
    bench = Bench("divider.sv", Design((_DIVIDER,)), ("running", "rounding", "place"))
    skips_zeros = "done_D_IN = @ || EN_start && start_a == 64'd0"
    return Proof("divider", Induction(bench, depth=1), _faults(_DIVIDER, fixed_latency=skips_zeros))


def _steps_that(holds: Callable[[int], bool]) -> str:
    """A Verilog constant with a bit for each step of the descent's programs."""
    return f"512'h{sum(holds(n) << n for n in range(len(microcode().steps))):x}"


def _units(config: Config) -> Proof:
    module, dividers = (_UNITS, 6) if config.signer else (f"{_UNITS}512", 2)
    division = ("running", "reading", "hasFirst", "next", "cycle", "toRead", "toWrite")
    in_sampler = (
        *("targets_used_?", "targets_slot_0", "inEstimate", "isTesting", "isWidthInRange"),
        *("isHeldBack", "isShown", "isShown_D_IN", "scaling_stage_?"),
        *(f"candidates_{name}" for name in ("began_stage_?", "claimed", "dropping")),
        *("candidates_queue_popped_whas", "candidates_queue_used_?"),
        *("exact_phase", "exact_began_stage_?", "exact_began_stage_??"),
        *("exact_exponential.step", "exact_exponential.beat"),
    )
    probes = (
        *("ordered", "measured", "answering", "reading_stage_?", "*_asked_stage_?"),
        *("constants_running", "constants_count", "measuring_reading", "norm_judging"),
        *("*coding_phase", "decoding_due", "*_reader_ahead"),
        *(f"hashing_{register}" for register in ("phase", "count", "saved", "hasDraw")),
        *(f"division_{register}" for register in division),
        *(f"divider_?_{port}" for port in ("EN_start", "result")),
        *(f"divider_?.{register}" for register in ("running", "rounding", "place")),
        *("descent_phase", "descent_next", "descent_step", "descent_rom.address_stage_0"),
        *(f"sampler_EN_{port}" for port in ("seed", "setDeviation", "start", "add", "multiply")),
        *(f"sampler.{wire}" for wire in in_sampler),
    )
    steps = microcode().steps
    defines = {
        **_OPCODES,
        "DIVIDERS": dividers,
        **({"OVER_2_DIVIDERS": 1} if dividers > 2 else {}),
        "BEGINS_PAIR": _steps_that(lambda n: steps[n].starts_sample and steps[n + 1].starts_sample),
        "IS_LAST": _steps_that(lambda n: steps[n].is_last),
    }
    design = Design((module,), cut=("mkKeccak", "mkFloat*", "mkEstimate", "tercel_sram", "$mul"))
    faults = (
        *_faults(
            module,
            keeps_its_turn="accessing_D_IN = @ || EN_start",
            one_unit_at_a_time="hashing_started_whas = EN_start",
            one_request_at_a_time="division_reading_D_IN = @ || descent_phase != 2'd0",
            nothing_left_in_flight="decoding_reader_ahead_D_IN = @ & 2'd1",
            starts_only_when_ready="sampler_EN_setDeviation = @ || sampler_EN_start",
            targets_fit="sampler_EN_start = @ || descent_step[68]",  # also while it waits
        ),
        *_faults(
            _SAMPLER,
            arithmetic_is_free="exact_began_stage_0_D_IN = @ || EN_start",
            candidates_fit="candidates_began_stage_2_D_IN = @ || targets_used_0",
        ),
    )
    # The two differ in their dividers, so that is where the smaller has its fault.
    in_division = _faults(module, starts_only_when_ready="divider_1_EN_start = division_running")
    data = ("candidates_queue_pushed_wget", "targets_pushed_wget", "exact_thresholdByte_D_IN")
    driven = tuple(f"sampler.{wire}" for wire in data)
    method = Induction(Bench("units.sv", design, probes, defines, driven), depth=1)
    return Proof(f"units-{config.name}", method, faults if config.signer else in_division)


def _codec_timing() -> Proof:
    registers = {
        "constants": ("running",),
        "division": ("running", "reading"),
        "descent": ("phase", "step"),
        "hashing": ("phase", "hasDraw"),
        "decoding": ("phase", "due", "compressed", "pointer", "taken", "written"),
        "decoding_reader": ("ahead", "isHeld_?", "toFetch"),
        "encoding": ("phase", "isOdd", "isFirst", "toRead", "code", "count", "position"),
        "measuring": ("reading", "count"),
        "norm": ("judging", "hasSize", "hasSquare"),
    }
    probes = (f"{unit}_{name}" for unit, names in registers.items() for name in names)
    bench = Bench(
        "codec_timing.sv",
        Design((_UNITS,), cut=("mkKeccak", "mk*Rom", _SAMPLER, _DIVIDER, "$mul")),
        ("ordered", "measured", "answering", "reading_stage_?", "*_asked_stage_?", *probes),
        _OPCODES,
        driven=("divider_?_result",),
    )
    has_met_one = "decoding_isMalformed && decoding_phase == 3'd2"
    faults = (
        # The decoder gives up at the first bad coefficient, and the encoder skips every odd one.
        *_faults(_UNITS, same_time=f"decoding_phase_D_IN = {has_met_one} ? 3'd5 : @"),
        *_faults(_UNITS, same_time="encoding_code_D_IN = answered[0] ? 29'd0 : @"),
        *_faults(_UNITS, same_accesses="decoding_written_EN = @ && !decoding_code[13]"),
    )
    return Proof("codec-timing", Induction(bench, depth=1), faults)


def _verifier_port() -> Proof:
    probes = (
        *("engine_store_isPending", "engine_store_row*_whas", "engine_phase", "queue_used_0"),
        *("engine_issued_stage_?", "sequencer_stage", "controller_isBusy", "units_accessing"),
        *("units_constants_running", "units_hashing_phase", "units_hashing_hasDraw"),
        *("units_decoding_phase", "units_decoding_due", "units_norm_judging"),
    )
    design = Design((_VERIFIER,), cut=("mkKeccak", "mk*Rom*", "tercel_sram", "$mul"))
    bench = Bench("verifier_port.sv", design, probes, driven=("sequencer_instruction_D_IN",))
    faults = _faults(
        _VERIFIER,
        port_wanted_once="engine_store_rowRead_whas = engine_phase == 3'd2",
        one_worker_at_a_time="engine_submitted_whas = sequencer_stage == 3'd4",
    )
    return Proof("verifier-port", Induction(bench, depth=2), faults)


def _verifier_reduction() -> Proof:
    module = "mkResidueMultiplier"
    probes = ("factors_stage_0", "product", "wake_entered_stage_?")
    faults = _faults(
        module, product="product_D_IN = @ & ~28'd1", remainder="result = @ & ~14'h2000"
    )
    bench = Bench("verifier_reduction.sv", Design((module,)), probes)
    return Proof("verifier-reduction", Pipeline(bench, latency=1), faults)


def _bus_bench(harness: str, module: str, probes: tuple[str, ...], config: Config) -> Bench:
    return Bench(harness, Design((module,), cut=("mkCore*",)), probes, {"HOST_WORDS": config.words})


def _axi(config: Config) -> Proof:
    module = top_module(config)
    window = ("writing", "reading", "placesTaken", "awaited_stage_?", "readReplies_????_?")
    probes = (*_CORE_PORTS, *(f"window_{register}" for register in window))
    bench = _bus_bench("axi.sv", module, probes, config)
    # For the replies to reads. The verifier's window has one read in flight.
    places = 5 if config.pes else 1
    sizes = {"PLACES": places, **({"QUICK_READS": 1} if places > 1 else {})}
    bench = replace(bench, defines=bench.defines | sizes)
    faults = _faults(
        module,
        read_answered=f"window_readReplies_used_{places - 1}_D_IN = 1'd0",
        quiet_after_reset="s_axi_bvalid = @ || s_axi_wvalid",
        responses_wait="window_writeReply_EN = 1'd1",
        spares_busy_memory="core_EN_memory_request = @ || window_reading[44]",
        stays_in_memory="core_EN_memory_request = window_reading[44] && core_memory_ready",
        lite_takes_requests="s_axil_awready = @ && registers_data[36]",
        lite_write_was_asked="s_axil_bvalid = @ || registers_address[12]",
        lite_write_answered="registers_writeFailed_EN = @ && s_axil_bready",
        lite_read_answered="registers_readResult_EN = 1'd1",
        takes_write_bursts="s_axi_awready = 1'd1",
        takes_write_beats="s_axi_wready = window_writing[44]",
        write_answered="s_axi_bid = window_writing[43:40]",
        gap_after_burst="s_axi_wready = core_memory_ready",
        takes_read_bursts="s_axi_arready = @ && !window_writing[44]",
        beat_was_asked="s_axi_rvalid = @ || window_reading[44]",
        beat_id_and_last="s_axi_rlast = window_reading[19:12] == 8'd0",
    )
    return Proof("axi", Induction(bench, depth=1), faults)


def _wishbone(config: Config) -> Proof:
    module = top_module(config, "wishbone")
    probes = (*_CORE_PORTS, "bus_phase", "bus_waitFor")
    bench = _bus_bench("wishbone.sv", module, probes, config)
    faults = _faults(
        module,
        transfer_answered="bus_waitFor_D_IN = @ | 2'd1",
        one_answer_a_transfer="wb_ack = bus_phase == 2'd2",
        spares_busy_memory="core_EN_memory_request = @ || wb_stb",
        stays_in_memory="core_EN_memory_request = wb_stb && core_memory_ready",
    )
    return Proof("wishbone", Induction(bench, depth=1), faults)


def _ahb(config: Config) -> Proof:
    module = top_module(config, "ahb")
    registers = ("phase", "waitFor", "offset", "strobes")
    probes = (*_CORE_PORTS, "core_registers_write_*", *(f"bus_{name}" for name in registers))
    faults = _faults(
        module,
        transfer_answered="bus_waitFor_D_IN = @ | 2'd1",
        okay_when_idle="s_ahb_hreadyout = @ && core_memory_ready",
        error_takes_two_cycles="s_ahb_hresp = bus_phase == 3'd7",
        refuses_the_illegal="bus_offered_wget = @ & ~25'd4",  # no top bit in the size
        one_access_a_transfer="core_EN_memory_request = @ || bus_phase == 3'd5",
        access_as_asked="bus_strobes_D_IN = @ | 4'd1",
        no_data_left="bus_answer_EN = bus_answer_D_IN != 32'd0",
        spares_busy_memory="core_EN_memory_request = @ || bus_phase == 3'd3",
        stays_in_memory="core_EN_memory_request = bus_phase == 3'd6 && core_memory_ready",
    )
    return Proof("ahb", Induction(_bus_bench("ahb.sv", module, probes, config), depth=1), faults)


def _leaks_in_the_signer() -> tuple[Fault, ...]:
    return (
        *_faults(_DIVIDER, cycle_count="running_D_IN = @ && remainder != 57'd0"),
        *_faults(_SAMPLER, addresses="candidates_toRead_D_IN = @ ^ scale[0]"),
        *_faults("mkKeccak", register_enables="round_EN = lanes_0[0]"),
        *_faults(_UNITS, bus_outputs="reporting_D_IN = @ || decoding_isMalformed"),
        *_faults(_UNITS, only_the_flag="generating = @ && answered[0]"),
    )


def _independence(config: Config) -> Proof:
    if config.signs:
        # Both signers have the same kinds of unit, so one tries all of the faults.
        leaks = _leaks_in_the_signer()
        return Proof("independence", Influence(config), leaks if config.signer else leaks[:1])
    datum = "engine_banks_latched_0[0]"
    in_core = _faults(
        _core_module(config),
        cycle_count=f"engine_dispatcher_issuing_D_IN = @ && {datum}",
        addresses="engine_banks_enabled_D_IN = control_outOfRange ? 0 : @",
        bus_outputs=f"control_done_D_IN = @ && {datum}",
        only_the_flag=f"interrupt = @ || {datum}",
    )
    skips_zeros = _faults(_ADDER, register_enables="added_EN = @ && !ordered[0]")
    return Proof("independence", Influence(config), (*in_core, *skips_zeros))


def _in_each_config(prove: Callable[[Config], Proof]) -> list[Proof]:
    """The harness is the same in each, so only the smallest tries all of the faults."""
    is_of_bus = prove not in (_core, _independence)
    proofs = []
    for name, config in CONFIGS.items():
        # The verifier has no banks, and no secret.
        if not is_of_bus and not config.pes:
            continue
        proof = prove(config)
        has_its_own = config.signs and not is_of_bus
        faults = proof.faults if name == "compact" or has_its_own else proof.faults[:1]
        proofs.append(replace(proof, name=f"{proof.name}-{name}", faults=faults))
    return proofs


def _core_of_the_device() -> Proof:
    proof = _core(DEVICE)
    return replace(proof, name=f"core-{DEVICE.name}", faults=proof.faults[:1])


PROOFS = {
    proof.name: proof
    for proof in (
        *_ARITHMETIC,
        _divider(),
        *(_units(config) for config in CONFIGS.values() if config.signs),
        _codec_timing(),
        _verifier_port(),
        _verifier_reduction(),
        *_in_each_config(_core),
        _core_of_the_device(),
        *(p for kind in (_axi, _wishbone, _ahb) for p in _in_each_config(kind)),
        *_in_each_config(_independence),
    )
}
