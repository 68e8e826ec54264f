"""Playing the games of a check, each once with its invariants tested and once more as a replay."""

from collections import Counter
from random import Random

from optcg.cards.card import Card
from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.engine.api.game import SavedGameWarning, game_from, state_of
from optcg.engine.api.restore import restore
from optcg.engine.api.views import view_of
from optcg.engine.core.codes import Change, Ending, Note
from optcg.engine.core.frames import Frame
from optcg.engine.core.ids import card_of
from optcg.engine.core.records import Record
from optcg.engine.core.rng import Rng, Stream
from optcg.engine.core.state import State
from optcg.engine.lowering.ruleset import Ruleset, face_of, table_for
from optcg.engine.rules import machine
from optcg.engine.rules.layers import refresh
from optcg.engine.rules.setup import shuffle_up
from optcg.engine.seat.dealer import Dealer
from optcg.handlers.errors import EndlessLoop, NotDeterministicError
from optcg.simulations.checks.handler_check.decks import deck_around
from optcg.simulations.checks.handler_check.findings import AbilityCount, CardCheck, Fault, FaultKind
from optcg.simulations.checks.handler_check.watching import watched
from optcg.simulations.checks.invariants import BrokenInvariantError, check_state
from optcg.simulations.checks.soak.boards import BoardBuilder
from optcg.simulations.checks.soak.checking import play_checked, random_option
from optcg.simulations.checks.soak.probes import check_copies

_DECISIONS_A_GAME = 3000
_DECISIONS_A_POSITION = 40
_MOST_POSITIONS = 200  # for one ability
_PROBES_A_GAME = 2
_EAGERNESS = 2  # see `random_option`
_RECOMPUTATIONS = 20

_ADVICE = (
    "a handler must depend on nothing but its context: use ctx.random() and ctx.remember(), not `random` or globals"
)
_REPLAY_DIFFERS = f"a game is not deterministic: the same moves led elsewhere when replayed; {_ADVICE}"
_COPY_DIFFERS = f"a game is not deterministic: a clone or a saved game played on differently; {_ADVICE}"
_VALUES_DIFFER = f"a permanent effect is not deterministic: it gave two results in one position; {_ADVICE}"


def _has_unsteady_values(state: State) -> bool:
    """Whether permanent effects give different results in one position."""
    readings = set()
    for _ in range(_RECOMPUTATIONS):
        twin = state.clone()
        twin.changed = Change.ANYTHING
        refresh(twin)
        readings.add((view_of(twin, 0), twin.rule_kinds))
    return len(readings) > 1


class Checker:
    def __init__(self, card: Card, ruleset: Ruleset, seed: int) -> None:
        self.card = card
        self.seed = seed
        self.resolved: Counter[str] = Counter()
        self.ruleset = watched(ruleset, card.id, self.resolved)
        self.face = face_of(self.ruleset, card.id)
        # An ability in Python counts only when its function is reached, which a condition before it may prevent.
        self.plain_ids: dict[object, str] = {
            ability: ability.atom.id
            for ability in self.face.abilities
            if not any(isinstance(atom, atoms.Script) for atom in atoms.walk(ability.atom))
        }
        self.abilities = [ability for ability in card.abilities if isinstance(ability, atoms.Ability)]
        self.builder = BoardBuilder(ruleset)
        self.companions = [group for ability in self.abilities for group in self.builder.companions(ability)]
        self.result = CardCheck(card.id)
        self.met_endless_loop = False  # each further meeting would take as long, so the check stops

    def run(self, games: int) -> CardCheck:
        result = self.result
        for index in range(games):
            if self.met_endless_loop:
                break
            result.games += 1
            result.games_on_field += self._try(self._deal(index), _DECISIONS_A_GAME, index)
        for ability in self.abilities:
            if ability.kind != "permanent":
                self._aim_at(ability)
        result.abilities = [
            AbilityCount(ability.id, ability.kind, None if ability.kind == "permanent" else self.resolved[ability.id])
            for ability in self.abilities
        ]
        return result

    def _deal(self, game: int) -> State:
        random = Random(f"{self.seed} {game}")
        decks = (deck_around(self.card, self.companions, self.builder.dealer, random) for _ in range(2))
        start = table_for(self.ruleset, *decks)
        shuffle_up(start, random.getrandbits(60), game % 2)
        return start

    def _aim_at(self, ability: atoms.Ability) -> None:
        """Set positions for an ability that the games missed, until it resolves in one."""
        random = Random(f"{self.seed} {ability.id}")
        for _ in range(_MOST_POSITIONS):
            if self.resolved[ability.id] or self.met_endless_loop:
                return
            self.result.positions += 1
            position = self.builder.position(self.card, ability, self.companions, random)
            self._try(restore(position, self.ruleset), _DECISIONS_A_POSITION, None)

    def _try(self, start: State, limit: int, game: int | None) -> bool:
        """Play on from the state, and say whether the card was on the field."""
        state, log = start.clone(), list[Record]()
        state.log = log
        rng = Rng(start.seed, Stream.OUTSIDE)
        moves: list[int] = []
        inside: list[int] = []  # the decisions that came in the middle of one of the card's effects
        was_on_field = False
        try:
            machine.advance(state)
            while state.ending == Ending.NOT_YET and len(moves) < limit:
                check_state(state)
                was_on_field = was_on_field or self._is_on_field(state)
                if any(self._is_own_effect(state, task) for task in state.tasks):
                    inside.append(len(moves))
                moves.append(random_option(state, rng, _EAGERNESS))
                machine.apply(state, moves[-1])
            check_state(state)
            if self.card.id in self.ruleset.handled or inside:
                probed = Random(start.seed).sample(inside, min(len(inside), _PROBES_A_GAME))
                self._replay(start, moves, state, probed)
        except Exception as error:
            is_unsteady = isinstance(error, BrokenInvariantError) and _has_unsteady_values(state)
            self._note(NotDeterministicError(_VALUES_DIFFER) if is_unsteady else error, game)
        activated = (record.detail for record in log if record.kind == Note.ABILITY)
        self.resolved.update(self.plain_ids[each] for each in activated if each in self.plain_ids)
        return was_on_field

    def _is_on_field(self, state: State) -> bool:
        return any(unit.face is self.face for seat in (0, 1) for unit in state.player(seat).field)

    def _is_own_effect(self, state: State, task: object) -> bool:
        return isinstance(task, Frame) and state.faces[card_of(task.scope.source)] is self.face

    def _replay(self, start: State, moves: list[int], end: State, probed: list[int]) -> None:
        """The same moves must lead to the same end. Only a `Game` can be saved, so one is used until the last probe."""
        game = game_from(start.clone())
        state = state_of(game)
        for place, move in enumerate(moves):
            if move not in state.options:
                raise NotDeterministicError(_REPLAY_DIFFERS)
            if place in probed:
                self.result.copies += 1
                for seat in (0, 1):
                    guess = Dealer(state, seat, lists_are_open=True).deal(place)
                    play_checked(guess, Rng(place, seat), 1, _DECISIONS_A_POSITION, [])
                try:
                    check_copies(game.clone(), self.ruleset, place)
                except (BrokenInvariantError, SavedGameWarning):
                    raise NotDeterministicError(_COPY_DIFFERS) from None
            if place < max(probed, default=0) and game.decision is not None:
                game.apply(game.decision.options[state.place_of(move)])
            else:
                machine.apply(state, move)
        if view_of(state, 0, see_all=True) != view_of(end, 0, see_all=True):
            raise NotDeterministicError(_REPLAY_DIFFERS)

    def _note(self, error: Exception, game: int | None) -> None:
        kind: FaultKind = "invariant" if isinstance(error, BrokenInvariantError) else "error"
        if any(isinstance(each, NotDeterministicError) for each in (error, error.__cause__)):
            kind = "not_deterministic"
        self.met_endless_loop |= isinstance(error.__cause__, EndlessLoop)
        is_ours = isinstance(error, OptcgError | BrokenInvariantError)
        message = str(error) if is_ours else f"{type(error).__name__}: {error}"
        for fault in self.result.faults:
            if fault.message == message:
                fault.count += 1
                return
        self.result.faults.append(Fault(kind, message, game))
