"""The lines of a combat log, and where one game ends and the next begins."""

import re
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

DON = "Don"
END_TURN = "End Turn"

_NUMBER = r"[A-Za-z0-9]+-[A-Za-z0-9_]+"
# A card follows its name, in the downloaded form or the auto-saved one. Both are reduced to `{number}`.
_CARD = re.compile(rf'\[(?:<mark><link=)?"{_NUMBER}">({_NUMBER})(?:</link></mark>)?\]')
_ACTOR = re.compile(r"\[(.{0,80}?#\d+|[^\]]*)\] ")
_EMPHASIS = re.compile(r"</?b>")
_INDEX = r"\d{1,9}"
_MOVE = re.compile(
    rf"RZ1\|(?P<serial>{_INDEX})\|(?P<player>[12])\|(?P<card>[^|]*)"
    rf"\|(?P<origin>\d)\|(?P<origin_index>{_INDEX})\|(?P<to>\d)\|(?P<to_index>{_INDEX})"
    r"\|[^|]*\|[^|]*\|(?P<rested>[01])"  # the two fields between say who sees the card
)
_COUNTS = re.compile(rf"RZ1\|CHK\|\d+\|(?P<player>[12])(?P<sizes>(?:\|{_INDEX}){{8}})")
_PLAYER = re.compile(rf"RZ1\|PLY\|(?P<player>[12])\|.*?\|(?P<leader>{_NUMBER})")
_LEADER = re.compile(r"Leader is [^{]*\{(.+?)\}$")


class Zone(IntEnum):
    DECK = 0
    HAND = 1
    CHARACTERS = 2
    LIFE = 3
    DON_DECK = 4
    COST = 5
    TRASH = 6
    STAGE = 7
    LEADER = 8
    GIVEN = 9


class Move(NamedTuple):
    """Take the card at one index of a zone, and insert it at an index of another. Seats count from 0."""

    line: int
    serial: int
    seat: int
    card: str
    origin: Zone
    origin_index: int
    to: Zone
    to_index: int
    rested: bool


class Counts(NamedTuple):
    """The size of each of a seat's zones, by `Zone`, after the move before."""

    line: int
    seat: int
    sizes: tuple[int, ...]


class Text(NamedTuple):
    """A line for people to read. Each card in `words` is its name and then `{number}`."""

    line: int
    actor: str
    words: str


Entry = Move | Counts | Text


@dataclass
class LoggedGame:
    entries: list[Entry] = field(default_factory=list)
    leader_by_actor: dict[str, str] = field(default_factory=dict)
    leader_by_seat: dict[int, str] = field(default_factory=dict)
    has_begun: bool = False


def games_in(text: str) -> list[LoggedGame]:
    """Every game that got as far as moving a card or ending a turn."""
    games = [LoggedGame()]
    for place, raw in enumerate(re.split(r"\r*\n|\r", text), 1):
        line = raw.strip().lstrip("\ufeff").removeprefix("GameOver")  # a rematch may follow with no line break
        entry = _entry(place, line)
        leader = _LEADER.match(entry.words) if isinstance(entry, Text) else None
        starts_over = leader or line.startswith("RZ1|HDR|") or (isinstance(entry, Move) and entry.serial == 1)
        if starts_over and games[-1].has_begun:
            games.append(LoggedGame())
        game = games[-1]
        if leader and isinstance(entry, Text):
            game.leader_by_actor.pop(entry.actor, None)  # so that the latest comes last
            game.leader_by_actor[entry.actor] = leader[1]
        elif player := _PLAYER.match(line):
            game.leader_by_seat[_seat(player)] = player["leader"]
        elif entry is not None:
            game.has_begun = game.has_begun or _is_play(entry)
            if game.has_begun:  # earlier moves only clear away the last game's DON!!
                game.entries.append(entry)
    return [game for game in games if game.has_begun]


def _is_play(entry: Entry) -> bool:
    return (isinstance(entry, Move) and entry.card != DON) or (isinstance(entry, Text) and entry.words == END_TURN)


def _seat(line: re.Match[str]) -> int:
    return int(line["player"]) - 1


def _entry(place: int, line: str) -> Entry | None:
    if counts := _COUNTS.match(line):
        return Counts(place, _seat(counts), tuple(map(int, counts["sizes"].lstrip("|").split("|"))))
    if move := _MOVE.match(line):
        return Move(
            line=place,
            serial=int(move["serial"]),
            seat=_seat(move),
            card=move["card"],
            origin=Zone(int(move["origin"])),
            origin_index=int(move["origin_index"]),
            to=Zone(int(move["to"])),
            to_index=int(move["to_index"]),
            rested=move["rested"] == "1",
        )
    if not line or line.startswith("RZ1|"):
        return None
    actor = _ACTOR.match(line)
    words = line[actor.end() :] if actor else line
    words = _EMPHASIS.sub("", words).replace("{", "(").replace("}", ")")
    return Text(place, actor[1] if actor else "", _CARD.sub(r"{\1}", words))
