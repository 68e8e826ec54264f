"""What one seat may know of a game."""

from typing import get_args

import msgspec

from optcg.effects.atoms import Keyword
from optcg.engine.api.naming import STEP_NAMES, StepName, spent_abilities
from optcg.engine.core.codes import NONE, Area, Category, Flag, Mark, Stat
from optcg.engine.core.ids import card_of, known_to
from optcg.engine.core.state import State, Unit
from optcg.engine.lowering.words import KEYWORDS
from optcg.engine.rules.damage import Damaging
from optcg.engine.rules.layers import flags_of, power_of, stat_of


class UnitView(msgspec.Struct, frozen=True):
    """A card on the field, with its current values. `spent` lists the [Once Per Turn] abilities used this turn."""

    number: str
    name: str
    power: int
    cost: int
    don: int
    rested: bool
    keywords: tuple[Keyword, ...]
    negated: bool
    played_this_turn: bool
    spent: tuple[str, ...]


class LifeCard(msgspec.Struct, frozen=True):
    number: str | None
    face_up: bool


class PlayerView(msgspec.Struct, frozen=True):
    """One player's areas. Piles run from the top down, and a card that the viewer does not know is None.

    `checking` holds a Life card that is in no area while its Trigger is decided on or resolves.
    """

    leader: UnitView
    characters: tuple[UnitView, ...]
    stage: UnitView | None
    hand: tuple[str | None, ...]
    life: tuple[LifeCard, ...]
    deck: tuple[str | None, ...]
    trash: tuple[str, ...]
    checking: tuple[str | None, ...]
    don_active: int
    don_rested: int
    don_deck: int


class BattleView(msgspec.Struct, frozen=True):
    """Each side is -1 for the Leader, a Character's position, or None if the card has left the field."""

    attacker: int | None
    defender: int | None


class View(msgspec.Struct, frozen=True):
    """One seat's knowledge, which includes cards that were revealed earlier and can still be placed."""

    seat: int
    turn: int
    turn_player: int
    step: StepName
    you: PlayerView
    opponent: PlayerView
    battle: BattleView | None


def unit_view(state: State, unit: Unit) -> UnitView:
    flags = flags_of(state, unit)
    keywords: list[Keyword] = [keyword for keyword in get_args(Keyword) if flags & KEYWORDS[keyword]]
    return UnitView(
        number=unit.face.number,
        name=unit.face.card.name,
        power=0 if unit.face.category == Category.STAGE else power_of(state, unit),
        cost=stat_of(state, unit.card, Stat.COST),
        don=unit.don,
        rested=unit.rested,
        keywords=tuple(keywords),
        negated=bool(flags & Flag.NEGATED),
        played_this_turn=unit.arrived == state.turn,
        spent=spent_abilities(unit),
    )


def _player_view(state: State, seat: int, viewer: int | None) -> PlayerView:
    def seen(card: int) -> str | None:
        return state.faces[card].number if viewer is None or state.is_marked(card, known_to(viewer)) else None

    player = state.player(seat)
    units = [(state.area(unit.card), unit_view(state, unit)) for unit in player.field]
    hand = [seen(card) for card in player.hand]
    if viewer not in (None, seat):  # a hand's order would show which card came when
        hand.sort(key=lambda number: (number is None, number))
    checked = [task.checked for task in state.tasks if isinstance(task, Damaging) and task.seat == seat]
    return PlayerView(
        leader=units[0][1],
        characters=tuple(unit for area, unit in units if area == Area.CHARACTERS),
        stage=next((unit for area, unit in units if area == Area.STAGE), None),
        hand=tuple(hand),
        life=tuple(LifeCard(seen(card), state.is_marked(card, Mark.FACE_UP)) for card in reversed(player.life)),
        deck=tuple(seen(card) for card in reversed(player.deck)),
        trash=tuple(state.faces[card].number for card in reversed(player.trash)),
        checking=tuple(seen(card_of(ref)) for ref in checked if state.is_current(ref)),
        don_active=player.don_active,
        don_rested=player.don_rested,
        don_deck=player.don_deck,
    )


def _position(state: State, ref: int, seat: int) -> int | None:
    if not state.is_current(ref):
        return None
    fighters = [unit.card for unit in state.player(seat).field if unit.face.category != Category.STAGE]
    return fighters.index(card_of(ref)) - 1


def view_of(state: State, seat: int, see_all: bool = False) -> View:
    viewer = None if see_all else seat
    battle = None
    if state.attacker != NONE:
        battle = BattleView(
            _position(state, state.attacker, state.turn_player), _position(state, state.defender, state.turn_player ^ 1)
        )
    you, opponent = _player_view(state, seat, viewer), _player_view(state, seat ^ 1, viewer)
    return View(seat, state.turn, state.turn_player, STEP_NAMES[state.step], you, opponent, battle)
