"""Showing that every ability which can resolve does so.

An ability counts as resolved once it has got past its timing, costs, conditions and any "you may", and has begun to
carry out one of its actions. Permanent abilities never resolve, and are left out.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from optcg.cards.card import Card
from optcg.engine.api.decisions import describe
from optcg.engine.api.restore import restore
from optcg.engine.core.codes import Ask
from optcg.engine.core.program import Ability, Op
from optcg.engine.core.rng import Rng, Stream
from optcg.engine.core.state import State
from optcg.engine.lowering.ruleset import Ruleset, face_of
from optcg.engine.ops import control
from optcg.engine.rules import machine
from optcg.simulations.checks.soak.boards import BoardBuilder
from optcg.simulations.checks.soak.checking import Witness, play_checked
from optcg.simulations.checks.soak.games import Soak
from optcg.simulations.checks.soak.reproduction import fault_of
from optcg.simulations.checks.soak.shrinking import FailedGame
from optcg.simulations.checks.soak.tally import Tally

MOST_POSITIONS = 2000  # for one ability
_GAMES_A_BATCH = 10  # Ctrl-C loses the batch under way
_DECISIONS_A_POSITION = 40
_MOST_EAGERNESS = 3
# The ops that only lead up to an ability's actions.
_STEERING = (
    control.Offer,
    control.Activate,
    control.Insist,
    control.Skip,
    control.May,
    control.ChooseOne,
    control.CountRepeats,
    control.NextRepeat,
)


class Watched(NamedTuple):
    card: Card
    ability: Ability
    program: list[Op]

    @property
    def has_resolved(self) -> bool:
        return self.ability.program is self.program


@dataclass
class Census:
    """`tally` counts whole games, and holds the faults met in them and in the aimed positions.

    After Ctrl-C it is `interrupted`, and the abilities that had yet to be aimed at are neither resolved nor `missing`.
    """

    abilities: int
    resolved: int
    resolved_in_games: int
    positions: int
    missing: list[Watched]
    tally: Tally


def _is_effect(ability: Ability, op: Op) -> bool:
    if ability.atom.kind == "replacement":
        # What it does is paid like a cost, and may be nothing at all. It is activated only if all of that can be done.
        return isinstance(op, control.Activate)
    return not isinstance(op, _STEERING) and not op.is_cost


@contextmanager
def _watching(ruleset: Ruleset, cards: list[Card]) -> Iterator[list[Watched]]:
    """Put witnesses in the programs of the cards' abilities, for the length of the block."""
    watched = [
        Watched(card, ability, ability.program) for card in cards for ability in face_of(ruleset, card.id).abilities
    ]
    for _, ability, program in watched:
        witness = Witness(ability, program)
        ability.program = [witness if _is_effect(ability, op) else op for op in program]
    try:
        yield watched
    finally:
        for _, ability, program in watched:
            ability.program = program


def take_census(
    ruleset: Ruleset,
    seed: int,
    games: int,
    cards: list[Card] | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Census:
    """Play whole games of random decks, and then positions aimed at each ability of the cards that is still missing."""
    began = time.process_time()
    builder = BoardBuilder(ruleset)
    if cards is None:
        cards = builder.dealer.leaders + builder.dealer.cards
    with _watching(ruleset, cards) as watched:
        tally = Soak(ruleset, seed).run(games, jobs=1, batch=_GAMES_A_BATCH)
        resolved_in_games = sum(each.has_resolved for each in watched)
        positions = done = 0
        try:
            while done < len(watched) and not tally.interrupted:
                if not watched[done].has_resolved:
                    positions += _aim_at(watched[done], builder, seed, tally)
                done += 1
                if progress is not None:
                    progress(done, len(watched))
        except KeyboardInterrupt:
            tally.interrupted = True
        resolved = sum(each.has_resolved for each in watched)
        missing = [each for each in watched[:done] if not each.has_resolved]
    tally.seconds = time.process_time() - began
    return Census(len(watched), resolved, resolved_in_games, positions, missing, tally)


def _aim_at(target: Watched, builder: BoardBuilder, seed: int, tally: Tally) -> int:
    """Play positions until the ability has resolved, and say how many it took."""
    atom, ruleset = target.ability.atom, builder.ruleset
    random = Random(f"{seed} {target.card.id} {atom.id}")
    companions = builder.companions(atom)
    positions = 0
    while positions < MOST_POSITIONS and not target.has_resolved:
        positions += 1
        start = restore(builder.position(target.card, atom, companions, random), ruleset)
        state = start.clone()
        moves: list[int] = []
        try:
            machine.advance(state)
            if random.random() < 0.5:
                _use_at_once(state, target.card, random, moves)
            eagerness = random.randint(0, _MOST_EAGERNESS)
            play_checked(state, Rng(start.seed, Stream.OUTSIDE), eagerness, _DECISIONS_A_POSITION, moves)
        except Exception as error:
            tally.note(FailedGame(fault_of(error), start, moves), ruleset)
        tally.decisions += len(moves)
    return positions


def _use_at_once(state: State, card: Card, random: Random, moves: list[int]) -> None:
    """Play the card, activate it or attack with it, before random moves spoil the position."""
    if state.asking != Ask.MAIN:
        return
    offered = zip(state.options, describe(state).options)
    uses = [
        code for code, option in offered if option.kind != "give_don" and option.card and option.card.number == card.id
    ]
    if uses:
        moves.append(random.choice(uses))
        machine.apply(state, moves[-1])
