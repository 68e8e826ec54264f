"""What a verdict and a guide both say of the games behind them."""

import msgspec

from optcg.cards.deck import Deck
from optcg.cards.metagame import FieldOrigin
from optcg.simulations.lab.matches import Field
from optcg.simulations.results.deck_facts import deck_list, distinctly_named, not_shipped_among, numbers_in
from optcg.simulations.results.run_results import DeckList, First
from optcg.simulations.runs.settings import Settings


class Setting(msgspec.Struct, frozen=True, kw_only=True):
    deck: DeckList
    opponents: tuple[str, ...]
    fields: tuple[FieldOrigin, ...]
    first: First
    agents: tuple[str, str]
    seed: int
    games: int
    not_shipped: tuple[str, ...]


def setting_of(settings: Settings, deck: Deck, field: Field, games: int) -> Setting:
    ruleset = settings.context.ruleset
    deck, *opponents = distinctly_named([deck, *field.decks])
    return Setting(
        deck=deck_list(deck, ruleset.cards),
        opponents=tuple(opponent.name for opponent in opponents),
        fields=field.origins,
        first=settings.first,
        agents=settings.agents,
        seed=settings.seed,
        games=games,
        not_shipped=tuple(map(str, not_shipped_among(numbers_in([deck, *opponents]), ruleset))),
    )
