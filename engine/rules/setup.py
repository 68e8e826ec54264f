"""Game setup (5)."""

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import (
    FIRST_CARD,
    FIRST_LEADER,
    NONE,
    OPENING_HAND,
    YES,
    YES_OR_NO,
    Area,
    Ask,
    Mark,
    Note,
    On,
    Step,
    Why,
)
from optcg.engine.core.program import Face
from optcg.engine.core.state import Player, State, Unit
from optcg.engine.rules.auto_effects import announce
from optcg.engine.rules.zones import draw, move, roll, shuffle, survey_table


def lay_out(don: Face, leaders: list[Face], decks: list[list[Face]]) -> State:
    """The table before anything is shuffled. Clone it for each game between the two decks."""
    size = FIRST_CARD + 2 * max(len(decks[0]), len(decks[1]))
    faces = [don] * size
    marks = vec[i64]([Area.COST | Mark.KNOWN_TO_BOTH] * size)
    players: list[Player] = []
    for seat in range(2):
        leader = FIRST_LEADER + seat
        faces[leader] = leaders[seat]
        marks[leader] = Area.LEADER | Mark.KNOWN_TO_BOTH
        deck: list[i64] = []
        for face in decks[seat]:
            card = FIRST_CARD + 2 * len(deck) + seat
            faces[card] = face
            marks[card] = Area.DECK
            deck.append(card)
        player = Player(deck, [], [], [], [Unit(leader, leaders[seat], NONE)])
        player.don_deck = leaders[seat].don_deck
        players.append(player)
    state = State(faces, marks, vec[i64]([0] * size), players[0], players[1])
    survey_table(state)
    return state


def shuffle_up(state: State, seed: i64, first: i64) -> None:
    """5-2-1-2 to 5-2-1-4. With `first == NONE`, chance picks the player who will choose."""
    state.seed = seed
    shuffle(state, 0)
    shuffle(state, 1)
    state.first = first
    state.pass_turn_to(roll(state, 2) if first == NONE else first)
    state.step = Step.CHOOSE_ORDER if first == NONE else Step.OPENING_EFFECTS


def run_setup_step(state: State) -> None:
    if state.step == Step.CHOOSE_ORDER:
        state.ask(state.turn_player, Ask.GO_FIRST, YES_OR_NO)
    elif state.step == Step.OPENING_EFFECTS:
        # The first player's come first (ruling OP13-079#2).
        announce(state, On.GAME_STARTS, state.turn_player)
        if state.raised:
            state.step = Step.OPENING_SHUFFLE
        else:
            _finish_opening_effects(state)
    elif state.step == Step.OPENING_SHUFFLE:
        shuffle(state, state.turn_player)  # 5-2-1-5-2
        _finish_opening_effects(state)
    else:
        state.ask(state.turn_player, Ask.MULLIGAN, YES_OR_NO)


def _finish_opening_effects(state: State) -> None:
    state.pass_turn_to(state.turn_player ^ 1)
    if state.turn_player != state.first:
        state.step = Step.OPENING_EFFECTS
        return
    draw(state, state.first, OPENING_HAND, Why.DEAL)
    draw(state, state.first ^ 1, OPENING_HAND, Why.DEAL)
    state.step = Step.MULLIGAN


def answer_go_first(state: State, option: i64) -> None:
    state.first = state.turn_player if option == YES else state.turn_player ^ 1
    state.pass_turn_to(state.first)
    state.step = Step.OPENING_EFFECTS


def answer_mulligan(state: State, option: i64) -> None:
    seat = state.turn_player
    if option == YES:
        state.note(Note.MULLIGAN, seat)
        hand = state.player(seat).hand
        while hand:
            move(state, hand[-1], Area.DECK, Why.MULLIGAN)
        shuffle(state, seat)
        draw(state, seat, OPENING_HAND, Why.DEAL)
    state.pass_turn_to(state.turn_player ^ 1)
    if state.turn_player == state.first:
        _deal_life(state, state.first)
        _deal_life(state, state.first ^ 1)
        state.step = Step.TURN_START


def _deal_life(state: State, seat: i64) -> None:
    """5-2-1-7: the top card of the deck ends up lowest."""
    player = state.player(seat)
    while len(player.life) < player.field[0].face.life and player.deck:
        move(state, player.deck[-1], Area.LIFE, Why.DEAL)
