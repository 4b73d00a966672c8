"""Markdown tables, for the manual and for the terminal."""

from collections.abc import Iterable, Mapping, Sequence


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The first column is aligned left, the others right."""
    cells = [list(header), *([_cell(value) for value in row] for row in rows)]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    padded = ([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in cells)
    return "\n".join(f"| {' | '.join(row)} |" for row in padded)


def by_rows(corner: str, rows: Mapping[str, Mapping[str, object]]) -> str:
    """From each row's cells, by their column's heading."""
    headings = dict.fromkeys(heading for row in rows.values() for heading in row)
    cells = ((name, *(row.get(heading, "") for heading in headings)) for name, row in rows.items())
    return table((corner, *headings), cells)


def by_columns(corner: str, columns: Mapping[str, Mapping[str, object]]) -> str:
    """From each column's cells, by their row's label."""
    rows: dict[str, dict[str, object]] = {}
    for heading, column in columns.items():
        for label, value in column.items():
            rows.setdefault(label, {})[heading] = value
    return by_rows(corner, rows)


def _cell(value: object) -> str:
    return f"{value:,}".removesuffix(".0") if isinstance(value, int | float) else str(value)
