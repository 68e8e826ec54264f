"""One seat's knowledge of a position as numbers. `engine/seat` says what that is, and what an option means."""

from typing import Final

from mypy_extensions import i64

from optcg.cards.card import Card
from optcg.engine.api.decisions import OPTION_KINDS
from optcg.engine.api.naming import AREA_NAMES, DECISION_KINDS, MOMENT_NAMES, STEP_NAMES
from optcg.engine.core.codes import NONE, Area, Category, Ending, Flag, Mark, Mod, Moment, Side
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import card_of, is_among, joined, only, owner_of
from optcg.engine.core.lasting import Deadline, InForce
from optcg.engine.core.program import Ability, Face
from optcg.engine.core.state import State, Unit
from optcg.engine.lowering.words import ATTRIBUTES, EVENTS
from optcg.engine.rules.layers import counter_in_hand, flags_of, power_of
from optcg.engine.rules.playing import price_of
from optcg.engine.seat import options as codes
from optcg.engine.seat import sight
from optcg.engine.seat.options import Kind
from optcg.simulations.features import columns
from optcg.simulations.features.columns import POWER_UNIT


def _places(names: tuple[str, ...]) -> dict[str, int]:
    return {name: place for place, name in enumerate(names)}


_GAME: Final = _places(columns.GAME)
_CURRENT: Final = _places(columns.CURRENT)
_CHOICE: Final = _places(columns.CHOICE)
_STEPS: Final = {code: _GAME[f"step_{name}"] for code, name in STEP_NAMES.items()}
_ASKS: Final = {code: _GAME[f"asks_{name}"] for code, name in DECISION_KINDS.items()}
_AREAS: Final = {code: _CURRENT[f"in_{name}"] for code, name in AREA_NAMES.items() if code != Area.COST}
_FLAGS: Final[list[tuple[int, int]]] = [(getattr(Flag, name.upper()), _CURRENT[name]) for name in columns.FLAGS]
_STATUS: Final = _places(columns.STATUS)
_KINDS: Final[list[int]] = [_CHOICE[f"kind_{name}"] for name in OPTION_KINDS]
_HAPPENINGS: Final[list[int]] = [EVENTS[kind] for kind in columns.HAPPENINGS]
_ATTRIBUTES: Final[list[tuple[int, int]]] = [(ATTRIBUTES[name], _CURRENT[f"has_{name}"]) for name in columns.ATTRIBUTES]
_CARD_RULES: Final[dict[int, int]] = {getattr(Mod, name.upper()): _CURRENT[name] for name in columns.CARD_RULES}
_GIVEN: Final[dict[int, int]] = {getattr(Mod, name.upper()): _STATUS[f"gives_{name}"] for name in columns.MODIFIERS}
_GIVEN_FLAGS: Final[list[tuple[int, int]]] = [
    (getattr(Flag, name.upper()), _STATUS[f"gives_{name}"]) for name in columns.FLAGS
]
_UNTIL: Final = {code: _STATUS[f"until_{name}"] for code, name in MOMENT_NAMES.items() if code != Moment.NEVER}
_ONGOING_WIDTH: Final = len(columns.ONGOING)
_CARD_WIDTH: Final = len(columns.CARD)
_OPTION_WIDTH: Final = len(columns.OPTION)
_CHOICE_WIDTH: Final = len(columns.CHOICE)
_BLANK: Final = 0

Subject = tuple[Card | None, tuple[object, ...]]


class Catalogue:
    """Numbers each card, ability and action that has come up, so that its printed row is worked out only once."""

    def __init__(self) -> None:
        self.subjects: list[Subject] = [(None, ())]
        self._faces: dict[Face, int] = {}
        self._parts: dict[tuple[Face | None, tuple[object, ...]], int] = {}

    def of_face(self, face: Face) -> i64:
        if face not in self._faces:
            self._faces[face] = self.of_parts(face, face.card.abilities)
        return self._faces[face]

    def of_parts(self, face: Face | None, parts: tuple[object, ...]) -> i64:
        entry = self._parts.setdefault((face, parts), len(self.subjects))
        if entry == len(self.subjects):
            self.subjects.append((None if face is None else face.card, parts))
        return entry


class Encoding:
    """`values` go at `places` in the flat array. The other results are entries of the catalogue, for printed rows.

    `options` is the page of the seat's options that is on offer, and `has_more` says that another page follows.
    """

    def __init__(
        self, state: State, seat: i64, options: list[int], page: i64, has_more: bool, catalogue: Catalogue
    ) -> None:
        self.places: list[int] = []
        self.values: list[float] = []
        self.effect: i64 = _BLANK
        self.piles: list[list[int]] = []
        self.cards: list[int] = [_BLANK] * columns.CARD_ROWS
        self.options: list[int] = []
        self.ongoing: list[int] = []

        self._state = state
        self._seat = seat
        self._catalogue = catalogue
        self._picked = sight.seen_picks(state, seat)
        self._game()
        self._side(Side.SELF)
        self._side(Side.OPPONENT)
        own = state.player(seat)
        self._pile(own.deck, True)
        self._pile(state.player(seat ^ 1).deck, True)
        self._pile(own.deck + own.life, False)
        self._ongoing()
        if options:
            self._question(page)
        at: i64 = columns.OPTIONS_AT
        for option in options:
            self.options.append(self._option(at, option))
            at += _OPTION_WIDTH
        if has_more:
            self._put(at + _CHOICE["kind_more"], 1)

    def _put(self, place: i64, value: i64, unit: i64 = 1) -> None:
        if value:
            most: i64 = columns.LIMIT * unit
            self.places.append(place)
            self.values.append(float(most if value > most else -most if value < -most else value) / float(unit))

    def _mark(self, place: i64, holds: bool) -> None:
        if holds:
            self._put(place, 1)

    def _game(self) -> None:
        state = self._state
        self._put(_GAME["turn"], state.turn)
        self._mark(_GAME["your_turn"], state.turn > 0 and state.turn_player == self._seat)
        self._mark(_GAME["went_first"], state.first == self._seat)
        self._mark(_GAME["went_second"], state.first == self._seat ^ 1)
        self._put(_GAME["extra_turns"], state.extra_turns)
        if state.ending != Ending.NOT_YET:
            self._mark(_GAME["won"], state.winner == self._seat)
            self._mark(_GAME["lost"], state.winner == self._seat ^ 1)
        self._put(_STEPS[state.step], 1)
        attacker, defender = state.unit_at(state.attacker), state.unit_at(state.defender)
        if attacker is not None and defender is not None:
            self._put(_GAME["attack_power"], power_of(state, attacker), POWER_UNIT)
            self._put(_GAME["defence_power"], power_of(state, defender), POWER_UNIT)

    def _side(self, side: i64) -> None:
        player = self._state.player(self._seat ^ side)
        counts: list[int] = [len(player.hand), len(player.life), len(player.deck), len(player.trash), player.characters]
        counts += [player.don_active, player.don_rested, player.don_given(), player.don_deck]
        at: i64 = _GAME["your_hand" if side == Side.SELF else "opposing_hand"]
        for count in counts:
            self._put(at, count)
            at += 1
        for unit in player.field:
            self._row(self._field_row(unit), unit.card)
        if side == Side.SELF:
            for place, card in enumerate(player.hand[: columns.HAND_ROWS]):
                self._row(columns.HAND_ROW + place, card)
        if player.life:
            self._row(columns.TOPS_ROW + 2 * side, player.life[-1])
        if player.deck:
            self._row(columns.TOPS_ROW + 2 * side + 1, player.deck[-1])
        for cards in [player.hand, player.life, player.trash]:
            self._pile(cards, True)
        self._standing(side)

    def _pile(self, cards: list[i64], are_known: bool) -> None:
        state = self._state
        faces = [state.faces[card] for card in cards if sight.knows(state, self._seat, card) == are_known]
        self.piles.append([self._catalogue.of_face(face) for face in faces])

    def _standing(self, side: i64) -> None:
        state, seat = self._state, self._seat ^ side
        player = state.player(seat)
        counts: list[int] = [player.don_frozen, player.don_frozen_active, player.turns]
        counts += [sight.damage_to_come(state, seat), len(sight.checked_cards(state, seat)), int(player.decked_out)]
        at: i64 = _GAME["your_don_frozen" if side == Side.SELF else "opposing_don_frozen"]
        for count in counts:
            self._put(at, count)
            at += 1
        history = [happening for happening in sight.known_history(state, self._seat) if happening.seat == seat]
        if history:
            at = _GAME["your_played_this_turn" if side == Side.SELF else "opposing_played_this_turn"]
            for bit in _HAPPENINGS:
                self._put(at, sum([happening.count for happening in history if happening.kinds & bit]))
                at += 1

    def _field_row(self, unit: Unit) -> i64:
        row: i64 = 0 if owner_of(unit.card) == self._seat else columns.FIELD_ROWS
        if unit.face.category == Category.STAGE:
            return row + columns.FIELD_ROWS - 1
        return row if unit.face.category == Category.LEADER else row + 1 + sight.position_of(self._state, unit.card)

    def _row(self, row: i64, card: i64) -> None:
        self.cards[row] = self._card(
            columns.CARDS_AT + row * _CARD_WIDTH, card, sight.knows(self._state, self._seat, card)
        )

    def _card(self, at: i64, card: i64, is_seen: bool) -> i64:
        """Writes the CURRENT columns, and gives the entry for the PRINTED ones."""
        state = self._state
        area = state.area(card)
        self._put(at + _CURRENT["present"], 1)
        self._mark(at + _CURRENT["yours"], owner_of(card) == self._seat)
        self._put(at + _AREAS[area], 1)
        if area == Area.LIFE:
            self._put(at + _CURRENT["depth"], sight.position_of(state, card))
            self._mark(at + _CURRENT["face_up"], state.is_marked(card, Mark.FACE_UP))
        if area != Area.DECK or is_seen == sight.knows(state, self._seat, card):  # a search shows no card's place
            is_news = not sight.is_open(state, card) and sight.knows(state, self._seat ^ 1, card)
            self._mark(at + _CURRENT["known_to_opponent"], is_news)
        if not is_seen:
            return _BLANK
        face = state.faces[card]
        self._put(at + _CURRENT["known"], 1)
        self._mark(at + _CURRENT["is_picked"], is_among(card, self._picked) and area != Area.DECK)
        unit = state.unit(card) if state.on_field(card) else None
        if unit is not None:
            self._unit(at, unit)
        else:
            is_held = area == Area.HAND and owner_of(card) == self._seat
            self._put(at + _CURRENT["power"], face.power, POWER_UNIT)
            self._put(at + _CURRENT["cost"], price_of(state, card) if is_held else face.cost)
            self._put(at + _CURRENT["counter"], counter_in_hand(state, card) if is_held else face.counter, POWER_UNIT)
        return self._catalogue.of_face(face)

    def _unit(self, at: i64, unit: Unit) -> None:
        state = self._state
        flags = flags_of(state, unit)
        if unit.face.category != Category.STAGE:
            self._put(at + _CURRENT["power"], power_of(state, unit), POWER_UNIT)
            self._put(at + _CURRENT["base_power"], unit.base_power, POWER_UNIT)
        self._put(at + _CURRENT["cost"], unit.cost if unit.cost > 0 else 0)
        self._put(at + _CURRENT["don"], unit.don)
        self._mark(at + _CURRENT["rested"], unit.rested)
        self._mark(at + _CURRENT["new"], unit.arrived == state.turn)
        self._mark(at + _CURRENT["spent"], unit.used != 0)
        self._put(at + _CURRENT["last_spent"], int(unit.used).bit_length())
        self._mark(at + _CURRENT["attacking"], state.attacker == state.ref(unit.card))
        self._mark(at + _CURRENT["defending"], state.defender == state.ref(unit.card))
        if flags:
            for bit, place in _FLAGS:
                self._mark(at + place, flags & bit != 0)
        for bit, place in _ATTRIBUTES:
            self._mark(at + place, unit.attributes & bit != 0)
        for rule in state.rules:
            if rule.card == unit.card and rule.modifier.kind in _CARD_RULES:
                self._put(at + _CARD_RULES[rule.modifier.kind], 1)

    def _ongoing(self) -> None:
        """Where there are too many, those go that the cards' own rows say most about."""
        state = self._state
        for frame in sight.resolving_effects(state):
            self._unfinished("resolving", frame.ability, frame.scope, None)
        for waiting in sight.waiting_effects(state):
            self._unfinished("waiting", waiting.ability, waiting.scope, None)
        for delayed in state.delayed:
            self._unfinished("delayed", delayed.waiting.ability, delayed.waiting.scope, delayed.due)
        for effect in state.lasting:
            if effect.modifier.kind != Mod.POWER:
                self._lasting(effect)
        for effect in state.lasting:
            if effect.modifier.kind == Mod.POWER:
                self._lasting(effect)
        self._put(_GAME["ongoing"], len(self.ongoing))
        self.ongoing = self.ongoing[: columns.ONGOING_ROWS]

    def _ongoing_row(self, stage: str, atom: object, scope: Scope, card: i64, ends: Deadline | None) -> i64:
        """Gives where the row starts, or NONE if there is no room for it."""
        at: i64 = columns.ONGOING_AT + len(self.ongoing) * _ONGOING_WIDTH
        self.ongoing.append(self._catalogue.of_parts(None, (atom,)))
        if at >= columns.SIZE:
            return NONE
        self._put(at + _STATUS[stage], 1)
        self._mark(at + _STATUS["yours"], scope.seat == self._seat)
        unit = None if card == NONE else self._state.unit(card)
        if unit is not None:
            self._put(at + _STATUS["on_card"], 1)
            self._put(at + _STATUS["card_row"], self._field_row(unit))
        if ends is not None and ends.moment != Moment.NEVER:
            self._put(at + _UNTIL[ends.moment], 1)
            self._mark(at + _STATUS["until_your_turn"], ends.seat == self._seat)
            self._put(at + _STATUS["turns_left"], max(ends.turn - self._state.turn, 0))
        return at

    def _unfinished(self, stage: str, ability: Ability, scope: Scope, due: Deadline | None) -> None:
        about = sight.open_cards(self._state, joined(scope.it, only(scope.source)))
        self._ongoing_row(stage, ability.atom, scope, about[0] if about else i64(NONE), due)

    def _lasting(self, effect: InForce) -> None:
        modifier = effect.modifier
        at = self._ongoing_row("lasting", modifier.atom, effect.scope, effect.card, effect.ends)
        if at == NONE:
            return
        is_power = modifier.kind == Mod.POWER or modifier.kind == Mod.BASE_POWER
        self._put(at + _STATUS["on_you" if effect.seat == self._seat else "on_opponent"], 1)
        self._put(at + _STATUS["value"], effect.value, POWER_UNIT if is_power else 1)
        if modifier.kind == Mod.FLAG:
            for bit, place in _GIVEN_FLAGS:
                self._mark(at + place, modifier.bits & bit != 0)
        elif modifier.kind in _GIVEN:
            self._put(at + _GIVEN[modifier.kind], 1)

    def _question(self, page: i64) -> None:
        """Only the seat that is asked learns that there is a question."""
        state = self._state
        self._put(_ASKS[state.asking], 1)
        self._put(_GAME["page"], page)
        source = codes.asking_source(state)
        if source != NONE and sight.knows(state, self._seat, card_of(source)):
            self._row(columns.SOURCE_ROW, card_of(source))
        ability, frame, op = codes.asking_ability(state), codes.asking_frame(state), codes.asking_op(state)
        if ability is not None:
            action = None if op is None else op.action
            self.effect = self._catalogue.of_parts(None, (ability.atom if action is None else action,))
        if frame is not None:
            self._put(_GAME["picked"], len(frame.picked))
            self._mark(_GAME["paying"], op is not None and op.is_cost)

    def _option(self, at: i64, code: i64) -> i64:
        """Writes the CHOICE and CURRENT columns, and gives the entry for the PRINTED ones."""
        state = self._state
        kind, card = codes.option_kind(state, code), codes.option_card(state, code)
        self._put(at + _KINDS[kind], 1)
        if card == NONE:
            value = codes.option_value(state, code)
            if kind == Kind.NUMBER or kind == Kind.MODE:
                self._put(at + _CHOICE["value"], value)
            else:
                self._mark(at + _CHOICE_WIDTH + _CURRENT["yours"], value == self._seat)
            return self._catalogue.of_parts(None, codes.option_mode(state, code)) if kind == Kind.MODE else i64(_BLANK)
        target = codes.option_target(state, code)
        attacker, aimed_at = state.unit(card), None if target == NONE else state.unit(target)
        if aimed_at is not None:
            self._target(at, aimed_at)
            if kind == Kind.ATTACK and attacker is not None:
                self._put(at + _CHOICE["margin"], power_of(state, attacker) - power_of(state, aimed_at), POWER_UNIT)
        is_seen = sight.decider_sees(state, card)
        ability = codes.option_ability(state, code)
        if ability is None:
            return self._card(at + _CHOICE_WIDTH, card, is_seen)
        if is_seen:
            self._card(at + _CHOICE_WIDTH, card, True)
        return self._catalogue.of_parts(state.faces[card] if is_seen else None, (ability.atom,))

    def _target(self, at: i64, target: Unit) -> None:
        state = self._state
        self._put(at + _CHOICE["target_row"], self._field_row(target))
        self._mark(at + _CHOICE["target_is_leader"], target.face.category == Category.LEADER)
        self._put(at + _CHOICE["target_power"], power_of(state, target), POWER_UNIT)
        self._put(at + _CHOICE["target_cost"], target.cost if target.cost > 0 else 0)
        self._mark(at + _CHOICE["target_is_blocker"], flags_of(state, target) & Flag.BLOCKER != 0)
