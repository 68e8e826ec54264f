"""Rebuilding the shipped deck counts: `python -m optcg.cards.build_deck_counts LISTS.jsonl...`.

A line of those files is a list: its `leader`, its `cards` with their copies, and the `era` in which it was played.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from optcg.cards.deck_counts import ALL, FORMAT, PATH, VERSION, DeckKind
from optcg.cards.files import write_atomically
from optcg.cards.pool import Pool

CREDIT = "Counted from lists published by OnePieceTopDecks, Limitless, Cardrush, OPBounty and Card Kaizoku"
_BETWEEN_BOOSTERS = {"EB02": 10.5, "EB03": 13.5}  # the eras that are not named for a numbered booster
_FADING = 0.7  # a list counts this much less for each booster that has come out since
_MOST_KINDS = 16
_ALIKE = 7  # a list that lacks at most this many of a kind's cards founds no kind of its own
_ROUNDS = 4
_RAREST = 4  # a smaller share of a kind's lists is left out
_CARDS_A_COLOR = 60

Copy = tuple[str, int]  # a card number, and which copy of it, from 0


class _Line(msgspec.Struct):
    leader: str
    cards: dict[str, int]
    era: str
    list_era: str | None = None  # where an older list stands in for the era's own
    issues: list[object] = []


class PlayedList(NamedTuple):
    leader: str
    copies: frozenset[Copy]
    era: float


def read_lists(paths: Iterable[Path]) -> list[PlayedList]:
    """The legal lists whose cards are all shipped."""
    pool = Pool()
    lines = [line for path in paths for line in msgspec.json.Decoder(_Line).decode_lines(path.read_bytes())]
    return [
        PlayedList(
            line.leader,
            frozenset((number, copy) for number, count in line.cards.items() for copy in range(count)),
            _era_number(line.list_era or line.era),
        )
        for line in lines
        if not line.issues and all(number in pool for number in (line.leader, *line.cards))
    ]


def _era_number(era: str) -> float:
    return _BETWEEN_BOOSTERS.get(era) or float(era.removeprefix("OP"))


def _weights(lists: Sequence[PlayedList]) -> list[float]:
    """Recent lists count for more. An era counts by the root of its number of lists, which its sources decide."""
    sizes = Counter(played.era for played in lists)
    newest = max(sizes)
    return [_FADING ** (newest - played.era) / sizes[played.era] ** 0.5 for played in lists]


def _shares(lists: Sequence[PlayedList]) -> dict[Copy, float]:
    weights = _weights(lists)
    total = sum(weights)
    shares: defaultdict[Copy, float] = defaultdict(float)
    for played, weight in zip(lists, weights, strict=True):
        for copy in played.copies:
            shares[copy] += weight / total
    return shares


def _typical(lists: Sequence[PlayedList]) -> frozenset[Copy]:
    shares = _shares(lists)
    return frozenset(sorted(shares, key=lambda copy: (-shares[copy], copy))[: len(lists[0].copies)])


def _grouped(lists: Sequence[PlayedList]) -> list[list[PlayedList]]:
    """k-means. Each new centre is the list that brings the most weight nearer, until the rest are all near one."""
    weights = _weights(lists)
    centres = [_typical(lists)]
    gaps = [len(played.copies - centres[0]) for played in lists]
    while len(centres) < _MOST_KINDS and max(gaps) > _ALIKE:
        far = [one.copies for one, gap in zip(lists, gaps, strict=True) if gap > _ALIKE]
        choices = [(centre, [len(one.copies - centre) for one in lists]) for centre in far[:: len(far) // 40 + 1]]
        centre, gaps = min(
            ((centre, list(map(min, gaps, new))) for centre, new in choices),
            key=lambda choice: sum(weight**0.5 * gap for weight, gap in zip(weights, choice[1], strict=True)),
        )
        centres.append(centre)
    for _ in range(_ROUNDS):
        groups: defaultdict[frozenset[Copy], list[PlayedList]] = defaultdict(list)
        for played in lists:
            groups[max(centres, key=lambda centre: len(played.copies & centre))].append(played)
        centres = [_typical(group) for group in groups.values()]
    return list(groups.values())


def _kind(weight: int, shares: dict[Copy, float], rarest: int = _RAREST) -> DeckKind:
    by_number: defaultdict[str, tuple[int, ...]] = defaultdict(tuple)
    for (number, _), share in sorted(shares.items()):
        if round(ALL * share) >= rarest:
            by_number[number] += (round(ALL * share),)
    return DeckKind(weight, dict(by_number))


def _kinds(lists: Sequence[PlayedList]) -> list[DeckKind]:
    weight_of = dict(zip(lists, _weights(lists), strict=True))
    total = sum(weight_of[played] for played in lists)
    kinds = [
        _kind(max(round(10_000 * sum(weight_of[played] for played in group) / total), 1), _shares(group))
        for group in _grouped(lists)
    ]
    return sorted(kinds, key=lambda kind: -kind.weight)


def _color_kinds(by_leader: dict[str, list[PlayedList]]) -> dict[str, DeckKind]:
    """A card's share is the mean over the Leaders of its color, so that no one Leader's own cards fill the kind."""
    pool = Pool()
    newest = max(played.era for lists in by_leader.values() for played in lists)
    sums: defaultdict[str, defaultdict[Copy, float]] = defaultdict(lambda: defaultdict(float))
    totals: defaultdict[str, float] = defaultdict(float)
    for leader, lists in by_leader.items():
        weight = _FADING ** (newest - max(played.era for played in lists))
        for color in pool[leader].colors:
            totals[color] += weight
            for copy, share in _shares(lists).items():
                if color in pool[copy[0]].colors:
                    sums[color][copy] += weight * share
    kinds = {}
    for name, shares in sorted(sums.items()):
        commonest = sorted((copy for copy in shares if not copy[1]), key=lambda copy: (-shares[copy], copy))
        numbers = {number for number, _ in commonest[:_CARDS_A_COLOR]}
        kinds[name] = _kind(1, {copy: shares[copy] / totals[name] for copy in shares if copy[0] in numbers}, 1)
    return kinds


def count_lists(lists: Sequence[PlayedList]) -> bytes:
    """The file of counts, with a line for each kind."""
    by_leader: dict[str, list[PlayedList]] = {}
    for played in sorted(lists, key=lambda played: (played.leader, -played.era, sorted(played.copies))):
        by_leader.setdefault(played.leader, []).append(played)
    document = {
        "format": FORMAT,
        "version": VERSION,
        "credit": CREDIT,
        "lists": len(lists),
        "leaders": {leader: _kinds(of_leader) for leader, of_leader in by_leader.items()},
        "colors": _color_kinds(by_leader),
    }
    return msgspec.json.encode(document).replace(b"}],", b"}],\n").replace(b"}]],", b"}]],\n") + b"\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    lists = read_lists(parser.parse_args().files)
    write_atomically(PATH, count_lists(lists))
    print(f"Counted {len(lists):,} lists into {PATH}")


if __name__ == "__main__":
    main()
