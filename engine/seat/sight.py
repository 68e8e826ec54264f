"""What one seat sees. Whatever reads a state on a seat's behalf asks here before it reads a card's face.

Open to both seats, and so read from the state directly: the units, the sizes of piles, DON!!, the battle, and the
lasting and delayed effects.
"""

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import FIRST_CARD, NONE, Area, Ask, Category
from optcg.engine.core.frames import Frame, Waiting
from optcg.engine.core.ids import card_of, known_to, owner_of
from optcg.engine.core.lasting import Happening
from optcg.engine.core.program import Face, Op
from optcg.engine.core.state import State
from optcg.engine.ops.picking import Pick, PickFromEnd, Take
from optcg.engine.ops.scripted import HandBack
from optcg.engine.rules.auto_effects import Queue
from optcg.engine.rules.damage import Damaging
from optcg.engine.rules.zones import pile


def knows(state: State, seat: i64, card: i64) -> bool:
    """Whether the seat knows which card lies there."""
    return state.marks[card] & known_to(seat) != 0


def numbers_seen(state: State, seat: i64, cards: list[i64]) -> tuple[str | None, ...]:
    """None for each card that the seat does not know. The seat NONE sees all."""
    return tuple([state.faces[card].number if seat == NONE or knows(state, seat, card) else None for card in cards])


def is_open(state: State, card: i64) -> bool:
    return state.on_field(card) or state.area(card) == Area.TRASH


def open_cards(state: State, refs: vec[i64]) -> list[i64]:
    """Those that still lie where they did, on the field or in a trash."""
    return [card_of(ref) for ref in refs if state.is_current(ref) and is_open(state, card_of(ref))]


def decider_sees(state: State, card: i64) -> bool:
    """For an option's card. One that a search offers is seen, though its place in the deck is not."""
    return knows(state, state.decider, card) or (state.asking == Ask.PICK and state.area(card) == Area.DECK)


def position_of(state: State, card: i64) -> i64:
    """From 0: a Character's place in the order of playing, or a card's depth in its pile. Otherwise 0."""
    area = state.area(card)
    player = state.player(owner_of(card))
    position: i64 = 0
    if area == Area.CHARACTERS:
        for unit in player.field:
            if unit.card == card:
                break
            if unit.face.category == Category.CHARACTER:
                position += 1
    elif area <= Area.LIFE:
        cards = pile(player, area)
        while cards[-1 - position] != card:
            position += 1
    return position


def hand_as_seen(state: State, seat: i64, owner: i64) -> list[i64]:
    """The order of another's hand would show which card came when, so it is by number, with the unknown ones last."""
    hand = state.player(owner).hand
    if owner == seat:
        return hand
    known = [card for card in hand if knows(state, seat, card)]
    return by_number(state, known) + [card for card in hand if not knows(state, seat, card)] if known else hand


def by_number(state: State, cards: list[i64]) -> list[i64]:
    return cards.copy() if len(cards) < 2 else sorted(cards, key=lambda card: state.faces[card].number)


def checked_cards(state: State, owner: i64) -> list[i64]:
    """The Life cards that are in no area while their Triggers are decided on or resolve. Seldom more than one."""
    cards: list[i64] = []
    for task in state.tasks:
        if isinstance(task, Damaging) and task.seat == owner and state.is_current(task.checked):
            cards.append(card_of(task.checked))
    return cards


def damage_to_come(state: State, owner: i64) -> i64:
    """The points of damage under way for which the player has not yet given up a Life card."""
    points: i64 = 0
    for task in state.tasks:
        if isinstance(task, Damaging) and task.seat == owner:
            points += task.points
    return points


def own_list(state: State, seat: i64) -> list[Face]:
    """The cards of the seat's deck list, wherever they are now. Their order means nothing."""
    return [face for face in state.faces[FIRST_CARD + seat :: 2] if face.category != Category.DON]


def known_history(state: State, seat: i64) -> list[Happening]:
    """This turn's happenings that a card known to the seat asks about.

    The state keeps those that any card asks about, so the rest would betray the opponent's list.
    """
    if not state.history:
        return state.history
    asked_about: i64 = 0
    for card in range(len(state.faces)):
        if owner_of(card) == seat or knows(state, seat, card):
            asked_about |= state.faces[card].remembers
    return [happening for happening in state.history if happening.kinds & asked_about]


def resolving_effects(state: State) -> list[Frame]:
    """Outermost first. The steps of a handler's function count as the handler's one effect."""
    return [
        task for task in state.tasks if isinstance(task, Frame) and not isinstance(task.ability.program[-1], HandBack)
    ]


def current_frame(state: State) -> Frame | None:
    """The innermost effect under way."""
    innermost = None
    for task in state.tasks:
        if isinstance(task, Frame):
            innermost = task
    return innermost


def is_searching(frame: Frame) -> bool:
    """The cards of a search are seen, though no mark says so: their places in the deck are not."""
    ops = picks_before(frame) + frame.ability.program[frame.at : frame.at + 1]
    return any(isinstance(op, Pick) and op.searches_deck for op in ops)


def picks_before(frame: Frame) -> list[Op]:
    """The ops before the frame's present one that have picked for the same verb."""
    program = frame.ability.program
    first = frame.at
    while first and isinstance(program[first - 1], (Take, PickFromEnd)):
        first -= 1
    return program[first : frame.at]


def seen_picks(state: State, seat: i64) -> list[i64]:
    """The cards that the innermost effect has picked and not yet acted on, as far as the seat has seen which."""
    cards: list[i64] = []
    frame = current_frame(state)
    if frame is None:
        return cards
    is_asked = state.decider == seat and state.asking != Ask.NOTHING
    for card in frame.picked:
        area = state.area(card)
        is_concerned = is_asked and area != Area.COST and (owner_of(card) == seat or frame.scope.seat == seat)
        is_seen = knows(state, seat, card) or (area == Area.DECK and is_searching(frame))
        if is_open(state, card) or (is_concerned and is_seen):
            cards.append(card)
    return cards


def known_to_opponent(state: State, seat: i64) -> list[i64]:
    """The cards in the seat's hand, and in either deck or Life, that it has watched the opponent get to know."""
    mine, theirs = state.player(seat), state.player(seat ^ 1)
    cards: list[i64] = []
    for card in mine.hand + mine.life[::-1] + mine.deck[::-1] + theirs.life[::-1] + theirs.deck[::-1]:
        if knows(state, seat ^ 1, card):
            cards.append(card)
    return cards


def waiting_effects(state: State) -> list[Waiting]:
    """The auto effects whose timing has come, and which have not begun."""
    waiting = state.raised
    for task in list(state.tasks)[::-1]:
        if isinstance(task, Queue):
            waiting = task.waiting + waiting
    return waiting
