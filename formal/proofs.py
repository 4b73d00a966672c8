"""Every proof, and for each of its claims a fault that must break it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from formal.circuit import Bench
from formal.design import Design, Fault
from formal.influence import Influence
from formal.methods import Induction, Pipeline
from tercel.configs import CONFIGS, Config
from tercel.resources import top_module

_ADDER, _PAIR = "mkFloatAdder", "mkFloatSumAndDifference"
_MULTIPLIER, _MODULAR = "mkFloatMultiplier", "mkModularUnit"
_CORE_PORTS = ("core_memory_ready", "core_EN_*", "core_registers_write")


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
)


def _core(config: Config) -> Proof:
    module = _core_module(config)
    sizes = {
        "OVER_4_BANKS": config.banks > 4,
        "OVER_8_BANKS": config.banks > 8,
        "OVER_2_QUEUED": config.queue_depth > 2,
    }
    bench = Bench(
        "core.sv",
        Design((module,), cut=("mk*PE", "mk*Rom*", "tercel_sram")),
        probes=(
            *(f"engine_banks_bank_*_{pin}" for pin in ("enable", "write", "address")),
            *(f"engine_{part}_*" for part in ("intake", "scheduler", "dispatcher")),
        ),
        defines={
            "ADDRESS_BITS": config.words.bit_length() - 1,
            "BANKS": config.banks,
            "RING_OPERATIONS": int(config.ring_operations),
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
    if config.ring_operations:
        no_second_reads = "engine_dispatcher_secondReads_stage_1_D_IN = 0"
        faults = (*_faults(module, reads_served=no_second_reads), *faults)
    return Proof("core", Induction(bench, depth=2), faults)


def _axi(config: Config) -> Proof:
    module = top_module(config)
    window = ("writing", "reading", "placesTaken", "awaited_stage_?", "readReplies_????_?")
    probes = (*_CORE_PORTS, *(f"window_{register}" for register in window))
    bench = Bench("axi.sv", Design((module,), cut=("mkCore*",)), probes)
    faults = _faults(
        module,
        read_answered="window_readReplies_used_4_D_IN = 1'd0",
        quiet_after_reset="s_axi_bvalid = @ || s_axi_wvalid",
        responses_wait="window_writeReply_EN = 1'd1",
        spares_busy_memory="core_EN_memory_request = @ || window_reading[44]",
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
    bench = Bench("wishbone.sv", Design((module,), cut=("mkCore*",)), probes)
    faults = _faults(
        module,
        transfer_answered="bus_waitFor_D_IN = @ | 2'd1",
        one_answer_a_transfer="wb_ack = bus_phase == 2'd2",
        spares_busy_memory="core_EN_memory_request = @ || wb_stb",
    )
    return Proof("wishbone", Induction(bench, depth=1), faults)


def _independence(config: Config) -> Proof:
    datum = "engine_banks_fetched_0[0]"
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
    proofs = []
    for name, config in CONFIGS.items():
        proof = prove(config)
        faults = proof.faults if name == "compact" else proof.faults[:1]
        proofs.append(replace(proof, name=f"{proof.name}-{name}", faults=faults))
    return proofs


PROOFS = {
    proof.name: proof
    for proof in (
        *_ARITHMETIC,
        *(p for kind in (_core, _axi, _wishbone, _independence) for p in _in_each_config(kind)),
    )
}
