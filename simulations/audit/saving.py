"""Keeping an audited game: its decks as lists, and its moves as a replay."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from optcg.cards.deck import Deck
from optcg.cards.decklist.writers import write_deck
from optcg.cards.file_kinds import AUDITED_DECK, REPLAY
from optcg.cards.files import check_numbered_outputs, write_output
from optcg.engine.api.decisions import meaning, option_of
from optcg.engine.api.game import Answered, Conceded, Move, checked_seat
from optcg.engine.core.codes import Ending
from optcg.engine.lowering.ruleset import Ruleset, with_fallback_cards
from optcg.engine.rules import machine
from optcg.simulations.audit.search import Finding, Node
from optcg.simulations.audit.transcript import Transcript
from optcg.simulations.audit.verdicts import UNSEEN_CARD, Audited, decks_of
from optcg.simulations.audit.zones import UNSEEN
from optcg.simulations.replays.recording import record_game
from optcg.simulations.replays.replay import Replay

_MOST_SEEDS_TRIED = 50_000


class Keeper:
    """Saves games in the folders that are given, and gives no two of them the same name."""

    def __init__(self, ruleset: Ruleset, replays: Path | None, decks: Path | None) -> None:
        self._ruleset = with_fallback_cards(ruleset, [UNSEEN_CARD])
        self._replays = replays
        self._decks = decks
        self._names: Counter[str] = Counter()

    def check_names(self, logs: Iterable[Path]) -> None:
        """Refuse now if a game of these logs could not be saved."""
        names = rf"({'|'.join(re.escape(log.stem) for log in logs)})-game\d+(-\d+)?"
        if self._replays is not None:
            check_numbered_outputs(self._replays, rf"{names}\.json", REPLAY)
        if self._decks is not None:
            check_numbered_outputs(self._decks, rf"{names}-seat[01]\.txt", AUDITED_DECK)

    def save(self, game: Audited, log: Path) -> Iterator[str]:
        """Says what it writes, file by file."""
        if game.transcript is None or game.finding is None:
            return
        name = self._unused(f"{log.stem}-game{game.verdict.game}")
        if self._replays is not None:
            if replay := _replay_of(game.transcript, game.finding, self._ruleset):
                path = self._replays / f"{name}.json"
                replay.save(path)
                yield f"saved {path}"
            else:
                yield f"warning: no replay of {name}: no seed gives all the cards that it picks at random"
        if self._decks is not None:
            for seat, deck in enumerate(decks_of(game.transcript)):
                yield self._save_deck(deck, self._decks / f"{name}-seat{seat}.txt")

    def _unused(self, name: str) -> str:
        self._names[name.casefold()] += 1  # some file systems ignore case
        uses = self._names[name.casefold()]
        return name if uses == 1 else f"{name}-{uses}"

    def _save_deck(self, deck: Deck, path: Path) -> str:
        seen = Deck(deck.leader, {number: copies for number, copies in deck.cards.items() if number != UNSEEN})
        write_output(path, write_deck(seen, "optcgsim", self._ruleset.cards) + "\n", AUDITED_DECK)
        return f"saved {path} ({seen.size} of {deck.size} cards seen)"


def _replay_of(transcript: Transcript, finding: Finding, ruleset: Ruleset) -> Replay | None:
    """The moves that match the log, unless no seed gives them."""
    nodes = finding.node.path()
    seed = _seed_for(nodes)
    if seed is None:
        return None
    moves: list[Move] = [Answered(meaning(option_of(before.state, after.option))) for before, after in pairwise(nodes)]
    failure = None
    if found := finding.divergence or transcript.contradiction:
        failure = f"the log diverges in turn {found.turn}"
    elif finding.node.state.ending == Ending.NOT_YET:
        if transcript.conceder is None:
            failure = "the log stops before the game ends"
        else:
            moves.append(Conceded(checked_seat(transcript.conceder)))
    shuffles = [_shuffles_of(seat, nodes) for seat in range(2)]
    return record_game(ruleset, decks_of(transcript), seed, transcript.first, moves, shuffles=shuffles, failure=failure)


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
