"""Counts the cycles of Falcon and ML-KEM on the simulated system, with and without Tercel."""

import argparse
import json
import struct
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from docs.figures import fpga as tables
from docs.figures import pages, records
from docs.figures.markdown import by_columns
from docs.figures.records import Record, Sources
from fpga import BUILD
from fpga.device import gateware, images, keygen, mlkem, profile, reference, simulation, system
from tercel import tools
from tercel.cache import built_in_place
from tercel.device import Device
from tercel.device.link import Link
from tercel.device.protocol import Reply, Request
from tercel.falcon.encoding import SEED_BYTES, SIZES, KeyPair
from tercel.registers import Operation
from tercel.resources import verilog_stamp

REQUIRED_SPEEDUP = {"sign": 50, "verify": 2.5}
# The most cycles that the core alone may take for Falcon-512, and how many times that for -1024.
REQUIRED_CYCLES = {("sign_tree",): 300_000, ("complete", "sign_dyn"): 600_000}
_ALLOWANCE = {512: 1, 1024: 2.2}
REQUIRED_MLKEM_SAVING = 0.6
REQUIRED_KEYGEN_SPEEDUP = 2
_CALLS = ("expand_key", "sign_expanded", "load_key", "sign_sealed", "verify_on_bytes")
_PROGRAMS = [x.name.lower() for x in Operation if Operation.HASHTOPOINT <= x <= Operation.VERIFY]
_TIMED_OPERATIONS = [x for x in Operation if x <= Operation.TOINT and x is not Operation.ZEROIZE]
_TIMED_FUNCTION = {
    "sign": ("falcon_sign_dyn_finish",),
    "verify": ("falcon_verify_finish", "tercel_falcon_verify"),
}
_KEY_SEED, _SIGNING_SEED = bytes(SEED_BYTES), bytes(range(SEED_BYTES))
_MESSAGE = bytes(range(32))
_CASE = repr((_KEY_SEED, _SIGNING_SEED, _MESSAGE))
_LOGNS = range(1, 11)
_WAYS = ("software", "on_chip", "with_transfers")
_TIMEOUT_SECONDS = 120
_FOLDER = BUILD / "bench"


def _remembered(name: str, inputs: Iterable[Path | str], measure: Callable[[Path], Any]) -> Any:
    """The result of a measurement, which is not repeated while its inputs last."""
    folder = _FOLDER / name
    result = folder / "result.json"

    def build() -> None:
        print(f"measuring {name}", flush=True)
        result.write_text(json.dumps(measure(folder)))

    built_in_place(folder, [*inputs, *gateware.INPUTS], build)
    return json.loads(result.read_text())


def _sign_and_verify(image: images.Image, degree: int, folder: Path) -> dict[str, int]:
    keys = reference.keygen(degree, _KEY_SEED)
    with (
        simulation.running(image, profile=folder / "profile.txt") as port,
        Device(port, _TIMEOUT_SECONDS) as device,
    ):
        signature = device.sign(keys.private_key, [_MESSAGE], _SIGNING_SEED)
        signing_cycles = device.last_cycles
        if signature != reference.sign(keys.private_key, _MESSAGE, _SIGNING_SEED):
            raise tools.FlowError(f"the Falcon-{degree} signature is not the reference's")
        if not device.verify(keys.public_key, [_MESSAGE], signature):
            raise tools.FlowError(f"the device rejects its own Falcon-{degree} signature")
        return {"sign": signing_cycles, "verify": device.last_cycles}


def measure_falcon(image: images.Image, degree: int, *, uses_tercel: bool) -> dict[str, Any]:
    """For signing and for verifying: the cycles, and their shares by kind and by function."""
    core = verilog_stamp(system.TOP) if uses_tercel else ""
    name = f"{image.folder.name}-{degree}"
    cycles = _remembered(
        name,
        [image.binary, _CASE, core, simulation.PROFILER],
        lambda folder: _sign_and_verify(image, degree, folder),
    )
    samples = profile.read_samples(_FOLDER / name / "profile.txt", image.function_at)
    results = {}
    for job, function in _TIMED_FUNCTION.items():
        by_function = profile.shares(samples, function, lambda stack: stack[-1])
        results[job] = {
            "cycles": cycles[job],
            "per_cent_by_kind": profile.shares(samples, function, profile.kind_of),
            "per_cent_by_function": {name: x for name, x in by_function.items() if x >= 0.5},
        }
    return results


def time_programs(image: images.Image, keys: KeyPair) -> dict[str, dict[str, int]]:
    """The cycles of the calls with an expanded or sealed key, and of the core's programs."""
    with simulation.running(image) as port, closing(Link(port, _TIMEOUT_SECONDS)) as link:
        link.exchange(Request.DATA, keys.public_key)
        reply = link.exchange(Request.SIGN, _SIGNING_SEED + _MESSAGE + keys.private_key)
    counts = struct.Struct(f"<{len(_CALLS) + len(_PROGRAMS)}I")
    expected = reference.sign_expanded(keys.private_key, _MESSAGE, _SIGNING_SEED)
    signatures = reply.payload[counts.size :]
    if reply.code != Reply.OK or not signatures.startswith(expected):
        raise tools.FlowError("the signature with an expanded key is not the reference's")
    if not reference.verify(keys.public_key, _MESSAGE, signatures.removeprefix(expected)):
        raise tools.FlowError("the reference rejects the signature with a sealed key")
    cycles = dict(zip((*_CALLS, *_PROGRAMS), counts.unpack_from(reply.payload), strict=True))
    return {
        "calls": {name: cycles[name] for name in _CALLS},
        "programs": {name: cycles[name] for name in _PROGRAMS},
    }


def _measure_programs(degree: int) -> Any:
    image, keys = images.signing_cycles(), reference.keygen(degree, _KEY_SEED)
    inputs = (image.binary, _CASE, verilog_stamp(system.TOP))
    return _remembered(f"programs-{degree}", inputs, lambda _: time_programs(image, keys))


def time_operation(link: Link, operation: Operation, logn: int) -> tuple[int, ...]:
    """Ask the break-even firmware for the cycles in software, on chip, and with transfers."""
    reply = link.exchange(operation, bytes([logn]))
    if reply.code != Reply.OK:
        raise tools.FlowError(f"{operation.name} at logn {logn} differs from the reference's")
    return struct.unpack("<III", reply.payload)


def _time_operations(image: images.Image) -> dict[str, dict[str, Sequence[int]]]:
    results: dict[str, dict[str, Sequence[int]]] = {}
    with simulation.running(image) as port, closing(Link(port, _TIMEOUT_SECONDS)) as link:
        for operation in _TIMED_OPERATIONS:
            rows = [time_operation(link, operation, logn) for logn in _LOGNS]
            columns = zip(*rows, strict=True)
            results[operation.name.lower()] = dict(zip(_WAYS, columns, strict=True))
    return results


def pays_from(software: Sequence[int], hardware: Sequence[int]) -> int | None:
    """The smallest n from which Tercel is quicker at every size, given counts for logn 1 to 10."""
    losing = [logn for logn, s, h in zip(_LOGNS, software, hardware, strict=True) if h >= s]
    first = max(losing, default=0) + 1
    return 1 << first if first in _LOGNS else None


def _break_even() -> Record:
    image = images.break_even()
    record = _begin(image)
    inputs = (image.binary, verilog_stamp(system.TOP))
    operations = _remembered("break-even", inputs, lambda _: _time_operations(image))
    for cycles in operations.values():
        cycles["pays_from"] = {way: pays_from(cycles["software"], cycles[way]) for way in _WAYS[1:]}
    record.update(logn=list(_LOGNS), operations=operations)
    print(tables.break_even_table(record, tuple(operations)), end="\n\n")
    return record


def _falcon() -> Record:
    software, accelerated = images.software(), images.accelerated()
    record = _begin(accelerated)
    missed, shares, programs = [], {}, {}
    for degree in SIZES:
        without = measure_falcon(software, degree, uses_tercel=False)
        with_tercel = measure_falcon(accelerated, degree, uses_tercel=True)
        for job, required in REQUIRED_SPEEDUP.items():
            slow, quick = without[job], with_tercel[job]
            speedup = slow["cycles"] / quick["cycles"]
            result = {"speedup": round(speedup, 2), "software": slow, "tercel": quick}
            record[f"{job}_{degree}"] = result
            shares[f"{job} {degree}"] = quick["per_cent_by_kind"]
            if speedup < required:
                missed.append(f"{job} Falcon-{degree} gains less than {required} times")
        record[f"signer_{degree}"] = on_signer = _measure_programs(degree)
        programs[f"Falcon-{degree}"] = on_signer["programs"]
        for names, most in REQUIRED_CYCLES.items():
            if sum(on_signer["programs"][name] for name in names) > most * _ALLOWANCE[degree]:
                missed.append(f"{' and '.join(names)} of Falcon-{degree}: too many cycles")
    print(tables.speed(Sources(records.stored() | {"cycles-falcon": record})), end="\n\n")
    print(by_columns("cycles", programs), by_columns("per cent", shares), sep="\n\n", end="\n\n")
    if missed:
        raise tools.FlowError("; ".join(missed))
    return record


def _keygen() -> Record:
    def measure(image: images.Image, degree: int, core: str = "") -> Any:
        inputs = (image.binary, Path(keygen.__file__), core, simulation.PROFILER)
        name = f"keygen-{image.folder.name}-{degree}"
        return _remembered(name, inputs, lambda folder: keygen.measure(image, degree, folder))

    record = _begin(images.accelerated(), command="make fpga-bench ONLY=keygen")
    for degree in SIZES:
        quick = measure(images.accelerated(), degree, verilog_stamp(system.TOP))
        slow = measure(images.software(), degree)
        speedup = round(slow["cycles"] / quick["cycles"], 2)
        record[f"keygen_{degree}"] = {"speedup": speedup, "software": slow, "tercel": quick}
        shares = {"software": slow["per_cent_by_kind"], "with Tercel": quick["per_cent_by_kind"]}
        print(f"Falcon-{degree}: {slow['cycles']:,} cycles, and {quick['cycles']:,} with Tercel")
        print(by_columns("per cent", shares), end="\n\n")
        if speedup < REQUIRED_KEYGEN_SPEEDUP:
            raise tools.FlowError(f"key generation gains only {speedup} times")
    return record


def _mlkem() -> Record:
    image = images.mlkem_cycles()
    record = _begin(image, mlkem.TOP, "make fpga-bench ONLY=mlkem")
    inputs = (image.binary, Path(mlkem.__file__), verilog_stamp(mlkem.TOP), simulation.PROFILER)
    record["jobs"] = jobs = _remembered("mlkem", inputs, partial(mlkem.measure, image))
    print(tables.mlkem(Sources({"cycles-mlkem": record})), end="\n\n")
    shares = {job.name.lower(): jobs[job.name.lower()]["per_cent_by_kind"] for job in mlkem.Job}
    print(by_columns("per cent", shares), end="\n\n")
    for name, job in jobs.items():
        if tables.saving(job) < REQUIRED_MLKEM_SAVING:
            raise tools.FlowError(f"ML-KEM's {name} saves less than {REQUIRED_MLKEM_SAVING:.0%}")
    return record


def _begin(image: images.Image, top: str = system.TOP, command: str = "make fpga-bench") -> Record:
    return records.begin(command, [top], images.COMPILER, "verilator") | {
        "simulated": True,
        "compiler_flags": {"all": images.FLAGS, **images.FLAGS_BY_FILE},
        "firmware": image.sha256,
    }


def main() -> None:
    parts = {"falcon": _falcon, "keygen": _keygen, "break-even": _break_even, "mlkem": _mlkem}
    parser = argparse.ArgumentParser(prog="python -m fpga.device.bench", description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    pages.publish({f"cycles-{name}": run() for name, run in parts.items() if only in (None, name)})


if __name__ == "__main__":
    raise SystemExit(tools.exit_status(main))
