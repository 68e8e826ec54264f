"""The search for legal options that do what a log says.

It goes depth first, trying first the option that accounts for the earliest line. A log leaves some choices unsaid,
such as which of two copies attacked, so a wrong guess may come to light only turns later.
"""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from optcg.engine.api.decisions import describe
from optcg.engine.api.naming import AREA_NAMES
from optcg.engine.core.codes import NONE, PASS, Ask, End, Ending, Main, Mark
from optcg.engine.core.ids import card_of, owner_of
from optcg.engine.core.state import State
from optcg.engine.rules import machine
from optcg.engine.rules.moving import Moving
from optcg.engine.seat.sight import current_frame
from optcg.simulations.audit.checklist import IMPOSSIBLE, Checklist, Mismatch, MismatchKind, Position
from optcg.simulations.audit.facts import Fact, Kind
from optcg.simulations.audit.matching import Matcher
from optcg.simulations.audit.transcript import Divergence, Transcript, Turn
from optcg.simulations.audit.zones import Shuffles

_PATIENCE = 50_000  # options tried without getting any further through the log
_TURNS_PER_GUESS = 3  # how far to go back for another reading before making a choice that the log does not mention
_BLIND_PICK_SEEDS = 100


class Node(NamedTuple):
    """A decision that the engine reaches in agreement with the log, and the option that led to it."""

    state: State
    checklist: Checklist
    shuffles: Shuffles  # since the parent
    parent: "Node | None"
    option: int
    guesses: int = 0  # choices so far that no line of the log speaks for

    def path(self) -> list["Node"]:
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]


class Finding(NamedTuple):
    node: Node  # the end of the log, or the last decision before the divergence
    divergence: Divergence | None
    gave_up: bool = False  # before every reading of the log had been tried


def search(table: State, transcript: Transcript) -> Finding:
    """Replay the transcript on a state from `table_for`."""
    return _Search(transcript).run(table)


class _Search:
    def __init__(self, transcript: Transcript) -> None:
        self.transcript = transcript
        self.tries_left = _PATIENCE
        self.visited: set[Hashable] = set()
        self.furthest: tuple[Mismatch, Node] | None = None

    def run(self, table: State) -> Finding:
        root = self._root(table)
        arrival = count(0, -1)  # among equals the latest goes first, which makes the search depth-first
        frontier = [(0, next(arrival), root)] if self._is_sound(root) else []
        while frontier and self.tries_left > 0:
            _, _, node = heappop(frontier)
            if node.checklist.is_finished:
                return Finding(node, None)
            if self._is_new(node):
                for child in reversed(self._children(node)):
                    lag = child.guesses * _TURNS_PER_GUESS - child.checklist.turn_index
                    heappush(frontier, (lag, next(arrival), child))
        assert self.furthest is not None
        mismatch, node = self.furthest
        return Finding(node, _with_question(mismatch.divergence, node.state), gave_up=bool(frontier))

    def _root(self, table: State) -> Node:
        matcher = Matcher(self.transcript, Position(), table)
        matcher.state.always_ask_main = True  # or the engine would end a turn in which the log stops
        machine.begin(matcher.state, 0, self.transcript.first)
        matcher.catch_up()
        return Node(matcher.state, matcher.checklist, matcher.shuffles, None, NONE)

    def _is_new(self, node: Node) -> bool:
        if node.state.asking != Ask.MAIN:
            return True
        key = (node.checklist.turn_index, node.checklist.left, _fingerprint(node.state))
        is_new = key not in self.visited
        self.visited.add(key)
        return is_new

    def _children(self, node: Node) -> list[Node]:
        state = node.state
        stuck = Checklist(self.transcript.turns, node.checklist.position)  # what to report if no option gets further
        stuck.fail(IMPOSSIBLE if state.ending == Ending.NOT_YET else "the game is over", MismatchKind.NO_OPTION)
        self._remember(stuck.mismatch, node)
        options = _worth_trying(state, node.checklist.turn)
        children = [child for option in options for child in self._outcomes(node, option)]
        sound = filter(self._is_sound, children)
        return sorted(sound, key=lambda child: (child.checklist.earliest_line or inf, child.option != PASS))

    def _outcomes(self, node: Node, option: int) -> Iterator[Node]:
        """One, unless the option leads to a card being picked unseen, which the engine leaves to chance."""
        child = self._step(node, option, node.state.seed)
        if child.state.rolls == node.state.rolls:
            yield child
            return
        seen = set()
        for seed in range(_BLIND_PICK_SEEDS):
            child = self._step(node, option, seed)
            key = _fingerprint(child.state)
            if key not in seen:
                seen.add(key)
                yield child

    def _step(self, node: Node, option: int, seed: int) -> Node:
        self.tries_left -= 1
        before = node.state
        picked = option if before.asking == Ask.PICK else NONE
        matcher = Matcher(self.transcript, node.checklist.position, before, picked)
        state, checklist = matcher.state, matcher.checklist
        if picked != NONE and (frame := current_frame(before)):
            source = before.faces[card_of(frame.scope.source)].number
            checklist.tick(Fact(Kind.NAMES, source, before.faces[picked].number))
        state.seed = seed
        machine.apply(state, option)
        matcher.catch_up()
        is_activation = before.asking == Ask.MAIN and Main.ACTIVATE <= option < Main.PLAY
        is_guess = checklist.earliest_line is None and (is_activation or (picked != NONE and before.on_field(picked)))
        return Node(state, checklist, matcher.shuffles, node, option, node.guesses + is_guess)

    def _is_sound(self, node: Node) -> bool:
        checklist = node.checklist
        if checklist.mismatch is None and node.state.asking == Ask.MAIN:
            checklist.close_action()
        if checklist.mismatch is None:
            return True
        parent = node.parent or node
        # An option that strays before it accounts for the next fact was only the wrong one, and explains nothing.
        has_begun_well = parent is node or checklist.next_place != parent.checklist.next_place
        if has_begun_well or checklist.mismatch.reach.kind != MismatchKind.STRAY:
            self._remember(checklist.mismatch, parent)
        return False

    def _remember(self, mismatch: Mismatch | None, node: Node) -> None:
        if mismatch is not None and (self.furthest is None or mismatch.reach > self.furthest[0].reach):
            self.furthest = (mismatch, node)
            self.tries_left = _PATIENCE


def _with_question(divergence: Divergence, state: State) -> Divergence:
    """In the middle of an effect, what the engine waits for is most of the explanation."""
    found = divergence.difference
    if found.engine != IMPOSSIBLE or state.asking == Ask.NOTHING or current_frame(state) is None:
        return divergence
    return divergence._replace(difference=found._replace(engine=f"{IMPOSSIBLE}; it asks: {describe(state).prompt}"))


def _worth_trying(state: State, turn: Turn) -> list[int]:
    if state.ending != Ending.NOT_YET:
        return []
    if state.asking == Ask.COUNTER_TARGET and card_of(state.defender) in state.options:
        return [card_of(state.defender)]  # the client offers no other
    task = state.tasks[-1] if state.tasks else None
    if state.asking == Ask.ORDER_CARDS and isinstance(task, Moving):
        return [card for card in state.options if _is_arranged_so(state, task, card, turn)] or [state.options[0]]
    return list(state.options)


def _is_arranged_so(state: State, task: Moving, card: int, turn: Turn) -> bool:
    """Whether the pile has these cards at that end, with `card` next from the top, at some time in the turn."""
    seat = owner_of(card)
    group = sorted(state.faces[each].number for each in task.cards if owner_of(each) == seat)
    chosen = tuple(state.faces[each].number for each in (*task.arranged, card) if owner_of(each) == seat)
    for pile in turn.arrangements[seat, AREA_NAMES[task.to.area]]:
        cards = pile[: len(group)] if task.end == End.BOTTOM else pile[-len(group) :]
        if cards[::-1][: len(chosen)] == chosen and sorted(cards) == group:
            return True
    return False


def _fingerprint(state: State) -> Hashable:
    """Equal for states that play on alike, whichever order their actions came in."""
    faces = state.faces
    players = tuple(
        (
            tuple((unit.card, unit.rested, unit.don, unit.used, unit.arrived) for unit in player.field),
            tuple(faces[card].number for card in player.deck),
            tuple((faces[card].number, state.is_marked(card, Mark.FACE_UP)) for card in player.life),
            frozenset(player.hand),
            (player.don_active, player.don_rested, player.don_frozen, player.don_frozen_active),
        )
        for player in (state.player_0, state.player_1)
    )
    lasting = sorted((id(each.modifier), each.seat, each.card, each.value, each.ends.turn) for each in state.lasting)
    delayed = tuple((id(each.waiting.ability), tuple(each.waiting.scope.it)) for each in state.delayed)
    history = frozenset((each.kinds, each.seat, each.subject) for each in state.history)
    picked = tuple(frame.picked) if (frame := current_frame(state)) else ()
    return players, tuple(lasting), delayed, history, picked, state.extra_turns
