"""Keeping an audited game: its decks as lists, and its moves as a replay."""

from collections import Counter
from itertools import pairwise
from pathlib import Path

from optcg.cards.deck import Deck
from optcg.cards.decklist.writers import write_deck
from optcg.cards.files import write_atomically
from optcg.engine import machine
from optcg.engine.codes import Ending
from optcg.engine.decisions import describe, meaning
from optcg.engine.game import Answered, Conceded, Move, checked_seat
from optcg.engine.ruleset import Ruleset, with_fallback_cards
from optcg.engine.state import State
from optcg.simulations.audit.search import Finding, Node
from optcg.simulations.audit.transcript import Transcript
from optcg.simulations.audit.verdicts import UNSEEN_CARD, decks_of
from optcg.simulations.audit.zones import UNSEEN
from optcg.simulations.recording import record_game

_MOST_SEEDS_TRIED = 50_000


class Names:
    """File names for games, none of them given twice."""

    def __init__(self) -> None:
        self.given: Counter[str] = Counter()

    def of(self, log: Path, game: int) -> str:
        name = f"{log.stem}-game{game}"
        self.given[name.casefold()] += 1
        repeats = self.given[name.casefold()]
        return name if repeats == 1 else f"{name}-{repeats}"


def save_decks(folder: Path, name: str, transcript: Transcript, ruleset: Ruleset) -> str:
    """Write each seat's list, without the cards that the log never names, and say what was written."""
    notes = []
    for seat, deck in enumerate(decks_of(transcript)):
        seen = Deck(deck.leader, {number: copies for number, copies in deck.cards.items() if number != UNSEEN})
        path = folder / f"{name}-seat{seat}.txt"
        write_atomically(path, write_deck(seen, "optcgsim", ruleset.cards) + "\n")
        notes.append(f"saved {path} ({seen.size} of {deck.size} cards seen)")
    return "\n".join(notes)


def save_replay(folder: Path, name: str, transcript: Transcript, finding: Finding, ruleset: Ruleset) -> str:
    """Write the moves that match the log as a replay, and say what was written."""
    nodes = finding.node.path()
    moves: list[Move] = [_answer(before.state, after.option) for before, after in pairwise(nodes)]
    failure = None
    if found := finding.divergence or transcript.contradiction:
        failure = f"the log diverges in turn {found.turn}"
    elif finding.node.state.ending == Ending.NOT_YET:
        if transcript.conceder is None:
            failure = "the log stops before the game ends"
        else:
            moves.append(Conceded(checked_seat(transcript.conceder)))
    seed = _seed_for(nodes)
    if seed is None:
        return f"warning: no replay of {name}: too many of its cards were picked at random to find a seed for them"
    first, second = decks_of(transcript)
    ruleset = with_fallback_cards(ruleset, [UNSEEN_CARD])
    path = folder / f"{name}.json"
    shuffles = [_shuffles_of(seat, nodes) for seat in range(2)]
    record_game(ruleset, (first, second), seed, transcript.first, moves, shuffles=shuffles, failure=failure).save(path)
    return f"saved {path}"


def _answer(state: State, option: int) -> Answered:
    return Answered(meaning(describe(state).options[state.options.index(option)]))


def _shuffles_of(seat: int, nodes: list[Node]) -> list[list[str]]:
    """The deck after each shuffle, from the top."""
    faces = nodes[0].state.faces
    return [[faces[card].number for card in reversed(deck)] for node in nodes for deck in node.shuffles[seat]]


def _seed_for(nodes: list[Node]) -> int | None:
    """A replay has one seed, which has to give every blind pick that the log had."""
    picks = [(before, after) for before, after in pairwise(nodes) if after.state.rolls != before.state.rolls]
    seeds = range(_MOST_SEEDS_TRIED)
    return next((seed for seed in seeds if all(_picks_alike(*pick, seed) for pick in picks)), None)


def _picks_alike(before: Node, after: Node, seed: int) -> bool:
    state = before.state.clone()
    state.seed = seed
    state.shuffler = None
    machine.apply(state, after.option)
    return all(state.player(seat).hand == after.state.player(seat).hand for seat in range(2))
