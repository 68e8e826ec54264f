"""Column charts as inline SVG. Their labels are numbers only, and the page's style sheet gives them their colours."""

from collections import Counter
from collections.abc import Mapping, Sequence

import pygal  # type: ignore[import-untyped]
from markupsafe import Markup
from pygal.etree import etree  # type: ignore[import-untyped]

from optcg.simulations.results.run_results import DeckList

CATEGORIES = ("character", "event", "stage")
_TOP_COST = 10
_MOST_COLUMNS = 24
_LABEL_WIDTH = 26
_HEIGHT = 190
_SVG = Markup('<svg class="chart" viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>')


def cost_curve(deck: DeckList) -> Markup:
    """Copies by cost, stacked in the order of CATEGORIES."""
    copies: Counter[tuple[str, int]] = Counter()
    for card in deck.cards:
        copies[card.category, min(card.cost, _TOP_COST)] += card.copies
    labels = [*map(str, range(_TOP_COST)), f"{_TOP_COST}+"]
    series = [[copies[category, cost] for cost in range(_TOP_COST + 1)] for category in CATEGORIES]
    return _columns("Cards by cost", labels, series, width=380)


def game_lengths(turns: Mapping[int, int]) -> Markup:
    """Games by their number of turns. The last column takes a long tail."""
    shortest = min(turns)
    last = min(max(turns), shortest + _MOST_COLUMNS - 1)
    games: Counter[int] = Counter()
    for turn, count in turns.items():
        games[min(turn, last)] += count
    span = range(shortest, last + 1)
    labels = [f"{turn}+" if turn == last < max(turns) else str(turn) for turn in span]
    return _columns("Games by turns", labels, [[games[turn] for turn in span]], width=460)


def _columns(title: str, labels: Sequence[str], series: Sequence[Sequence[int]], width: int) -> Markup:
    chart = pygal.StackedBar(
        width=width,
        height=_HEIGHT,
        margin=6,
        css=[],
        js=[],
        show_legend=False,
        truncate_label=-1,
        order_min=0,
        min_scale=2,
        max_scale=6,
        x_labels=labels,
        x_labels_major_every=1 if len(labels) * _LABEL_WIDTH <= width else 2,
        show_minor_x_labels=False,
    )
    for values in series:
        chart.add("", values)
    plot = chart.render_tree().find("g")  # without pygal's scripts, styles, date and random id
    totals = ", ".join(f"{label}: {sum(column)}" for label, *column in zip(labels, *series, strict=True))
    return _SVG.format(width, _HEIGHT, f"{title}. {totals}", Markup(etree.tostring(plot, encoding="unicode")))
