"""Auditing a file: a verdict on each of its games."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.encoding import decode_text
from optcg.cards.files import read_bytes
from optcg.cards.validation import require_playable
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.ruleset import Ruleset, table_for, with_fallback_cards
from optcg.simulations.audit.facts import Kind
from optcg.simulations.audit.lines import LoggedGame, games_in
from optcg.simulations.audit.search import Finding, search
from optcg.simulations.audit.transcribing import transcribe
from optcg.simulations.audit.transcript import Transcript
from optcg.simulations.audit.zones import UNSEEN

_LARGEST_LOG = 20_000_000
_CARD_NUMBER = re.compile(r"(?<![\w(])[A-Z0-9]+-\w+")
# It never leaves the deck, or the log would name it.
UNSEEN_CARD = Card(UNSEEN, "Unseen card", "character", ())


class FirstDivergence(msgspec.Struct, frozen=True):
    """`exhaustive` is false if the search stopped before it had tried every reading of the earlier turns."""

    turn: int
    line: int
    subject: str
    card: str | None
    log: str
    engine: str
    exhaustive: bool


class Verdict(msgspec.Struct, frozen=True, omit_defaults=True):
    """`game` counts from 1 within the file. `turns` and `battles` count those that were compared and agree."""

    file: str
    status: Literal["matched", "diverged", "unreadable"]
    game: int
    leaders: tuple[str, str] | None = None
    turns: int | None = None
    battles: int | None = None
    divergence: FirstDivergence | None = None
    reason: str | None = None


class Audited(NamedTuple):
    """A verdict, and for a game that could be replayed at all, what it rests on."""

    verdict: Verdict
    transcript: Transcript | None = None
    finding: Finding | None = None
    logged: LoggedGame | None = None


def audit_file(path: Path, ruleset: Ruleset) -> Iterator[Audited]:
    name = as_unicode(path)
    try:
        text = decode_text(read_bytes(path, _LARGEST_LOG, "log"))
    except OptcgError as error:
        yield Audited(Verdict(name, "unreadable", 1, reason=as_unicode(error)))
    else:
        yield from audit_text(text, name, ruleset)


def as_unicode(value: object) -> str:
    """A file's name need not be Unicode, and JSON must be."""
    return str(value).encode(errors="replace").decode()


def audit_text(text: str, name: str, ruleset: Ruleset) -> Iterator[Audited]:
    games = games_in(text)
    if not games:
        yield Audited(Verdict(name, "unreadable", 1, reason="it holds no game from an OPTCGSim combat log"))
    for number, game in enumerate(games, 1):
        yield audit_game(game, name, number, ruleset)


def decks_of(transcript: Transcript) -> tuple[Deck, Deck]:
    """Each seat's deck, with UNSEEN for the cards that the log never names."""
    first, second = (
        Deck(leader, dict(Counter(sorted(cards))), f"seat {seat}")
        for seat, (leader, cards) in enumerate(zip(transcript.leaders, transcript.decks))
    )
    return first, second


def audit_game(game: LoggedGame, name: str, number: int, ruleset: Ruleset, lists: Mapping[int, Deck] = {}) -> Audited:
    """`lists` has full lists by seat, which supply the cards that the log never names."""
    try:
        transcript = transcribe(game, lists)
        ruleset, decks = with_fallback_cards(ruleset, [UNSEEN_CARD]), decks_of(transcript)
        for deck in decks:
            require_playable(deck, ruleset.cards, waive_legality=True)
        finding = search(table_for(ruleset, *decks), transcript)
    except OptcgError as error:
        return Audited(Verdict(name, "unreadable", number, reason=str(error)))
    reached = finding.node.checklist
    verdict = Verdict(name, "matched", number, transcript.leaders, reached.turn_index, reached.count_done(Kind.CLASH))
    if found := finding.divergence or transcript.contradiction:
        if game.blanks and game.blanks[0].line <= transcript.turns[found.turn - 1].last_line:
            verdict = msgspec.structs.replace(verdict, status="unreadable", reason=game.blanks[0].reason)
        else:
            divergence = FirstDivergence(found.turn, found.line, *found.difference, exhaustive=not finding.gave_up)
            verdict = msgspec.structs.replace(verdict, status="diverged", divergence=divergence)
    return Audited(verdict, transcript, finding, game)


def with_names(text: str, cards: Mapping[str, Card]) -> str:
    """Each card's number, as its name and number."""
    return _CARD_NUMBER.sub(lambda number: str(cards.get(number[0], number[0])), text)
