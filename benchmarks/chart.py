"""The comparison with the peer as an SVG bar chart, for light and dark pages."""

from collections.abc import Iterator
from html import escape
from statistics import median

from benchmarks.results import Comparison, Results, amount, comparisons

WIDTH, LABELS, LONGEST_BAR, TOP, ROW = 640, 90, 450, 44, 72
STYLE = """
svg { font: 14px system-ui, sans-serif }
.page { fill: #fff } text { fill: #1f2328 } .title { font-weight: 600 }
.Turncoat { fill: #c2452d } .shitlerd { fill: #9aa4af }
@media (prefers-color-scheme: dark) { .page { fill: #0d1117 } text { fill: #e6edf3 } }
"""


def bars(pair: Comparison, top: int) -> Iterator[str]:
    values = {"Turncoat": median(pair.ours), "shitlerd": median(pair.theirs)}
    yield f'<text class="title" x="16" y="{top + 14}">{escape(pair.headline.title)}</text>'
    for y, (name, value) in zip((top + 22, top + 42), values.items(), strict=True):
        length = round(LONGEST_BAR * value / max(values.values()))
        label = amount(pair.headline.measure, value)
        yield f'<text x="16" y="{y + 13}">{name}</text>'
        yield f'<rect class="{name}" x="{LABELS}" y="{y}" width="{length}" height="16" rx="2"/>'
        yield f'<text x="{LABELS + length + 8}" y="{y + 13}">{label}</text>'


def chart(results: Results) -> str:
    pairs = [pair for pair in comparisons(results) if pair.headline.yardstick is None]
    height = TOP + ROW * len(pairs)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" viewBox="0 0 {WIDTH} {height}">',
        f"<style>{STYLE}</style>",
        '<rect class="page" width="100%" height="100%"/>',
        '<text x="16" y="26">One core each. Shorter is better; each pair has its own scale.</text>',
        *(line for index, pair in enumerate(pairs) for line in bars(pair, TOP + ROW * index)),
        "</svg>\n",
    ]
    return "\n".join(lines)
