"""Telling of a game that raised or did not finish: why, and the command that plays it again."""

import traceback
from pathlib import Path

from optcg.cards.bundled import find_bundled
from optcg.cards.deck import Deck
from optcg.cards.shell import command_line
from optcg.cards.validation import construction_violations
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.ruleset import Ruleset
from optcg.handlers.errors import cause_of_failure
from optcg.simulations.results.deck_facts import handlers_of, numbers_in
from optcg.simulations.runs.pairing import Pairing
from optcg.simulations.runs.user_code import file_of


def failure_message(error: BaseException | None, cap: int) -> str:
    """With no error, the game reached the `cap` on decisions."""
    if error is None:
        return f"the game was still going after {cap:,} decisions"
    return error_message(error)


def error_message(error: BaseException) -> str:
    message = cause_of_failure(error) + ("" if isinstance(error, OptcgError) else _origin(error))
    return message.encode(errors="backslashreplace").decode()


def command_for(ruleset: Ruleset, pairing: Pairing, game: int, *flags: str) -> str:
    """`flags` say what to do with the game. By default it is narrated."""
    words = ["optcg", "simulate", *map(_spelled, pairing.decks)]
    words += ["--seed", str(pairing.seed), "--agents", ",".join(pairing.agents)]
    if pairing.first != "alternate":
        words += ["--first", pairing.first]
    if pairing.paired_with is not None:
        words += ["--paired-with", _spelled(pairing.paired_with)]
    words += ["--game", str(game), *(flags or ["-v"])]
    handlers = handlers_of(numbers_in(pairing.decks), ruleset)
    for file in sorted({file_of(handler) for handler in handlers if handler.origin == "file"}):
        words += ["--handlers", file]
    decks = filter(None, (*pairing.decks, pairing.paired_with))
    if any(any(construction_violations(deck, ruleset.cards)) for deck in decks):
        words.append("--allow-illegal")
    return command_line(words)


def _origin(error: BaseException) -> str:
    places = list(traceback.walk_tb(error.__traceback__))
    if not places:
        return ""
    frame, line = places[-1]
    return f" ({Path(frame.f_code.co_filename).name}, line {line})"


def _spelled(deck: Deck) -> str:
    """The deck as an argument that needs no file, since the file may change or never have existed."""
    bundled = find_bundled(deck.name)
    if bundled is not None and (bundled.leader, bundled.cards) == (deck.leader, deck.cards):
        return bundled.name
    return " ".join(f"{copies}x{number}" for number, copies in [(deck.leader, 1), *sorted(deck.cards.items())])
