"""Results as Markdown tables, for the terminal and for docs/asic.md."""

from collections.abc import Iterable, Sequence

from asic.summary import Result


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The first column is aligned left, the others right."""
    cells = [list(header), *([str(cell) for cell in row] for row in rows)]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    padded = ([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in cells)
    return "\n".join(f"| {' | '.join(row)} |" for row in padded)


def _megahertz(period_ns: float) -> str:
    return f"{1000 / period_ns:.0f}"


def blocks(result: Result) -> str:
    rows = (
        (
            f"`{module}`",
            block["count"],
            f"{block['each']['kge']:.1f}",
            f"{block['total']['kge']:.1f}",
            f"{block['total']['mm2']:.4f}",
            f"{block['total']['kge'] / result['logic']['kge']:.1%}",
            f"{block['period_ns']:.2f}",
        )
        for module, block in result["blocks"].items()
    )
    return table(("block", "count", "kGE each", "kGE", "mm²", "share", "path, ns"), rows)


def totals(results: Iterable[Result]) -> str:
    rows = (
        (
            f"`{result['module']}`",
            f"{result['logic']['kge']:.1f}",
            f"{result['logic']['mm2']:.3f}",
            f"{result['flip_flops']:,}",
            sum(macro["count"] for macro in result["macros"].values()),
            f"{sum(macro['mm2'] for macro in result['macros'].values()):.3f}",
            f"{result['critical_path']['period_ns']:.2f}",
            _megahertz(result["critical_path"]["period_ns"]),
            f"`{result['verilog_hash'][:8]}`",
        )
        for result in results
    )
    header = ("module", "logic, kGE", "logic, mm²", "flip-flops", "macros", "SRAM, mm²")
    return table((*header, "path, ns", "MHz", "Verilog"), rows)
