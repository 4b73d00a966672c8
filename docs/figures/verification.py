"""The blocks that show the totals of the long tests."""

from collections import Counter

from docs.figures.records import Record, Sources


def _sessions(record: Record) -> tuple[str, Counter[str]]:
    total = sum(map(Counter[str], record["tops"].values()), Counter[str]())
    text = (
        f"{total['commands']:,} commands ran, with {total['refused']:,} refusals and "
        f"{total['resets']:,} resets. None disagreed with the model, though "
        f"{total['unchecked']:,} could not be checked."
    )
    return text, total


def soak(sources: Sources) -> str:
    return _sessions(sources["soak"])[0]


def soak_signer(sources: Sources) -> str:
    text, total = _sessions(sources["soak-signer"])
    return f"{text} They made {total['signatures']:,} signatures."


def units(sources: Sources) -> str:
    divider, sampler = (sources["test-units"]["units"][unit] for unit in ("mkDivider", "mkSampler"))
    return (
        f"{divider['divisions that the reference defines']:,} divisions, "
        f"{divider['roots that the reference defines']:,} square roots and "
        f"{sampler['draws']:,} samples equalled the reference's."
    )


def mutate(sources: Sources) -> str:
    planted, caught, harmless = map(
        sources["mutate"]["totals"].get, ("planted", "caught", "harmless")
    )
    return (
        f"The tests catch {caught} of {planted} planted faults ({caught / planted:.1%}), "
        f"and {caught} of the {planted - harmless} that can change an answer."
    )


def coverage(sources: Sources) -> str:
    total = sources["coverage"]["totals"]
    return (
        f"The tests run {total['run'] / total['lines']:.1%} of {total['lines']:,} lines, "
        f"and toggle {total['toggled'] / total['bits']:.1%} of {total['bits']:,} bits."
    )
