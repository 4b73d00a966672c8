"""The blocks that show the FPGA's size and clock, and the signing device's cycles."""

from collections.abc import Mapping

from docs.figures import parts
from docs.figures.markdown import by_rows, table
from docs.figures.records import Record, Sources
from tercel.configs import CONFIGS
from tercel.falcon.encoding import SIZES

PE = "mkRingPE"
_RESOURCES = {
    "luts": "LUTs",
    "flip_flops": "flip-flops",
    "dsps": "DSPs",
    "block_rams": "block RAMs",
}
_NTHU = (12_483, 14_423, 56, 22)
_CALLS = {
    "expand_key": "expand a Falcon-{} key",
    "sign_expanded": "sign Falcon-{}, key expanded",
    "load_key": "`tercel_load_key`, {}",
    "sign_sealed": "`tercel_sign`, {}",
    "verify_on_bytes": "`tercel_verify`, {}",
}
_SHOWN_OPERATIONS = ("fft", "ntt", "add", "mul", "mulq", "copy")
_SHOWN_LOGN = 9


def size(record: Record) -> dict[str, object]:
    return {heading: record[resource] for resource, heading in _RESOURCES.items()}


def _size_in(family: Mapping[str, parts.Resources], record: Record) -> dict[str, object]:
    return size(record) | {"fits": parts.smallest(family, record)}


def _clock(record: Record) -> str:
    if "mhz" not in record:
        return "does not fit" if "does_not_fit" in record else "not routed"
    verdict = "meets" if record["mhz"] >= record["target_mhz"] else "**misses**"
    return f"{record['mhz']:.1f} MHz ({verdict} {record['target_mhz']:g})"


def size_and_clock(sources: Sources) -> str:
    names = {f"ecp5-{PE}": f"one PE, `{PE}`"}
    names |= {f"ecp5-{config}": f"`{config}`" for config in CONFIGS} | {"ecp5-system": "the system"}
    rows = {
        sources.label(text, name): _size_in(parts.ECP5, sources[name])
        | {"clock": _clock(sources[name])}
        for name, text in names.items()
        if name in sources
    }
    return f"{by_rows('', rows)}\n\n{sources.tools()}"


def xilinx(sources: Sources) -> str:
    names = {f"xc7-{config}": f"`{config}`" for config in CONFIGS if f"xc7-{config}" in sources}
    rows = {
        sources.label(text, name): _size_in(parts.ARTIX_7, sources[name])
        for name, text in names.items()
    }
    rows["NTHU, as published"] = dict(zip(_RESOURCES.values(), _NTHU, strict=True))
    return f"{by_rows('', rows)}\n\n{sources.tools()}"


def headline_clock(sources: Sources) -> str:
    system = sources["ecp5-system"]
    text = (
        f"On an ECP5 FPGA, the signing device takes {system['luts']:,} LUTs and "
        f"routes at {system['mhz']:.1f} MHz, for a clock of {system['target_mhz']:g}."
    )
    return sources.label(text, "ecp5-system")


def headline_signing(sources: Sources) -> str:
    record = sources["cycles-falcon"]
    calls, keygen = record["signer_512"]["calls"], sources["cycles-keygen"]["keygen_512"]

    def both(job: Record) -> tuple[int, int]:
        return job["tercel"]["cycles"], job["software"]["cycles"]

    signing = {
        "sign, key loaded": (calls["sign_sealed"], ""),
        "sign, plain key": both(record["sign_512"]),
        "verify": (calls["verify_on_bytes"], record["verify_512"]["software"]["cycles"]),
    }
    rows: list[tuple[object, ...]] = [(sources.label("make a key", "cycles-keygen"), *both(keygen))]
    rows += ((sources.label(name, "cycles-falcon"), *cells) for name, cells in signing.items())
    ways = ("RISC-V CPU with Tercel", "CPU alone, with emulated floating point")
    return table(("Falcon-512, simulated cycles", *ways), rows)


def speed(sources: Sources) -> str:
    record = sources["cycles-falcon"]

    def row(name: str, origin: str, key: str) -> tuple[object, ...]:
        job = sources[origin][key]
        cycles = job["software"]["cycles"], job["tercel"]["cycles"]
        return sources.label(name, origin), *cycles, f"{job['speedup']:.1f}"

    rows = [row(f"make a Falcon-{n} key", "cycles-keygen", f"keygen_{n}") for n in SIZES]
    for job in ("sign", "verify"):
        rows += (row(f"{job} Falcon-{n}", "cycles-falcon", f"{job}_{n}") for n in SIZES)
    for call, name in _CALLS.items():
        for n in SIZES:
            cycles = record[f"signer_{n}"]["calls"][call]
            rows.append((sources.label(name.format(n), "cycles-falcon"), "", cycles, ""))
    header = ("", "cycles in software", "cycles with Tercel", "speed-up")
    return f"{table(header, rows)}\n\n{sources.tools()}"


def saving(job: Record) -> float:
    return float(1 - job["tercel"] / job["software"])


def mlkem(sources: Sources) -> str:
    jobs = sources["cycles-mlkem"]["jobs"]
    rows = (
        (name, jobs[name]["software"], jobs[name]["tercel"], f"{saving(jobs[name]):.1%}")
        for name in ("keygen", "encapsulate", "decapsulate")
    )
    return table(("ML-KEM-512, cycles", "software", "with Tercel", "saved"), rows)


def break_even_table(record: Record, operations: tuple[str, ...]) -> str:
    column = record["logn"].index(_SHOWN_LOGN)
    rows = (
        (
            f"`{name}`",
            *(n or "never" for n in cycles["pays_from"].values()),
            *(cycles[way][column] for way in ("software", "on_chip", "with_transfers")),
        )
        for name, cycles in record["operations"].items()
        if name in operations
    )
    ways = ("on chip", "with transfers")
    at_size = f"cycles at n = {1 << _SHOWN_LOGN}: software"
    return table(("", f"pays from n: {ways[0]}", ways[1], at_size, *ways), rows)


def break_even(sources: Sources) -> str:
    return break_even_table(sources["cycles-break-even"], _SHOWN_OPERATIONS)
