"""What one seat may know of a game, in words. `engine/seat/sight.py` says what that is."""

from functools import cache
from typing import TYPE_CHECKING, Literal, get_args

import msgspec

from optcg.cards.deck import Deck
from optcg.effects.arguments import checked
from optcg.effects.atoms import Attribute, Keyword
from optcg.effects.errors import OptcgError
from optcg.engine.api.decisions import CardRef, Decision, card_ref
from optcg.engine.api.events import Event
from optcg.engine.api.naming import DECISION_KINDS, ENDING_NAMES, STEP_NAMES, EndingName, StepName, spent_abilities
from optcg.engine.api.ongoing import EffectView, HappeningView, LastingView, effect_view, happening_view, lasting_view
from optcg.engine.api.vantage import Setting, Vantage
from optcg.engine.core.codes import NONE, Area, Category, Ending, Flag, Mark, Stat
from optcg.engine.core.ids import card_of
from optcg.engine.core.state import State, Unit
from optcg.engine.lowering.words import ATTRIBUTES, KEYWORDS
from optcg.engine.rules.layers import flags_of, power_of, stat_of
from optcg.engine.seat import sight

if TYPE_CHECKING:
    from optcg.cards.deck_sources import DeckSource
    from optcg.engine.api.game import Game

Status = Literal["attacks_active", "cannot_attack", "cannot_block", "stays_rested"]


class Outcome(msgspec.Struct, frozen=True):
    """`winner` is a seat, or None for a draw."""

    winner: int | None
    reason: EndingName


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
    base_power: int
    attributes: tuple[Attribute, ...]
    status: tuple[Status, ...]


class LifeCard(msgspec.Struct, frozen=True):
    number: str | None
    face_up: bool


class PlayerView(msgspec.Struct, frozen=True):
    """One player's areas. Piles run from the top down, and a card that the viewer does not know is None.

    `checking` holds a Life card that is in no area while its Trigger is decided on or resolves. Of the rested and the
    active DON!!, `don_frozen` and `don_frozen_active` will not be set as active in the next Refresh Phase.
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
    don_frozen: int
    don_frozen_active: int
    turns: int
    damage_to_come: int
    loses_at_end_of_turn: bool


class BattleView(msgspec.Struct, frozen=True):
    """Each side is -1 for the Leader, a Character's position, or None if the card has left the field."""

    attacker: int | None
    defender: int | None


class View(msgspec.Struct, frozen=True, dict=True):
    """One seat's knowledge, which includes cards that were revealed earlier and can still be placed."""

    seat: int
    turn: int
    turn_player: int
    step: StepName
    you: PlayerView
    opponent: PlayerView
    battle: BattleView | None
    first: int | None
    extra_turns: int
    lasting: tuple[LastingView, ...]
    delayed: tuple[EffectView, ...]
    waiting: tuple[EffectView, ...]
    resolving: tuple[EffectView, ...]
    picked: tuple[CardRef, ...]
    this_turn: tuple[HappeningView, ...]
    opponent_knows: tuple[CardRef, ...]
    outcome: Outcome | None

    @property
    def deck_list(self) -> Deck:
        """The seat's own list."""
        return vantage_of(self).deck_list()

    def events(self, start: int = 0) -> list[Event]:
        """What the seat had seen happen when the view was taken, from index `start` on."""
        return vantage_of(self).events(checked(start, int, "start"))

    def determinize(self, seed: int, opponent: "DeckSource | None" = None) -> "Game":
        """A game at this decision that agrees with all that the seat knows, and holds nothing else of the true one.

        The opponent's unseen cards come from its list, if that is given, or from a guess by its Leader and cards seen.
        """
        from optcg.engine.api.game import checked_seed, guess_from  # games make views

        return guess_from(vantage_of(self).deal(checked_seed(seed), opponent))

    def __copy__(self) -> "View":
        return self

    def __deepcopy__(self, memo: object) -> "View":
        return self


def view_with_vantage(state: State, seat: int, setting: Setting) -> View:
    """The vantage is no field, so it is never compared, printed, pickled or encoded."""
    view = view_of(state, seat)
    view.__dict__["_vantage"] = Vantage(state, seat, setting)
    return view


def vantage_of(view: View) -> Vantage:
    vantage: Vantage | None = view.__dict__.get("_vantage")
    if vantage is None:
        raise OptcgError("this view was pickled or rebuilt, and holds only its fields; use the one that the game gave")
    return vantage


def deciders_vantage(view: View, decision: Decision) -> Vantage:
    """For whatever takes the arguments of an agent's `choose`."""
    if not isinstance(view, View) or not isinstance(decision, Decision):
        checked(view, View, "view")
        checked(decision, Decision, "decision")
    vantage = vantage_of(view)
    state = vantage.state
    if decision.seat != view.seat:
        raise OptcgError(f"seat {decision.seat} decides, and that is the view of seat {view.seat}")
    pending = (state.decider, DECISION_KINDS.get(state.asking), len(state.options))
    if pending != (decision.seat, decision.kind, len(decision.options)):
        raise OptcgError("that is not the decision at which the view was taken")
    return vantage


def outcome_of(state: State) -> Outcome | None:
    if state.ending == Ending.NOT_YET:
        return None
    return Outcome(None if state.winner == NONE else state.winner, ENDING_NAMES[state.ending])


@cache
def _keywords(flags: int) -> tuple[Keyword, ...]:
    return tuple(keyword for keyword in get_args(Keyword) if flags & KEYWORDS[keyword])


@cache
def _status(flags: int) -> tuple[Status, ...]:
    return tuple(word for word in get_args(Status) if flags & getattr(Flag, word.upper()))


@cache
def _attributes(bits: int) -> tuple[Attribute, ...]:
    return tuple(word for word in get_args(Attribute) if bits & ATTRIBUTES[word])


def unit_view(state: State, unit: Unit) -> UnitView:
    flags = flags_of(state, unit)
    is_stage = unit.face.category == Category.STAGE
    return UnitView(
        number=unit.face.number,
        name=unit.face.card.name,
        power=0 if is_stage else power_of(state, unit),
        cost=stat_of(state, unit.card, Stat.COST),
        don=unit.don,
        rested=unit.rested,
        keywords=_keywords(flags),
        negated=bool(flags & Flag.NEGATED),
        played_this_turn=unit.arrived == state.turn,
        spent=spent_abilities(unit),
        base_power=0 if is_stage else stat_of(state, unit.card, Stat.BASE_POWER),
        attributes=_attributes(unit.attributes),
        status=_status(flags),
    )


def _player_view(state: State, seat: int, viewer: int) -> PlayerView:
    player = state.player(seat)
    units = [(state.area(unit.card), unit_view(state, unit)) for unit in player.field]
    hand = sight.hand_as_seen(state, seat if viewer == NONE else viewer, seat)
    life = zip(player.life[::-1], sight.numbers_seen(state, viewer, player.life[::-1]))
    return PlayerView(
        leader=units[0][1],
        characters=tuple(unit for area, unit in units if area == Area.CHARACTERS),
        stage=next((unit for area, unit in units if area == Area.STAGE), None),
        hand=sight.numbers_seen(state, viewer, hand),
        life=tuple(LifeCard(number, state.is_marked(card, Mark.FACE_UP)) for card, number in life),
        deck=sight.numbers_seen(state, viewer, player.deck[::-1]),
        trash=tuple(state.faces[card].number for card in reversed(player.trash)),
        checking=sight.numbers_seen(state, viewer, sight.checked_cards(state, seat)),
        don_active=player.don_active,
        don_rested=player.don_rested,
        don_deck=player.don_deck,
        don_frozen=player.don_frozen,
        don_frozen_active=player.don_frozen_active,
        turns=player.turns,
        damage_to_come=sight.damage_to_come(state, seat),
        loses_at_end_of_turn=player.decked_out,
    )


def _battle_position(state: State, ref: int) -> int | None:
    if not state.is_current(ref):
        return None
    return -1 if state.area(card_of(ref)) == Area.LEADER else sight.position_of(state, card_of(ref))


def _placed(state: State, seat: int, card: int) -> CardRef:
    """A card that is known and in a deck has its position too."""
    ref = card_ref(state, card, sight.knows(state, seat, card))
    return msgspec.structs.replace(ref, position=sight.position_of(state, card)) if ref.zone == "deck" else ref


def view_of(state: State, seat: int, see_all: bool = False) -> View:
    viewer = NONE if see_all else seat
    battle = None
    if state.attacker != NONE:
        battle = BattleView(_battle_position(state, state.attacker), _battle_position(state, state.defender))
    return View(
        seat=seat,
        turn=state.turn,
        turn_player=state.turn_player,
        step=STEP_NAMES[state.step],
        you=_player_view(state, seat, viewer),
        opponent=_player_view(state, seat ^ 1, viewer),
        battle=battle,
        first=None if state.first == NONE else state.first,
        extra_turns=state.extra_turns,
        lasting=tuple(lasting_view(state, effect) for effect in state.lasting),
        delayed=tuple(effect_view(state, each.waiting.ability, each.waiting.scope, each.due) for each in state.delayed),
        waiting=tuple(effect_view(state, each.ability, each.scope) for each in sight.waiting_effects(state)),
        resolving=tuple(effect_view(state, each.ability, each.scope) for each in sight.resolving_effects(state)),
        picked=tuple(card_ref(state, card) for card in sight.seen_picks(state, seat)),
        this_turn=tuple(happening_view(state, each) for each in sight.known_history(state, seat)),
        opponent_knows=tuple(_placed(state, seat, card) for card in sight.known_to_opponent(state, seat)),
        outcome=outcome_of(state),
    )
