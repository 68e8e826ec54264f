"""Dealing whole states that agree with what one seat knows, and that hold nothing else of the true game."""

from librt.vecs import append, vec
from mypy_extensions import i64

from optcg.effects.errors import OptcgError
from optcg.engine.core.codes import FIRST_CARD, NONE, Area, Ask, Category
from optcg.engine.core.frames import Frame
from optcg.engine.core.ids import NO_CARDS, is_among, owner_of
from optcg.engine.core.program import Face
from optcg.engine.core.rng import Rng, Stream
from optcg.engine.core.state import State
from optcg.engine.lowering.ruleset import ruleset_of
from optcg.engine.rules.machine import advance
from optcg.engine.rules.zones import pile, survey_table
from optcg.engine.seat.guessing import Guess, shipped_kinds
from optcg.engine.seat.mentions import Mentions
from optcg.engine.seat.sight import by_number, checked_cards, known_history, knows
from optcg.engine.seat.taking_back import cut_short_prying_handlers, rewind_handler, take_back_unseen_picks


class Dealer:
    """Make one for a decision, and deal from it as often as you like. The state is not changed, and may move on.

    The opponent's unseen cards come from `opposing`, its whole list, or else from a guess. With `lists_are_open` they
    come from its true list, and the cards that a handler under way has read and acted on stay what they are.
    """

    def __init__(
        self, state: State, seat: i64, opposing: list[Face] | None = None, lists_are_open: bool = False
    ) -> None:
        self._seat = seat
        self._asks_again = state.asking != Ask.NOTHING and state.decider != seat
        base = self._base = _without_secrets(state, seat, self._asks_again, lists_are_open)
        mentions = self._mentions = Mentions(base, seat)
        self._kept = mentions.found + mentions.named  # their faces stay
        self._keep_what_handlers_have_read()
        self._put_opposing_hand_in_order()
        self._own_unseen = self._unseen(base, seat)
        self._own = _faces_by_number(base, self._own_unseen)
        self._opposing: list[Face] = []
        self._guess: Guess | None = None

        foe = seat ^ 1
        unseen = self._opposing_unseen = self._unseen(base, foe)
        if lists_are_open:
            self._opposing = _faces_by_number(base, unseen)
        elif opposing is not None:
            self._opposing = _left_of(opposing, self._seen(foe), len(unseen))
        else:
            ruleset = ruleset_of(base)
            kinds = shipped_kinds(ruleset, base.player(foe).field[0].face)
            self._guess = Guess(ruleset, kinds, self._seen(foe), len(unseen))

    def deal(self, seed: i64) -> State:
        """A new state with new shuffles to come. If the seat is the decider, its option codes mean the same there.

        If the opponent is, it is asked again, and the game runs on if its new cards leave it no choice.
        """
        return self._deal_in(self._base.clone_with(self._base.faces.copy()), seed)

    def last_deal(self, seed: i64) -> State:
        """Like `deal`, but it spares a clone by using the dealer up."""
        return self._deal_in(self._base, seed)

    def _deal_in(self, twin: State, seed: i64) -> State:
        rng = Rng(seed, Stream.OUTSIDE)
        twin.seed = rng.next_seed()
        own, opposing = self._own_unseen, self._opposing_unseen
        if self._mentions.found or self._mentions.named or self._mentions.lost:
            self._scatter(twin, rng)
            own, opposing = self._unseen(twin, self._seat), self._unseen(twin, self._seat ^ 1)
        guess = self._guess
        _deal_faces(twin, own, self._own, rng)
        _deal_faces(twin, opposing, self._opposing if guess is None else guess.draw(rng), rng)
        twin.remembers = 0
        survey_table(twin)
        if self._asks_again:
            twin.asking = Ask.NOTHING
            advance(twin)
        elif self._mentions.found and twin.asking == Ask.PICK:
            self._agree_with_search(twin, rng)
        return twin

    def _keep_what_handlers_have_read(self) -> None:
        base, mentions = self._base, self._mentions
        for task in base.tasks:
            journal = task.journal if isinstance(task, Frame) else None
            if journal is not None:
                for card in by_number(base, journal.relied_on):
                    if not knows(base, self._seat, card) and card not in self._kept:
                        self._kept.append(card)
                        mentions.lost = [other for other in mentions.lost if other != card]
                        if card not in mentions.pinned:
                            (mentions.found if base.area(card) == Area.DECK else mentions.pinned).append(card)

    def _put_opposing_hand_in_order(self) -> None:
        base, foe = self._base, self._seat ^ 1
        hand = base.player(foe).hand
        if not base.player(foe).hand_was_shown and not self._mentions.pinned:
            return
        pinned = [card for card in self._mentions.pinned if card in hand]
        known = by_number(base, [card for card in hand if knows(base, self._seat, card)])
        hand[:] = [card for card in hand if not is_among(card, known + pinned)] + known + pinned

    def _unseen(self, state: State, owner: i64) -> vec[i64]:
        """The cards to deal, in the order of their places."""
        player = state.player(owner)
        unseen = vec[i64](capacity=len(player.hand) + len(player.life) + len(player.deck))
        for cards in (player.hand, player.life, player.deck, checked_cards(state, owner)):
            for card in cards:
                if not knows(state, self._seat, card) and not is_among(card, self._kept):
                    unseen = append(unseen, card)
        return unseen

    def _seen(self, owner: i64) -> list[Face]:
        base = self._base
        faces: list[Face] = []
        for card in range(FIRST_CARD + owner, len(base.faces), 2):
            if (knows(base, self._seat, card) or is_among(card, self._kept)) and base.area(card) != Area.COST:
                faces.append(base.faces[card])
        return faces

    def _scatter(self, twin: State, rng: Rng) -> None:
        """Put each card that is mentioned in a new place, so that no mention tells where it really is."""
        mentions = self._mentions
        settled = mentions.pinned.copy()
        for card in mentions.found + mentions.named + mentions.lost:
            player = twin.player(owner_of(card))
            cards = player.deck if is_among(card, mentions.found) else player.hand + player.life + player.deck
            places = [other for other in cards if not knows(twin, self._seat, other) and not is_among(other, settled)]
            _swap_places(twin, card, places[rng.below(len(places))])
            settled.append(card)

    def _agree_with_search(self, twin: State, rng: Rng) -> None:
        """A card that the search would have offered, and has not, is not in the deck."""
        options = twin.options
        offered = [twin.faces[card] for card in options if card != NONE]
        ruled_out: list[Face] = []
        while True:
            twin.tasks[-1].run(twin)
            strays = [card for card in twin.options if card != NONE and twin.faces[card] not in offered]
            if not strays:
                break
            stray = strays[0]
            ruled_out.append(twin.faces[stray])
            elsewhere = [card for card in self._unseen(twin, owner_of(stray)) if twin.area(card) != Area.DECK]
            elsewhere = [card for card in elsewhere if twin.faces[card] not in ruled_out]
            if not elsewhere:  # a guessed list can leave no room for it
                break
            other = elsewhere[rng.below(len(elsewhere))]
            twin.faces[stray], twin.faces[other] = twin.faces[other], twin.faces[stray]
        twin.options = options


def _without_secrets(state: State, seat: i64, asks_again: bool, lists_are_open: bool) -> State:
    """A clone, less what hidden cards have shaped besides their own faces and places."""
    base = state.clone_with(state.faces.copy())
    base.shuffler = None
    base.result = NO_CARDS
    base.chain = 0  # it tells whether the opponent was asked
    if asks_again:
        take_back_unseen_picks(base, seat)
        rewind_handler(base)
    if not lists_are_open:
        base.history = known_history(base, seat)
        cut_short_prying_handlers(base, seat)
    return base


def _deal_faces(twin: State, unseen: vec[i64], faces: list[Face], rng: Rng) -> None:
    cards = rng.shuffled(unseen)
    for place in range(len(cards)):
        twin.faces[cards[place]] = faces[place]


def _swap_places(state: State, card: i64, other: i64) -> None:
    """Who knows what lies there stays with the place."""
    player = state.player(owner_of(card))
    here, there = pile(player, state.area(card)), pile(player, state.area(other))
    place, other_place = here.index(card), there.index(other)
    here[place] = other
    there[other_place] = card
    state.marks[card], state.marks[other] = state.marks[other], state.marks[card]


def _number_of(face: Face) -> str:
    return face.number


def _faces_by_number(state: State, cards: vec[i64]) -> list[Face]:
    """A deck is mostly laid out by number, and then the order of its cards' ids spares the sorting."""
    is_wanted = vec[bool]([False] * len(state.faces))
    for card in cards:
        is_wanted[card] = True
    faces: list[Face] = []
    is_sorted = True
    for place in range(len(is_wanted)):
        if is_wanted[place]:
            face = state.faces[place]
            is_sorted = is_sorted and (not faces or faces[-1] is face or faces[-1].number < face.number)
            faces.append(face)
    return faces if is_sorted else sorted(faces, key=_number_of)


def _left_of(whole_list: list[Face], seen: list[Face], unseen: i64) -> list[Face]:
    size = len(seen) + unseen
    if len(whole_list) != size:
        raise OptcgError(f"the opponent has {size} cards besides its Leader, and that list has {len(whole_list)}")
    left = sorted(whole_list, key=_number_of)
    for face in left:
        if face.category == Category.LEADER or face.category == Category.DON:
            raise OptcgError(f"{face.card} cannot be in a deck")
    for face in sorted(seen, key=_number_of):
        if face not in left:
            raise OptcgError(f"the opponent has shown more copies of {face.card} than that list has")
        left.remove(face)
    return left
