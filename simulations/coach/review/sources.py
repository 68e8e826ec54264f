"""The games in a player's files: our replays, and OPTCGSim's logs."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from optcg.cards.deck import Deck
from optcg.cards.encoding import decode_text
from optcg.cards.files import read_bytes
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.ruleset import Ruleset
from optcg.simulations.audit.replaying import replay_of, with_full_list
from optcg.simulations.audit.verdicts import Audited, as_unicode, audit_text
from optcg.simulations.replays.replay import Replay, decode_replay

_LARGEST_FILE = 50_000_000
_SUFFIXES = (".json", ".log", ".txt")


class Source(NamedTuple):
    """A game, and whose moves in it to judge."""

    file: str
    game: int
    replay: Replay
    seats: tuple[int, ...]


class Whose(NamedTuple):
    """What the player has said of themselves."""

    seat: int | None = None
    deck: Deck | None = None


def files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = sorted(file for file in path.glob("[!.]*") if file.suffix.lower() in _SUFFIXES and file.is_file())
    if not files:
        raise OptcgError(f"the folder {path} has no file that ends in {', '.join(_SUFFIXES)}")
    return files


def sources_in(file: Path, whose: Whose, ruleset: Ruleset) -> Iterator[Source | str]:
    """For each game, it or else why it cannot be reviewed."""
    name = as_unicode(file)
    try:
        text = decode_text(read_bytes(file, _LARGEST_FILE, "game"))
    except OptcgError as error:
        yield as_unicode(error)
    else:
        yield from sources_in_text(text, name, whose, ruleset)


def sources_in_text(text: str, name: str, whose: Whose, ruleset: Ruleset) -> Iterator[Source | str]:
    for game in [None] if text.lstrip().startswith("{") else audit_text(text, name, ruleset):
        try:
            yield from_replay(decode_replay(text), name, whose) if game is None else _from_log(game, whose, ruleset)
        except OptcgError as error:
            yield f"{name}{f', game {game.verdict.game}' if game and game.verdict.game > 1 else ''}: {error}"


def from_replay(replay: Replay, name: str, whose: Whose) -> Source:
    """A replay has both lists, so a player's own only says which seat was theirs."""
    seats = tuple(seat for seat in (0, 1) if whose.seat in (None, seat))
    if whose.deck is not None:
        seats = tuple(seat for seat in seats if replay.decks[seat].leader == whose.deck.leader)
        seats = tuple(seat for seat in seats if replay.decks[seat].cards == whose.deck.cards) or seats
        if not seats:
            raise OptcgError(f"the Leader of {whose.deck.name or 'that list'} is not that of the player to review")
    return Source(name, 1, replay, seats)


def _from_log(game: Audited, whose: Whose, ruleset: Ruleset) -> Source:
    if game.transcript is None:
        raise OptcgError(game.verdict.reason or "it cannot be read")
    seat = game.transcript.owner if whose.seat is None else whose.seat
    if whose.deck is not None:
        game, seat = with_full_list(game, whose.deck, ruleset, whose.seat)
    replay = replay_of(game, ruleset)
    if replay is None:
        raise OptcgError(game.verdict.reason or "no seed gives all the cards that it picks at random")
    return Source(game.verdict.file, game.verdict.game, replay, (0, 1) if seat is None else (seat,))
