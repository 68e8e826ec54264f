"""Keeping an audited game: its decks as lists, and its moves as a replay."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from optcg.cards.deck import Deck
from optcg.cards.decklist.writers import write_deck
from optcg.cards.file_kinds import AUDITED_DECK, REPLAY
from optcg.cards.files import check_numbered_outputs, write_output
from optcg.engine.lowering.ruleset import Ruleset, with_fallback_cards
from optcg.simulations.audit.replaying import replay_of
from optcg.simulations.audit.verdicts import UNSEEN_CARD, Audited, decks_of
from optcg.simulations.audit.zones import UNSEEN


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
            if replay := replay_of(game, self._ruleset):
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
