"""`optcg cards generate`: new cards, for ideas and for testing."""

from random import Random
from typing import Annotated, cast

import msgspec
import typer

from optcg.cards.pool import Pool
from optcg.cli.options import JsonFlag
from optcg.cli.output import say, say_json, warn
from optcg.cli.stats_line import stats_line
from optcg.effects.atoms import Category, Color

_FRESH_SEEDS = 1_000_000


def generate(
    color: Annotated[
        str | None, typer.Option(help="red, green, blue, purple, black or yellow. Left out, the seed picks one.")
    ] = None,
    category: Annotated[str, typer.Option(help="leader, character, event or stage.")] = "character",
    seed: Annotated[int | None, typer.Option(min=0, help="The same seed gives the same card.")] = None,
    count: Annotated[int, typer.Option("-n", "--count", min=1, help="How many cards, from consecutive seeds.")] = 1,
    as_json: JsonFlag = False,
) -> None:
    """Invent playable cards that do what their colour does."""
    from optcg.cards.generate import COLORS, generate_card, printed_text

    if seed is None:
        seed = Random().randrange(_FRESH_SEEDS)
        warn(f"seed {seed}")
    for card_seed in range(seed, seed + count):
        card_color = COLORS[card_seed % len(COLORS)] if color is None else color.lower()
        card = generate_card(Pool(), cast(Color, card_color), cast(Category, category.lower()), card_seed)
        effect, trigger = printed_text(card.abilities, card.category)
        if as_json:
            say_json({**msgspec.structs.asdict(card), "effect": effect, "trigger": trigger, "seed": card_seed})
            continue
        if card_seed > seed:
            say()
        say("\n".join(filter(None, [str(card), stats_line(card), f"Types: {' / '.join(card.types)}", effect, trigger])))
