"""A first test for a card's handler: a table on which an ability comes up, and a run of random games."""

from collections.abc import Callable
from typing import Any, NamedTuple

from optcg.cards.card import Card
from optcg.effects import atoms
from optcg.engine.lowering.ruleset import Ruleset, face_of
from optcg.scaffold.python_source import comment, function_name, literal
from optcg.scaffold.unread import opened_by, opening_of, printed_text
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
    me = {own}
    opponent = Board(characters=[FILLER])
    with Scenario(me, opponent,{turn} ruleset=RULESET) as table:
        {action}
        # Answer as a player would, with table.choose(...), table.accept() and table.decline(), in place of this loop.
        while table.prompt:
            table.game.apply(table.game.decision.options[0])
        {outcome}
"""
_UNWRITTEN = 'pytest.fail("assert here what the card says, as in: assert len(table.me.hand) == 2")'
_AS_IT_PLAYS = """\
# This is how it plays now. Assert what the card says.
        assert (len(table.me.hand), len(table.me.characters), len(table.opponent.characters)) == {counts}"""

_USUAL_DON = 10
_SAFE_DON = 5  # under a Leader whose unread text may make the DON!! deck smaller

_AnyAbility = atoms.Ability | atoms.Unparsed | None  # None for a card with no text


class _Move(NamedTuple):
    """A line of the test, and the same as a function, to find out what it leads to."""

    source: str
    make: Callable[[Scenario, str], None]
    is_opponents: bool = False


_NO_MOVE = _Move("# Make the move that brings the ability into play, if it needs one.", lambda table, _: None)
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
_HOMES = {"leader": "leader", "stage": "stage", "character": "characters", "event": "hand"}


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


def _test(card: Card, ability: _AnyAbility, ruleset: Ruleset) -> str:
    timings = () if ability is None else ability.timings
    zone, move = next((_STAGING[timing] for timing in timings if timing in _STAGING), ("field", _NO_MOVE))
    if zone == "field" or card.category == "leader":
        zone = _HOMES[card.category]
    own, own_source = _own_board(card, ability, zone, ruleset)
    if card.unparsed:
        outcome = _UNWRITTEN
    else:
        try:
            counts = _counts_after(move, own, card, ruleset)
        except ScenarioError:
            move = _Move(f"# Set the table so that this is possible: {move.source}", _NO_MOVE.make, move.is_opponents)
            counts = _counts_after(move, own, card, ruleset)
        outcome = _AS_IT_PLAYS.format(counts=counts)
    return _TEST.format(
        name="the_card_on_a_table" if ability is None else function_name(ability.id),
        own=own_source,
        turn=' turn_player="opponent",' if move.is_opponents else "",
        action=move.source,
        outcome=outcome,
    )


def _own_board(card: Card, ability: _AnyAbility, zone: str, ruleset: Ruleset) -> tuple[Board, str]:
    """The card in that zone with all the DON!! there are, as a board and as source."""
    don = _don_in_all(card, ruleset)
    given = min(don, _don_needed(card, ability)) if zone in ("leader", "characters") else 0
    placed: Any = InPlay(card.id, don=given) if given else card.id
    source = f"InPlay(CARD, don={given})" if given else "CARD"
    if zone not in ("leader", "stage"):
        placed, source = [placed], f"[{source}]"
    return Board(**{zone: placed}, don=don - given), f"Board({zone}={source}, don={don - given})"


def _don_in_all(card: Card, ruleset: Ruleset) -> int:
    if not card.unparsed:
        return face_of(ruleset, card.id).don_deck
    return _SAFE_DON if card.category == "leader" else _USUAL_DON


def _don_needed(card: Card, ability: _AnyAbility) -> int:
    if isinstance(ability, atoms.Unparsed):
        ability = opened_by(opening_of(ability, printed_text(card, ability)))
    markers = () if ability is None else ability.markers
    return max((marker.count for marker in markers if isinstance(marker, atoms.DonGiven)), default=0)


def _counts_after(move: _Move, own: Board, card: Card, ruleset: Ruleset) -> tuple[int, int, int]:
    """What the written test will see."""
    opponent = Board(characters=[FILLER])
    with Scenario(own, opponent, turn_player="opponent" if move.is_opponents else "me", ruleset=ruleset) as table:
        move.make(table, card.id)
        while table.prompt and table.game.decision:
            table.game.apply(table.game.decision.options[0])
    return len(table.me.hand), len(table.me.characters), len(table.opponent.characters)
