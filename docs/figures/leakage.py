"""The block and the picture of `make leakage`."""

from docs.figures import records
from docs.figures.markdown import table
from docs.figures.records import Record, Sources

THRESHOLD = 4.5
_RINGS = {"falcon": "Falcon-512", "ml-kem": "ML-KEM", "ml-dsa": "ML-DSA"}
_PANELS = {
    **{name: f"{title} NTT" for name, title in _RINGS.items()},
    **{f"{name} masked": f"{title}, masked" for name, title in _RINGS.items()},
    "fft": "Falcon-512 FFT",
    "sampler": "sampler",
    "ml-kem second order": "ML-KEM, masked, second order",
    **{
        name: f"control: {name}" for name in ("two random sets", "biased masks", "shares that meet")
    },
}
_COLUMNS, _WIDTH, _HEIGHT, _PITCH_X, _PITCH_Y, _LEFT, _TOP = 3, 220, 70, 270, 122, 48, 66


def _outcome(test: Record) -> str:
    if test["leaks_at"]:
        return f"{test['leaks_at']:,}"
    peak = max(test["t"])
    return f"none in {test['traces']:,} (t {peak:.1f}{', unrepeated' * (peak > THRESHOLD)})"


def block(sources: Sources) -> str:
    found = {name: _outcome(test) for name, test in sources["leakage"]["tests"].items()}
    rows = [
        (f"{title} NTT", found[name], found[f"{name} masked"], found[f"{name} second order"])
        for name, title in _RINGS.items()
    ]
    return (
        f"{table(('traces to a leak', 'plain', 'masked', 'masked, second order'), rows)}\n\n"
        f"The FFT leaks at {found['fft']} traces, and the sampler at {found['sampler']}. Of the "
        f"controls, biased masks leak at {found['biased masks']}, shares that meet at "
        f"{found['shares that meet']}, and two random sets show {found['two random sets']}."
    )


def _text(x: float, y: float, words: str, anchor: str = "start", size: int = 11) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" font-size="{size}">{words}</text>'


def _panel(index: int, title: str, test: Record) -> list[str]:
    left, top = _LEFT + index % _COLUMNS * _PITCH_X, _TOP + index // _COLUMNS * _PITCH_Y
    bottom, right, values = top + _HEIGHT, left + _WIDTH, test["t"]
    highest = max(*values, 2 * THRESHOLD)

    def y(t: float) -> str:
        return f"{bottom - _HEIGHT * t / highest:.1f}"

    step = _WIDTH / len(values)
    outline = "".join(f"V{y(t)}H{left + (i + 1) * step:.1f}" for i, t in enumerate(values))
    return [
        _text(left, top - 8, title, size=13),
        f'<rect x="{left}" y="{top}" width="{_WIDTH}" height="{_HEIGHT}" fill="#f1f5f9"/>',
        f'<path d="M{left} {bottom}{outline}V{bottom}Z" fill="#1f5f99"/>',
        f'<path d="M{left} {y(THRESHOLD)}H{right}" stroke="#d9480f" stroke-dasharray="4 3"/>',
        _text(left - 4, top + 9, f"{highest:,.0f}", "end"),
        _text(left - 4, bottom, "0", "end"),
        _text(left, bottom + 14, f"{test['traces']:,} traces"),
        _text(right, bottom + 14, f"{test['cycles']:,} cycles", "end"),
    ]


def plot(record: Record) -> str:
    """|t| over the cycles of each test, with a scale of its own."""
    origin = " of earlier Verilog" * records.is_stale(record)
    heading = f"|t| over time, from simulated switching{origin}. The dashed line is {THRESHOLD}."
    shapes = [_text(12, 24, heading, size=13)]
    for index, (name, title) in enumerate(_PANELS.items()):
        shapes += _panel(index, title, record["tests"][name])
    width, height = _COLUMNS * _PITCH_X + 12, _TOP + len(_PANELS) // _COLUMNS * _PITCH_Y - 24
    size = f'width="{width}" height="{height}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif">'
    return "\n".join([head, '<rect width="100%" height="100%" fill="white"/>', *shapes, "</svg>\n"])
