"""Guessing an opponent's list from its Leader and the cards seen. It is all in integers, so every machine agrees."""

from typing import Final
from weakref import WeakKeyDictionary

from mypy_extensions import i64

from optcg.cards.deck_counts import ALL, DeckCounts, DeckKind, shipped_counts
from optcg.effects.errors import OptcgError
from optcg.engine.core.program import Face
from optcg.engine.core.rng import Rng
from optcg.engine.lowering.ruleset import Ruleset, face_of

_USUAL_SHARES: Final = (100, 85, 60, 45)  # of a card's copies, among the lists that play it at all
_SURPRISE: Final = 6  # added to the copies expected, in hundredths, so that one odd card rules out no kind
_LIKELIEST: Final = 1 << 16  # the odds of the likeliest kind
_RANK_BITS: Final = 16


class Kinds:
    """The kinds of deck that one Leader is played with."""

    def __init__(self, leader: Face, counts: DeckCounts) -> None:
        self.leader = leader
        colors = [kind for color, kind in counts.colors.items() if color in leader.card.colors]
        self.by_color: dict[str, tuple[int, ...]] = {}
        for kind in colors or list(counts.colors.values()):
            self.by_color.update(kind.shares)
        kinds = counts.kinds_of(leader.number) or [DeckKind(1, self.by_color)]
        self.weights: list[int] = [kind.weight for kind in kinds]
        self.shares: list[dict[str, tuple[int, ...]]] = [kind.shares for kind in kinds]
        self._faces: dict[str, Face | None] = {}

    def face(self, ruleset: Ruleset, number: str) -> Face | None:
        """None for a card that cannot be played with this Leader, which users' own cards can bring about."""
        if number not in self._faces:
            try:
                face = face_of(ruleset, number)
                fits = face.colors & self.leader.colors or not self.leader.colors
                self._faces[number] = face if fits and face.card.category != "leader" else None
            except OptcgError:
                self._faces[number] = None
        return self._faces[number]


_KINDS: Final[WeakKeyDictionary[Ruleset, dict[str, Kinds]]] = WeakKeyDictionary()


def shipped_kinds(ruleset: Ruleset, leader: Face) -> Kinds:
    by_leader = _KINDS.setdefault(ruleset, {})
    if leader.number not in by_leader:
        by_leader[leader.number] = Kinds(leader, shipped_counts())
    return by_leader[leader.number]


class Guess:
    """What a list's `unseen` cards may be. Each kind of deck gives one answer, and the cards seen give its odds."""

    def __init__(self, ruleset: Ruleset, kinds: Kinds, seen: list[Face], unseen: i64) -> None:
        self._ruleset = ruleset
        self._kinds = kinds
        self._unseen = unseen
        self._seen: dict[str, int] = {}
        self._seen_faces: dict[str, Face] = {}
        for face in seen:
            self._seen[face.number] = self._seen.get(face.number, 0) + 1
            self._seen_faces[face.number] = face
        likelihoods = [weight * self._likelihood(shares) for weight, shares in zip(kinds.weights, kinds.shares)]
        greatest = max(likelihoods)
        self._odds: list[int] = [likelihood * _LIKELIEST // greatest for likelihood in likelihoods]
        self._total: i64 = sum(self._odds)
        self._answers: dict[int, list[Face]] = {}

    def _likelihood(self, shares: dict[str, tuple[int, ...]]) -> int:
        """A card is seen about as often as there are copies of it left to see."""
        likelihood = 1
        for number, copies in self._seen.items():
            played = shares.get(number, ())
            for copy in range(copies):
                likelihood *= sum(played[copy:]) + _SURPRISE
        return likelihood

    def draw(self, rng: Rng) -> list[Face]:
        """The unseen cards of one kind, picked by its odds. The list is shared."""
        ticket = rng.below(self._total)
        kind = 0
        while ticket >= self._odds[kind]:
            ticket -= self._odds[kind]
            kind += 1
        if kind not in self._answers:
            self._answers[kind] = self._likeliest_cards(self._kinds.shares[kind])
        return self._answers[kind]

    def _likeliest_cards(self, shares: dict[str, tuple[int, ...]]) -> list[Face]:
        odd_cards: dict[str, tuple[int, ...]] = {number: _USUAL_SHARES for number in self._seen if number not in shares}
        faces = self._ranked(shares | odd_cards, self._unseen)
        if len(faces) < self._unseen:
            rest = {n: each for n, each in self._kinds.by_color.items() if n not in shares and n not in odd_cards}
            faces += self._ranked(rest, self._unseen - len(faces))
        while len(faces) < self._unseen:  # only a deck far over the legal size gets here
            faces += (faces or list(self._seen_faces.values()))[: self._unseen - len(faces)]
        return faces

    def _ranked(self, shares: dict[str, tuple[int, ...]], wanted: i64) -> list[Face]:
        """The likeliest copies that have not been seen, given those that have."""
        numbers = sorted(shares)
        ranks: list[int] = []  # the chance that a copy is missing, and below it the number's place
        for place, number in enumerate(numbers):
            played = shares[number]
            seen = self._seen.get(number, 0)
            for copy in range(seen, len(played)):
                chance = played[copy] * ALL // played[seen - 1] if seen else played[copy]
                ranks.append((ALL - chance) << _RANK_BITS | place)
        faces: list[Face] = []
        for rank in sorted(ranks):
            if len(faces) == wanted:
                break
            number = numbers[rank & ((1 << _RANK_BITS) - 1)]
            face = self._seen_faces.get(number) or self._kinds.face(self._ruleset, number)
            if face is not None:
                faces.append(face)
        return faces
