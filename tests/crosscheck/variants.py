"""Builds of the Falcon library that compare every offloaded call with the reference's own."""

import ctypes
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import takewhile
from pathlib import Path

from tercel import Simulator, SimulatorError
from tercel.falcon.glue import Bus, Glue, simulator_bus
from tercel.falcon.library import Unit, build, glue_unit, reference_unit, units

_HERE = Path(__file__).parent
_MAX_NAMES = 48
_HASHING_STEPS = ("inject", "extract", "hash_to_point")
_SIGNING_STEPS = ("sign_dyn", "expand_privkey", "sign_tree", "verify")


def _aside(*names: str) -> tuple[str, ...]:
    return tuple(f"-D{name}=offloaded_{name}" for name in names)


# Flags that move the glue's functions aside, so that the comparing ones can take their names.
_RENAMING = {
    "poly.c": ("-DFALCON_PREFIX=offloaded", "-Doffloaded_fpr_div=falcon_inner_fpr_div"),
    "ntt.c": _aside("mq_NTT", "mq_iNTT"),
    "resident_modular.c": _aside("tercel_resident_verify", "tercel_resident_complete_private"),
    "resident_sampling.c": _aside("tercel_resident_sample"),
    "signer_hashing.c": _aside(*(f"tercel_signer_{step}" for step in _HASHING_STEPS)),
    "signer_signing.c": _aside(*(f"tercel_signer_{step}" for step in _SIGNING_STEPS)),
}


class _Count(ctypes.Structure):
    _fields_ = (("name", ctypes.c_char_p), ("count", ctypes.c_size_t))


def checking_units(*, resident: bool) -> list[Unit]:
    """Without `resident`, the reference's own falcon.c offloads call by call."""
    parts = [
        replace(unit, flags=unit.flags + _RENAMING.get(unit.source.name, ()))
        if resident or unit.source.name != "hooked_falcon.c"
        else reference_unit("falcon")
        for unit in units()
    ]
    prefix = "-DFALCON_PREFIX=reference"
    parts += [reference_unit(name, prefix) for name in ("common", "fpr", "rng", "shake")]
    return parts + [glue_unit(path, prefix) for path in sorted(_HERE.glob("*.c"))]


@cache
def checking_library(*, resident: bool = True) -> ctypes.CDLL:
    return ctypes.CDLL(str(build(checking_units(resident=resident))))


def checking_glue(library: ctypes.CDLL, simulator: Simulator, bus: Bus | None = None) -> Glue:
    """On a signer, this library gets the calls of the sampler from now on."""
    if signer := simulator.config.signer:
        simulator.library.tercel_sim_watch_sampler(library.compare_note_sample)
    return Glue(library, bus or simulator_bus(simulator), signer=signer)


def comparisons(library: ctypes.CDLL) -> Counter[str]:
    """How many results of each kind the library has compared since it was loaded."""
    tally = (_Count * _MAX_NAMES).in_dll(library, "compare_tally")
    named = takewhile(lambda entry: entry.name, tally)
    return Counter({entry.name.decode(): entry.count for entry in named})


def take_mismatch(library: ctypes.CDLL) -> str | None:
    """The kind of result that differed since this was last asked, if one did."""
    pointer = ctypes.c_char_p.in_dll(library, "compare_mismatch")
    name, pointer.value = pointer.value, None
    return name.decode() if name else None


def explain(library: ctypes.CDLL, error: SimulatorError) -> str:
    differs = take_mismatch(library)
    return f"{differs} differs from the reference's" if differs else str(error)


def print_tally(compared: Counter[str]) -> None:
    print(f"  {compared.total():,} comparisons with the reference, all equal:")
    for name, count in sorted(compared.items()):
        print(f"    {name:<24}{count:>10,}", flush=True)
