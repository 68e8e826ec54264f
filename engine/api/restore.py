"""Building a state from a snapshot, which may come from anywhere and is checked."""

from functools import cache

from librt.vecs import vec
from mypy_extensions import i64

from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.engine.api.naming import MOMENT_NAMES, code_of
from optcg.engine.api.snapshot import (
    ORIGINS,
    STEPS,
    Areas,
    Cause,
    Context,
    FieldCard,
    LastingEffect,
    Mention,
    PastEvent,
    PileCard,
    Remembered,
    Snapshot,
    Time,
)
from optcg.engine.core.codes import (
    FIRST_CARD,
    FIRST_LEADER,
    MAX_CARDS,
    MAX_CHARACTERS,
    MOVES_COUNTED,
    NONE,
    Area,
    Category,
    Mark,
    Mod,
)
from optcg.engine.core.frames import Scope, Waiting
from optcg.engine.core.ids import cause_of, known_to, owner_of
from optcg.engine.core.lasting import Deadline, Delayed, Happening, InForce, Memo
from optcg.engine.core.state import Player, State, Unit
from optcg.engine.lowering.ruleset import DON_NUMBER, Ruleset, face_of, programs_of
from optcg.engine.lowering.words import EVENTS, mask
from optcg.engine.rules.zones import survey_table

_FIELD_AREAS = {Category.LEADER: Area.LEADER, Category.CHARACTER: Area.CHARACTERS, Category.STAGE: Area.STAGE}
# A restored card has moved 0 times, so a ref with this added is to an earlier life of it.
_STALE = (MOVES_COUNTED - 1) * MAX_CARDS


def require(holds: bool, fault: str) -> None:
    if not holds:
        raise OptcgError(f"the position is impossible: {fault}")


def restore(snapshot: Snapshot, ruleset: Ruleset) -> State:
    """The state, not yet run to its decision."""
    return Restorer(snapshot, ruleset).state()


class Restorer:
    """`checked` are the Life cards that are in no area, which only a game with damage under way has."""

    def __init__(self, snapshot: Snapshot, ruleset: Ruleset, checked: tuple[PileCard, ...] = ()) -> None:
        self.checked = checked
        self.snapshot = snapshot
        self.ruleset = ruleset
        self.faces = [face_of(ruleset, DON_NUMBER)] * FIRST_CARD
        self.marks = [Area.COST | Mark.KNOWN_TO_BOTH] * FIRST_CARD
        self.placed: set[int] = set()
        self.modifier = cache(programs_of(ruleset).modifier)  # one effect on several cards stays one (8-1-3-4-3)

    def state(self) -> State:
        snapshot = self.snapshot
        first, second = (self._player(seat, areas) for seat, areas in enumerate(snapshot.players))
        for stored in self.checked:
            self._pile(owner_of(stored.copy), Area.NOWHERE, (stored,))
        state = State(self.faces, vec[i64](self.marks), vec[i64]([0] * len(self.marks)), first, second)
        state.ruleset = self.ruleset
        state.step = code_of(STEPS, snapshot.step)
        state.turn = snapshot.turn
        state.turn_player = snapshot.turn_player
        state.first = NONE if snapshot.first is None else snapshot.first
        require((snapshot.first is None) == (snapshot.step == "choose_order"), "nobody goes first")
        state.seed = snapshot.seed
        state.rolls = snapshot.rolls
        state.extra_turns = snapshot.extra_turns
        state.lasting = [self._lasting(state, effect) for effect in snapshot.lasting]
        programs = programs_of(self.ruleset)
        state.delayed = [
            Delayed(Waiting(programs.delayed(entry.actions), self.scope(entry.context), False), _deadline(entry.due))
            for entry in snapshot.delayed
        ]
        state.history = [self._happening(event) for event in snapshot.history]
        state.memos = [self._memo(stored) for stored in snapshot.memory]
        state.activations = snapshot.activations
        state.tried = vec[i64](snapshot.positions_tried)
        survey_table(state)
        return state

    def _place(self, seat: int, stored: PileCard | FieldCard, mark: int) -> int:
        card = stored.copy
        face = face_of(self.ruleset, stored.number)
        is_leader = card == FIRST_LEADER + seat
        require(
            card not in self.placed and owner_of(card) == seat and card >= FIRST_LEADER, f"copy {card} is misnumbered"
        )
        require(is_leader == (face.category == Category.LEADER), f"{face.card} is out of place")
        require(face.category != Category.DON, "a DON!! card is among the other cards")
        require(card < MAX_CARDS, "a player has too many cards")
        self.placed.add(card)
        missing = card + 1 - len(self.faces)
        self.faces += [self.faces[0]] * missing
        self.marks += [self.marks[0]] * missing
        self.faces[card] = face
        self.marks[card] = mark
        return card

    def _pile(self, seat: int, area: int, cards: tuple[PileCard, ...]) -> list[int]:
        always_known = {Area.TRASH: Mark.KNOWN_TO_BOTH, Area.HAND: known_to(seat)}.get(area, 0)
        pile = []
        for stored in cards:
            require(not stored.face_up or area == Area.LIFE, "only a Life card can be face-up")
            known = always_known | sum({known_to(viewer) for viewer in stored.known_to})
            facing = Mark.FACE_UP | Mark.KNOWN_TO_BOTH if stored.face_up else 0
            pile.append(self._place(seat, stored, area | known | facing))
        return pile

    def _unit(self, seat: int, stored: FieldCard) -> Unit:
        face = face_of(self.ruleset, stored.number)
        require(face.category in _FIELD_AREAS, f"{face.card} cannot be on the field")
        require(face.category != Category.STAGE or not stored.don, "a Stage cannot be given DON!!")
        card = self._place(seat, stored, _FIELD_AREAS[face.category] | Mark.KNOWN_TO_BOTH)
        unit = Unit(card, face, NONE if stored.played_in_turn is None else stored.played_in_turn)
        unit.rested = stored.rested
        unit.don = stored.don
        unit.used = sum(ability.bit for ability in face.abilities if ability.atom.id in stored.spent)
        return unit

    def _player(self, seat: int, areas: Areas) -> Player:
        field = [self._unit(seat, stored) for stored in areas.field]
        categories = [unit.face.category for unit in field]
        require(categories[:1] == [Category.LEADER], "a player has no Leader")
        require(categories.count(Category.CHARACTER) <= MAX_CHARACTERS, "a player has more than 5 Characters")
        require(categories.count(Category.STAGE) <= 1, "a player has more than 1 Stage")
        require(areas.don_frozen <= areas.don_rested, "more DON!! stay rested than are rested")
        require(areas.don_frozen_active <= areas.don_active, "more active DON!! bear an effect than are active")
        hand = self._pile(seat, Area.HAND, areas.hand)
        deck, trash = self._pile(seat, Area.DECK, areas.deck), self._pile(seat, Area.TRASH, areas.trash)
        player = Player(deck, hand, trash, self._pile(seat, Area.LIFE, areas.life), field)
        player.characters = categories.count(Category.CHARACTER)
        player.don_deck = areas.don_deck
        player.don_active = areas.don_active
        player.don_rested = areas.don_rested
        player.don_frozen = areas.don_frozen
        player.don_frozen_active = areas.don_frozen_active
        require(
            player.don_deck + player.don_on_field() == field[0].face.don_deck,
            f"a player does not have {field[0].face.don_deck} DON!! cards in all",
        )
        player.turns = areas.turns
        player.shuffles = areas.shuffles
        player.decked_out = areas.decked_out
        player.hand_was_shown = any(self.marks[card] & known_to(seat ^ 1) for card in hand)
        return player

    def card(self, copy: int | None) -> int:
        require(copy is None or copy < FIRST_LEADER or copy in self.placed, f"there is no copy {copy}")
        return NONE if copy is None else copy

    def ref(self, mention: Mention) -> int:
        return self.card(mention.copy) + (_STALE if mention.moved_since else 0)

    def scope(self, context: Context) -> Scope:
        scope = Scope(context.seat, self.ref(context.source))
        scope.origin = code_of(ORIGINS, context.origin)
        scope.it = vec[i64](map(self.ref, context.it))
        scope.revealed = vec[i64](map(self.ref, context.revealed))
        scope.affected = context.affected
        scope.named_cost = context.named_cost
        scope.did = context.did
        return scope

    def _lasting(self, state: State, stored: LastingEffect) -> InForce:
        modifier = self.modifier(stored.atom)
        card = self.card(stored.card)
        is_on_player = isinstance(stored.atom, atoms.Rule) and modifier.kind >= Mod.FIRST_RULE
        require(card == NONE if is_on_player else card != NONE and state.on_field(card), "an effect is misplaced")
        return InForce(modifier, self.scope(stored.context), stored.seat, card, stored.value, _deadline(stored.ends))

    def _memo(self, stored: Remembered) -> Memo:
        cards = [self.ref(mention) for mention in stored.cards]
        turn = NONE if stored.turn is None else stored.turn
        return Memo(self.ref(stored.card), stored.key, stored.value, cards, turn, stored.outlasts_moves)

    def cause(self, stored: Cause) -> int:
        origin, seat, card = stored
        return cause_of(code_of(ORIGINS, origin), seat, self.card(card))

    def _happening(self, event: PastEvent) -> Happening:
        cause = self.cause(event.cause)
        subject, other = self.card(event.subject), self.card(event.other)
        return Happening(mask(EVENTS, event.kinds), event.seat, subject, other, cause, event.count)


def _deadline(time: Time) -> Deadline:
    return Deadline(code_of(MOMENT_NAMES, time.moment), NONE if time.seat is None else time.seat, time.turn)
