"""Telling and recording a game that a program has played move by move."""

from collections.abc import Iterable

from optcg.decks import DeckSource, playable_deck
from optcg.effects.arguments import checks_arguments
from optcg.engine.api.decisions import Option, meaning
from optcg.engine.api.events import AbilityUsed, Event
from optcg.engine.api.game import Answered, Conceded, Move, checked_seat, checked_seed
from optcg.engine.lowering.ruleset import Ruleset
from optcg.rulesets import load_ruleset
from optcg.simulations.replays import recording
from optcg.simulations.replays.ability_texts import ability_texts
from optcg.simulations.replays.replay import Replay
from optcg.simulations.replays.sentences import Narrator


@checks_arguments
def narrate(
    events: Iterable[Event], players: tuple[str, str] = ("Player A", "Player B"), *, ruleset: Ruleset | None = None
) -> list[str]:
    """A sentence for each event. Given `game.events(seat)`, they tell only what that seat saw."""
    ruleset = ruleset or load_ruleset()
    narrator = Narrator({number: card.name for number, card in ruleset.cards.items()}, players)
    used = {event.card.number or "" for event in events if isinstance(event, AbilityUsed)}
    narrator.texts = ability_texts(used, ruleset, ruleset.handled)
    return [narrator.sentence(event) for event in events]


@checks_arguments
def record_game(
    deck_0: DeckSource,
    deck_1: DeckSource,
    options: Iterable[Option],
    *,
    seed: int,
    first: int | None = None,
    conceded: int | None = None,
    agents: tuple[str, str] | None = None,
    ruleset: Ruleset | None = None,
    allow_illegal: bool = False,
) -> Replay:
    """The replay of the game that `new_game` starts from the same arguments, with these answers applied.

    `conceded` is the seat that then gave up, and `agents` says who played.
    """
    ruleset = ruleset or load_ruleset()
    decks = playable_deck(deck_0, ruleset, allow_illegal), playable_deck(deck_1, ruleset, allow_illegal)
    moves: list[Move] = [Answered(meaning(option)) for option in options]
    if conceded is not None:
        moves.append(Conceded(checked_seat(conceded)))
    return recording.record_game(ruleset, decks, checked_seed(seed), first, moves, agents=agents)
