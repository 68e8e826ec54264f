"""Game areas (3): the one path by which a card changes area, and drawing and shuffling."""

from mypy_extensions import i64

from optcg.engine.core.codes import MOVES_COUNTED, NONE, Area, By, Change, Don, Manner, Mark, Mod, Note, On, Why
from optcg.engine.core.ids import owner_of
from optcg.engine.core.program import Face
from optcg.engine.core.rng import Rng, Stream
from optcg.engine.core.state import Player, State, Unit
from optcg.engine.rules.auto_effects import announce
from optcg.engine.rules.knowledge import follow_move
from optcg.engine.rules.layers import keep_lasting, rules_on


def pile(player: Player, area: i64) -> list[i64]:
    if area == Area.HAND:
        return player.hand
    if area == Area.DECK:
        return player.deck
    return player.trash if area == Area.TRASH else player.life


def move(
    state: State,
    card: i64,
    to: i64,
    why: i64,
    bottom: bool = False,
    face_up: bool = False,
    shown: bool = False,
    rested: bool = False,
) -> None:
    """Put a card in one of its owner's areas. Prohibitions and replacements have had their say by now."""
    seat = owner_of(card)
    player = state.player(seat)
    origin = state.area(card)
    known = follow_move(state, card, to, shown or face_up)
    _lift(state, player, card, origin)
    _put(state, player, card, to, bottom)
    if rested:
        player.field[-1].rested = True
    state.marks[card] = to | known | i64(Mark.FACE_UP if face_up else 0)
    state.moves[card] = (state.moves[card] + 1) & (MOVES_COUNTED - 1)
    if state.log is not None:
        manner = (Manner.BOTTOM if bottom else 0) | (Manner.RESTED if rested else 0)
        manner |= Manner.FACE_UP if face_up else 0
        state.note(Note.MOVE, seat, card, manner, origin=origin, to=to, why=why, seen_by=known)

    if origin == Area.LIFE and to != Area.LIFE:
        kinds: i64 = On.LIFE_REMOVED
        if to == Area.HAND:
            kinds |= On.LIFE_TO_HAND
        if not player.life:
            kinds |= On.LIFE_EMPTIED
        announce(state, kinds, seat)
    elif origin == Area.DECK and not player.deck:
        announce(state, On.DECK_EMPTIED, seat)


def _lift(state: State, player: Player, card: i64, origin: i64) -> None:
    if origin <= Area.LIFE:
        cards = pile(player, origin)
        index: i64 = len(cards) - 1
        while cards[index] != card:
            index -= 1
        cards.pop(index)
        state.changed |= 1 << origin
    elif origin != Area.NOWHERE:
        slot: i64 = 1
        while player.field[slot].card != card:
            slot += 1
        unit = player.field.pop(slot)
        if origin == Area.CHARACTERS:
            player.characters -= 1
        if unit.don:  # 6-5-5-4
            player.don_rested += unit.don
            state.changed |= Change.GIVEN_DON | Change.COST_AREA
            state.note(Note.DON, owner_of(card), NONE, card, unit.don, Don.GIVEN, Don.RESTED)
        if state.lasting:  # 3-1-6
            keep_lasting(state, [effect for effect in state.lasting if effect.card != card])
        if unit.face.watches or unit.face.replaces:
            _survey_field(state)
        state.changed |= _change_of_field(unit.face)


def _put(state: State, player: Player, card: i64, to: i64, bottom: bool) -> None:
    if to <= Area.LIFE:
        if bottom:
            pile(player, to).insert(0, card)
        else:
            pile(player, to).append(card)
        state.changed |= 1 << to
    elif to != Area.NOWHERE:
        face = state.faces[card]
        player.field.append(Unit(card, face, state.turn))
        if to == Area.CHARACTERS:
            player.characters += 1
        state.watches |= face.watches
        state.replaces |= face.replaces
        state.changed |= _change_of_field(face)


def _change_of_field(face: Face) -> i64:
    return i64(Change.EFFECTS) if face.layers else i64(Change.FIELD)


def survey_table(state: State) -> None:
    """Work out what a new state keeps about its cards."""
    for face in state.faces:
        state.remembers |= face.remembers
    state.changed |= Change.EFFECTS
    _survey_field(state)


def _survey_field(state: State) -> None:
    """Note which happenings any card on the field waits for, so that all others cost nothing."""
    state.watches = 0
    state.replaces = 0
    for seat in range(2):
        for unit in state.player(seat).field:
            state.watches |= unit.face.watches
            state.replaces |= unit.face.replaces


def draw(state: State, seat: i64, count: i64, why: i64 = Why.DRAW) -> i64:
    """Draw as many of `count` cards as there are, and say how many that was."""
    deck = state.player(seat).deck
    drawn: i64 = 0
    while drawn < count and deck:
        move(state, deck[-1], Area.HAND, why)
        drawn += 1
    return drawn


def draw_by_effect(state: State, seat: i64, count: i64, cause: i64 = By.RULE) -> i64:
    drawn = draw(state, seat, count)
    if drawn:
        announce(state, On.DRAWS, seat, cause=cause, count=drawn)
    return drawn


def goes_under_deck(state: State, card: i64) -> bool:
    """Whether a Life card on its way to the hand is put at the bottom of the deck instead."""
    return state.is_marked(card, Mark.FACE_UP) and bool(rules_on(state, Mod.FACE_UP_LIFE_TO_DECK, owner_of(card)))


def shuffle(state: State, seat: i64) -> None:
    player = state.player(seat)
    shuffler = state.shuffler
    order = None if shuffler is None else shuffler(state, seat)
    if order is None:
        # A stream for each seat, so that one deck's order never depends on what the other player has done.
        Rng(state.seed, Stream.KINDS * player.shuffles + Stream.SHUFFLE + seat).shuffle(player.deck)
    else:
        player.deck[:] = order
    player.shuffles += 1
    for card in player.deck:
        if state.marks[card] != Area.DECK:
            state.marks[card] = Area.DECK
    state.note(Note.SHUFFLE, seat)


def roll(state: State, bound: i64) -> i64:
    """A random number below `bound`, for anything but a shuffle."""
    state.rolls += 1
    return Rng(state.seed, Stream.KINDS * state.rolls + Stream.ROLL).below(bound)
