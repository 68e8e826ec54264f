"""One seat's knowledge of a position as numbers. It gets the whole state, and must read only what the seat knows."""

from typing import Final

from mypy_extensions import i64

from optcg.cards.card import Card
from optcg.effects import atoms
from optcg.engine.api.decisions import current_frame, waiting_effects
from optcg.engine.api.naming import AREA_NAMES, DECISION_KINDS, STEP_NAMES
from optcg.engine.core.codes import NONE, PASS, Area, Ask, Category, End, Flag, Main, Mark, Side
from optcg.engine.core.ids import attacker_slot, card_of, known_to, owner_of, target_slot
from optcg.engine.core.program import Face
from optcg.engine.core.state import State, Unit
from optcg.engine.rules.auto_effects import Queue
from optcg.engine.rules.damage import Damaging
from optcg.engine.rules.don import is_don, is_rested_don
from optcg.engine.rules.layers import counter_in_hand, flags_of, power_of
from optcg.engine.rules.playing import price_of
from optcg.engine.rules.replacement import Replacing
from optcg.engine.rules.zones import pile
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

        self._state = state
        self._seat = seat
        self._catalogue = catalogue
        self._game()
        self._side(Side.SELF)
        self._side(Side.OPPONENT)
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

    def _knows(self, card: i64) -> bool:
        return self._state.is_marked(card, known_to(self._seat))

    def _game(self) -> None:
        state = self._state
        self._put(_GAME["turn"], state.turn)
        self._mark(_GAME["your_turn"], state.turn > 0 and state.turn_player == self._seat)
        self._mark(_GAME["went_first"], state.first == self._seat)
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
            self.piles.append([self._catalogue.of_face(self._state.faces[card]) for card in cards if self._knows(card)])

    def _field_row(self, unit: Unit) -> i64:
        row: i64 = 0 if owner_of(unit.card) == self._seat else columns.FIELD_ROWS
        if unit.face.category == Category.STAGE:
            return row + columns.FIELD_ROWS - 1
        for other in self._state.player(owner_of(unit.card)).field:
            if other is unit:
                break
            if other.face.category != Category.STAGE:
                row += 1
        return row

    def _row(self, row: i64, card: i64) -> None:
        self.cards[row] = self._card(columns.CARDS_AT + row * _CARD_WIDTH, card)

    def _card(self, at: i64, card: i64, is_searched: bool = False) -> i64:
        """Writes the CURRENT columns, and gives the entry for the PRINTED ones."""
        state = self._state
        area = state.area(card)
        self._put(at + _CURRENT["present"], 1)
        self._mark(at + _CURRENT["yours"], owner_of(card) == self._seat)
        self._put(at + _AREAS[area], 1)
        if area == Area.LIFE:
            life = pile(state.player(owner_of(card)), area)
            self._put(at + _CURRENT["depth"], len(life) - 1 - life.index(card))
            self._mark(at + _CURRENT["face_up"], state.is_marked(card, Mark.FACE_UP))
        if not is_searched and not self._knows(card):
            return _BLANK
        face = state.faces[card]
        self._put(at + _CURRENT["known"], 1)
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
        self._put(at + _CURRENT["cost"], unit.cost if unit.cost > 0 else 0)
        self._put(at + _CURRENT["don"], unit.don)
        self._mark(at + _CURRENT["rested"], unit.rested)
        self._mark(at + _CURRENT["new"], unit.arrived == state.turn)
        self._mark(at + _CURRENT["spent"], unit.used != 0)
        self._mark(at + _CURRENT["attacking"], state.attacker == state.ref(unit.card))
        self._mark(at + _CURRENT["defending"], state.defender == state.ref(unit.card))
        if flags:
            for bit, place in _FLAGS:
                self._mark(at + place, flags & bit != 0)

    def _question(self, page: i64) -> None:
        """Only the seat that is asked learns that there is a question."""
        state = self._state
        self._put(_ASKS[state.asking], 1)
        self._put(_GAME["page"], page)
        if state.asking == Ask.COUNTER_TARGET and state.counter_card != NONE:
            self._row(columns.SOURCE_ROW, state.counter_card)
        if not state.tasks:
            return
        task = state.tasks[-1]
        if isinstance(task, Damaging):
            self._row(columns.SOURCE_ROW, card_of(task.checked))
            trigger = state.faces[card_of(task.checked)].trigger
            if trigger is not None:
                self.effect = self._catalogue.of_parts(None, (trigger.atom,))
            return
        frame = current_frame(state)
        if frame is None or isinstance(task, (Queue, Replacing)):
            return
        if self._knows(card_of(frame.scope.source)):
            self._row(columns.SOURCE_ROW, card_of(frame.scope.source))
        op = frame.op() if frame.at < len(frame.ability.program) else None
        action = None if op is None else op.action
        self.effect = self._catalogue.of_parts(None, (frame.ability.atom if action is None else action,))
        self._put(_GAME["picked"], len(frame.picked))
        self._mark(_GAME["paying"], op is not None and op.is_cost)

    def _kind(self, at: i64, kind: str, value: i64 = 0) -> i64:
        """Gives the entry of an option that has no card."""
        self._put(at + _CHOICE[kind], 1)
        self._put(at + _CHOICE["value"], value)
        return _BLANK

    def _option(self, at: i64, code: i64) -> i64:
        """Writes the CHOICE and CURRENT columns, and gives the entry for the PRINTED ones."""
        state = self._state
        asking = state.asking
        if asking == Ask.MAIN:
            return self._main_option(at, code)
        if code == PASS:
            return self._kind(at, "kind_pass")
        if asking == Ask.GO_FIRST or asking == Ask.MULLIGAN or asking == Ask.TRIGGER or asking == Ask.USE:
            return self._kind(at, "kind_yes")
        if asking == Ask.NUMBER:
            return self._kind(at, "kind_number", code)
        if asking == Ask.END:
            return self._kind(at, "kind_top" if code == End.TOP else "kind_bottom")
        if asking == Ask.PLAYER:
            self._mark(at + _CHOICE_WIDTH + _CURRENT["yours"], code == self._seat)
            return self._kind(at, "kind_player")
        if asking == Ask.MODE:
            self._kind(at, "kind_mode", code)
            frame = current_frame(state)
            action = None if frame is None else frame.op().action
            return self._catalogue.of_parts(None, action.modes[code]) if isinstance(action, atoms.ChooseOne) else _BLANK
        if asking == Ask.ORDER_EFFECTS or asking == Ask.REPLACE:
            self._kind(at, "kind_effect")
            entry = waiting_effects(state)[code]
            return self._ability(at, card_of(entry.scope.source), entry.ability.atom)
        if is_don(code):
            self._mark(at + _CHOICE_WIDTH + _CURRENT["yours"], owner_of(code) == self._seat)
            return self._kind(at, "kind_rested_don" if is_rested_don(code) else "kind_active_don")
        self._kind(at, "kind_card")
        return self._card(at + _CHOICE_WIDTH, code, asking == Ask.PICK and state.area(code) == Area.DECK)

    def _ability(self, at: i64, card: i64, ability: atoms.Ability) -> i64:
        if not self._knows(card):
            return self._catalogue.of_parts(None, (ability,))
        self._card(at + _CHOICE_WIDTH, card)
        return self._catalogue.of_parts(self._state.faces[card], (ability,))

    def _main_option(self, at: i64, code: i64) -> i64:
        field = self._state.player(self._seat).field
        if code == PASS:
            return self._kind(at, "kind_end_turn")
        if code < Main.ATTACK:
            self._kind(at, "kind_give_don")
            return self._card(at + _CHOICE_WIDTH, field[code - Main.GIVE].card)
        if code < Main.ACTIVATE:
            attacker = field[attacker_slot(code)]
            self._attack(at, attacker, self._state.player(self._seat ^ 1).field[target_slot(code)])
            return self._card(at + _CHOICE_WIDTH, attacker.card)
        if code < Main.PLAY:
            self._kind(at, "kind_activate")
            unit = field[(code - Main.ACTIVATE) // Main.ABILITIES]
            return self._ability(at, unit.card, unit.face.activated[(code - Main.ACTIVATE) % Main.ABILITIES].atom)
        self._kind(at, "kind_play")
        return self._card(at + _CHOICE_WIDTH, code - Main.PLAY)

    def _attack(self, at: i64, attacker: Unit, target: Unit) -> None:
        state = self._state
        power = power_of(state, target)
        self._kind(at, "kind_attack")
        self._put(at + _CHOICE["target_row"], self._field_row(target))
        self._mark(at + _CHOICE["target_is_leader"], target.face.category == Category.LEADER)
        self._put(at + _CHOICE["target_power"], power, POWER_UNIT)
        self._put(at + _CHOICE["target_cost"], target.cost if target.cost > 0 else 0)
        self._mark(at + _CHOICE["target_is_blocker"], flags_of(state, target) & Flag.BLOCKER != 0)
        self._put(at + _CHOICE["margin"], power_of(state, attacker) - power, POWER_UNIT)
