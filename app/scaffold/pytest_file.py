"""A first test for a card's handler: a table on which an ability comes up, and a run of random games."""

from collections.abc import Callable
from typing import NamedTuple

from optcg.cards.card import Card
from optcg.effects import atoms
from optcg.engine.ruleset import Ruleset, face_of
from optcg.handlers.openings import ability_around
from optcg.scaffold.handler_file import comment, literal, name_for, opening_of, printed_texts
from optcg.testing import FILLER, Board, InPlay, Scenario, ScenarioError

_HEADER = """\
\"""Run these tests with pytest.\"""

{comment}

from pathlib import Path

{pytest}import optcg
from optcg.testing import FILLER, Board, {in_play}Scenario, check_card

CARD = {card}
RULESET = optcg.load_ruleset(Path(__file__).with_name({file}))


def test_random_games_meet_no_fault():
    assert check_card(CARD, RULESET, games=10).faults == []
"""
_TEST = """

def test_{name}():
    me = Board({own}, don={don})
    opponent = Board(characters=[FILLER])
    with Scenario(me, opponent,{turn} ruleset=RULESET) as table:
{action}
        # Answer as a player would, with table.choose(...), table.accept() and table.decline(), in place of this loop.
        while table.prompt:
            table.game.apply(table.game.decision.options[0])
{outcome}
"""


class _Move(NamedTuple):
    source: str
    make: Callable[[Scenario, str], None]
    is_opponents: bool = False


_PLAY = _Move("table.play(CARD)", Scenario.play)
_END_TURN = _Move("table.end_turn()", lambda table, _: table.end_turn())
_BE_ATTACKED = _Move("table.attack(table.opponent.leader)", lambda table, _: table.attack(table.opponent.leader), True)

# For each timing, where the card waits and the move that brings the timing about.
_STAGING: dict[str, tuple[str, _Move]] = {
    "on_play": ("hand", _PLAY),
    "main": ("hand", _PLAY),
    "activate_main": ("field", _Move("table.activate(CARD)", Scenario.activate)),
    "when_attacking": ("field", _Move("table.attack(CARD)", Scenario.attack)),
    "end_of_your_turn": ("field", _END_TURN),
    "end_of_opponents_turn": ("field", _END_TURN._replace(is_opponents=True)),
    "on_opponents_attack": ("field", _BE_ATTACKED),
    "on_block": ("field", _BE_ATTACKED),
    "counter": ("hand", _BE_ATTACKED),
    "trigger": ("life", _BE_ATTACKED),
}
_FIELD = {"leader": "leader", "stage": "stage", "character": "characters", "event": "hand"}


def pytest_source(card: Card, ruleset: Ruleset, handler_file: str) -> str:
    tests = "".join(_test(card, ability, ruleset) for ability in card.unparsed or card.abilities or [None])
    header = _HEADER.format(
        in_play="InPlay, " if "InPlay(" in tests else "",
        comment=comment(str(card)),
        pytest="import pytest\n\n" if card.unparsed else "",
        card=literal(card.id),
        file=literal(handler_file),
    )
    return header + tests


def _don_needed(card: Card, ability: atoms.Ability | atoms.Unparsed | None) -> int:
    if isinstance(ability, atoms.Unparsed):
        ability = ability_around(atoms.Script(""), opening_of(ability, printed_texts(card).get(ability.id, "")))
    markers = () if ability is None else ability.markers
    return max((marker.count for marker in markers if isinstance(marker, atoms.DonGiven)), default=0)


def _test(card: Card, ability: atoms.Ability | atoms.Unparsed | None, ruleset: Ruleset) -> str:
    timings = () if ability is None else ability.timings
    zone, move = next((_STAGING[timing] for timing in timings if timing in _STAGING), ("field", None))
    if zone == "field" or card.category == "leader":
        zone = _FIELD[card.category]
    is_single = zone in ("leader", "stage")
    don = face_of(ruleset, card.id).don_deck if not card.unparsed else 5 if zone == "leader" else 10
    given = min(don, _don_needed(card, ability)) if zone in ("leader", "characters") else 0
    don -= given
    placed, source = (InPlay(card.id, don=given), f"InPlay(CARD, don={given})") if given else (card.id, "CARD")
    action = move.source if move else "# Make the move that brings the ability into play, if it needs one."
    if card.unparsed:
        outcome = 'pytest.fail("assert here what the card says, as in: assert len(table.me.hand) == 2")'
    else:
        own = Board(**{zone: placed if is_single else [placed]}, don=don)  # type: ignore[arg-type]
        try:
            counts = _counts_after(move, own, card, ruleset)
        except ScenarioError:
            action = f"# Set the table so that this is possible: {action}"
            counts = _counts_after(move and move._replace(make=lambda *_: None), own, card, ruleset)
        outcome = (
            "# This is how it plays now. Assert what the card says.\n"
            f"        assert (len(table.me.hand), len(table.me.characters), len(table.opponent.characters)) == {counts}"
        )
    return _TEST.format(
        name="the_card_on_a_table" if ability is None else name_for(ability.id),
        own=f"{zone}={source}" if is_single else f"{zone}=[{source}]",
        don=don,
        turn=' turn_player="opponent",' if move and move.is_opponents else "",
        action=f"        {action}",
        outcome=f"        {outcome}",
    )


def _counts_after(move: _Move | None, own: Board, card: Card, ruleset: Ruleset) -> tuple[int, int, int]:
    is_opponents = move is not None and move.is_opponents
    opponent = Board(characters=[FILLER])
    with Scenario(own, opponent, turn_player="opponent" if is_opponents else "me", ruleset=ruleset) as table:
        if move is not None:
            move.make(table, card.id)
        while table.prompt and table.game.decision:
            table.game.apply(table.game.decision.options[0])
    return len(table.me.hand), len(table.me.characters), len(table.opponent.characters)
