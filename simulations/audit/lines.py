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
_COUNTS = re.compile(rf"RZ1\|CHK\|(?P<serial>{_INDEX})\|(?P<player>[12])(?P<sizes>(?:\|{_INDEX}){{8}})")
_PLAYER = re.compile(rf"RZ1\|PLY\|(?P<player>[12])\|.*?\|(?P<leader>{_NUMBER})")
_LEADER = re.compile(r"Leader is [^{]*\{(.+?)\}$")
_LIKE_A_MOVE = re.compile(r"RZ\d+\|\d")
_LIKE_A_BATTLE = re.compile(r"-\d{3}\S{0,40} (?:attacking|vs) [^{]{0,80}-\d{3}")
_NUMBERED_WITH_MOVES = ("RZ1|COMBAT|", "RZ1|DEFENDER|", "RZ1|END|", "RZ1|SEM|")
_VERSION = re.compile(r"(?:Version is |RZ1\|HDR\|)(\d{1,4})\.(\d{1,4})")
_LAST_TO_NUMBER_ONLY_MOVES = (1, 42)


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


_ZONES_OF_DON = {Zone.DON_DECK, Zone.COST, Zone.GIVEN}
_ZONES_OF_CARDS = set(Zone) - _ZONES_OF_DON - {Zone.LEADER}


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
    serial: int
    seat: int
    sizes: tuple[int, ...]


class Text(NamedTuple):
    """A line for people to read. Each card in `words` is its name and then `{number}`."""

    line: int
    actor: str
    words: str


class Blank(NamedTuple):
    """A place where something may have happened that the audit cannot see. No divergence from there on is sure."""

    line: int
    reason: str


Entry = Move | Counts | Text


@dataclass
class LoggedGame:
    entries: list[Entry] = field(default_factory=list)
    leader_by_actor: dict[str, str] = field(default_factory=dict)
    leader_by_seat: dict[int, str] = field(default_factory=dict)
    blanks: list[Blank] = field(default_factory=list)
    has_begun: bool = False


def games_in(text: str) -> list[LoggedGame]:
    """Every game that got as far as moving a card or ending a turn."""
    readers = [_GameReader()]
    for place, raw in enumerate(re.split(r"\r*\n|\r", text), 1):
        line = raw.strip().lstrip("\ufeff").removeprefix("GameOver")  # a rematch may follow with no line break
        entry = _entry(place, line)
        if readers[-1].game.has_begun and _starts_over(line, entry):
            readers.append(_GameReader())
        readers[-1].read(place, line, entry)
    return [reader.finish() for reader in readers if reader.game.has_begun]


def _starts_over(line: str, entry: Entry | None) -> bool:
    if isinstance(entry, Text):
        return _LEADER.match(entry.words) is not None
    return line.startswith("RZ1|HDR|") or (isinstance(entry, Move) and entry.serial == 1)


class _GameReader:
    def __init__(self) -> None:
        self.game = LoggedGame()
        self._serial = 0
        self._counted_seat: int | None = None  # whose counts would follow a move that was kept
        self._holes: list[Blank] = []  # in the moves' numbers
        self._numbers_other_lines = False

    def read(self, place: int, line: str, entry: Entry | None) -> None:
        version = _VERSION.match(line)
        is_newer = version and tuple(map(int, version.groups())) > _LAST_TO_NUMBER_ONLY_MOVES
        self._numbers_other_lines |= bool(is_newer) or line.startswith(_NUMBERED_WITH_MOVES)
        if isinstance(entry, Move):
            self._read_move(entry)
        elif isinstance(entry, Counts):
            self._read_counts(entry)
        elif player := _PLAYER.match(line):
            self.game.leader_by_seat[_seat(player)] = player["leader"]
        elif _LIKE_A_MOVE.match(line):
            self._note_unknown_form(place)
        elif entry is not None:
            self._read_text(entry)

    def finish(self) -> LoggedGame:
        if not self._numbers_other_lines:
            self.game.blanks = sorted(self.game.blanks + self._holes)
        return self.game

    def _read_move(self, move: Move) -> None:
        if self.game.has_begun and move.serial > self._serial + 1:
            self._holes.append(_missing(self._serial + 1, move.line))
        self._serial, self._counted_seat = move.serial, None
        if _is_change_in_place(move):
            return
        if not _has_known_form(move):
            self._note_unknown_form(move.line)
            return
        self._keep(move, is_play=move.card != DON)
        self._counted_seat = move.seat

    def _read_counts(self, counts: Counts) -> None:
        if counts.serial > self._serial and self.game.has_begun and not self._numbers_other_lines:
            self._holes.append(_missing(counts.serial, counts.line))
        elif counts.seat == self._counted_seat:
            self._keep(counts)

    def _read_text(self, text: Text) -> None:
        if leader := _LEADER.match(text.words):
            self.game.leader_by_actor.pop(text.actor, None)  # so that the latest comes last
            self.game.leader_by_actor[text.actor] = leader[1]
        elif "{" not in text.words and _LIKE_A_BATTLE.search(text.words):
            self._note_unknown_form(text.line)
        else:
            self._keep(text, is_play=text.words == END_TURN)

    def _keep(self, entry: Entry, *, is_play: bool = False) -> None:
        self.game.has_begun |= is_play
        if self.game.has_begun:  # earlier moves only clear away the last game's DON!!
            self.game.entries.append(entry)

    def _note_unknown_form(self, place: int) -> None:
        self._counted_seat = None
        self.game.blanks.append(Blank(place, f"line {place} has a form that this version of optcg does not know"))


def _missing(serial: int, place: int) -> Blank:
    return Blank(place, f"its moves have a gap: move {serial} is missing at line {place}")


def _is_change_in_place(move: Move) -> bool:
    """Client 1.45 logs a card that is rested, or whose power or cost changes, as a move to where it is."""
    if move.origin != move.to:
        return False
    if move.to in (Zone.LEADER, Zone.DON_DECK):
        return True
    is_on_field = move.to in (Zone.CHARACTERS, Zone.STAGE, Zone.GIVEN)
    return move.origin_index == move.to_index and (is_on_field or not move.card)


def _has_known_form(move: Move) -> bool:
    if move.card == DON:
        return {move.origin, move.to} <= _ZONES_OF_DON
    return {move.origin, move.to} <= _ZONES_OF_CARDS and re.fullmatch(_NUMBER, move.card) is not None


def _seat(line: re.Match[str]) -> int:
    return int(line["player"]) - 1


def _entry(place: int, line: str) -> Entry | None:
    if counts := _COUNTS.match(line):
        sizes = tuple(map(int, counts["sizes"].lstrip("|").split("|")))
        return Counts(place, int(counts["serial"]), _seat(counts), sizes)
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
