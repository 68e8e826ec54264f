"""Random positions that are aimed at one ability: its card is in place, among cards that its text asks for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from random import Random

from optcg.cards.card import Card
from optcg.cards.matching import matches
from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.engine.api.snapshot import Areas, Context, FieldCard, LastingEffect, Mention, PileCard, Seat, Snapshot, Time
from optcg.engine.core.codes import FIRST_LEADER, MAX_CHARACTERS
from optcg.engine.lowering.ruleset import Ruleset, face_of
from optcg.simulations.checks.soak.dealing import Dealer

_TURN = 9
_DISCOUNT = 4
# Chances. They are loose: a position only has to meet each condition now and then.
_RARELY = 0.1
_SOMETIMES = 0.2
_OFTEN = 0.3
_LEANINGS = (0.3, 0.7, 1.0)  # that a card is drawn from those that the ability asks for
_DRAWS_FROM_A_GROUP = 30
_SIZES = {
    "hand": (0, 1, 2, 4, 6, 9),
    "life": (0, 1, 2, 3, 4, 6),
    "trash": (0, 3, 10, 20, 32),
    "deck": (3, 8, 18, 30),
    "characters": (0, 1, 2, 3, 4, 5),
}


def _descriptions(ability: atoms.Ability) -> Iterator[tuple[atoms.Filter, ...]]:
    for atom in atoms.walk(ability):
        if isinstance(atom, atoms.Cards | atoms.Matches):
            yield atom.filters
        elif isinstance(atom, atoms.Event):
            yield from (atom.subject, atom.other)
        elif isinstance(atom, atoms.Cause):
            yield atom.source


def _is_printed(card: Card, part: atoms.Filter) -> bool:
    """Whether the filter can be judged with no game, which any one card shows."""
    with suppress(OptcgError):
        matches(card, (part,))
        return True
    return False


# The actions that bring each kind of event about, where ordinary play does not.
_CAUSES: dict[atoms.EventKind, tuple[type[atoms.Atom], ...]] = {
    "played": (atoms.Play,),
    "played_from_trash": (atoms.Play,),
    "knocked_out": (atoms.KO,),
    "removed": (atoms.KO, atoms.ToDeck),
    "returned_to_hand": (atoms.ToHand,),
    "rested": (atoms.Rest,),
    "draws": (atoms.Draw,),
    "discards": (atoms.Trash,),
    "don_returned": (atoms.ReturnDon,),
}


class BoardBuilder:
    """Sets positions that the rules allow on a table, though no legal deck need hold all their cards."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.dealer = Dealer(ruleset.cards)
        self._kinds = {card.id: set(map(type, atoms.walk(card.abilities))) for card in self.dealer.cards}

    def companions(self, ability: atoms.Ability) -> list[list[Card]]:
        """For each description or event in the ability, the cards that fit it or can bring it about."""
        cards, everything = self.dealer.cards, self.dealer.cards + self.dealer.leaders
        groups = []
        for description in dict.fromkeys(_descriptions(ability)):
            if printed := tuple(part for part in description if _is_printed(cards[0], part)):
                groups.append([card for card in everything if matches(card, printed)])
        for atom in atoms.walk(ability):
            if isinstance(atom, atoms.Event) and atom.kind in _CAUSES:
                groups.append([card for card in cards if not self._kinds[card.id].isdisjoint(_CAUSES[atom.kind])])
        return [group for group in groups if group]

    def position(self, card: Card, ability: atoms.Ability, companions: list[list[Card]], random: Random) -> Snapshot:
        """The card is seat 0's."""
        active: Seat = random.choice((0, 1))
        own, opposing = _Side(self, companions, random), _Side(self, companions, random)
        own.place(card, ability)
        players = (own.areas(0), opposing.areas(1))
        lasting = tuple(_changed_values(players, active, random))
        return Snapshot("main", _TURN, active, active, random.getrandbits(60), 0, players, lasting=lasting)


def _changed_values(players: tuple[Areas, Areas], active: Seat, random: Random) -> Iterator[LastingEffect]:
    """As if earlier effects of the turn had changed a few powers, costs and prices, which some conditions need."""
    seats: tuple[Seat, Seat] = (0, 1)
    for seat in seats:
        context = Context(seat, Mention(FIRST_LEADER + seat), "effect")
        ends = Time("turn_end", active, _TURN)
        if random.random() < _RARELY:
            yield LastingEffect(atoms.Discount((), _DISCOUNT), context, seat, None, _DISCOUNT, ends)
        for card in players[seat].field:
            if random.random() < _RARELY:
                steps = random.choice((-6, -2, 3, 6, 20))
                atom, value = random.choice(((atoms.Cost(steps), steps), (atoms.Power(steps * 1000), steps * 1000)))
                yield LastingEffect(atom, context, seat, card.copy, value, ends)


class _Side:
    def __init__(self, builder: BoardBuilder, companions: list[list[Card]], random: Random) -> None:
        self.builder = builder
        self.companions = companions
        self.random = random
        self.leaning = random.choice(_LEANINGS)
        self.leader = self._draw(("leader",))
        self.stage = [self._draw(("stage",))] if random.random() < _OFTEN else []
        self.zones = {
            zone: [
                self._draw(("character",) if zone == "characters" else ("character", "event", "stage"))
                for _ in range(random.choice(sizes))
            ]
            for zone, sizes in _SIZES.items()
        }

    def _draw(self, categories: Sequence[atoms.Category]) -> Card:
        random, dealer = self.random, self.builder.dealer
        if self.companions and random.random() < self.leaning:
            for group in random.sample(self.companions, len(self.companions)):
                drawn = random.choices(group, k=_DRAWS_FROM_A_GROUP)
                if fitting := [card for card in drawn if card.category in categories]:
                    return fitting[0]
        while True:
            card = random.choice(dealer.leaders if "leader" in categories else dealer.cards)
            if card.category in categories:
                return card

    def place(self, card: Card, ability: atoms.Ability) -> None:
        if card.category == "leader":
            self.leader = card
        elif "trigger" in ability.timings:
            self.zones["life"].append(card)
        elif card.category == "event" or "on_play" in ability.timings or self.random.random() < _SOMETIMES:
            self.zones["hand"].append(card)
        elif card.category == "stage":
            self.stage = [card]
        else:
            self.zones["characters"] = [card, *self.zones["characters"]][:MAX_CHARACTERS]

    def areas(self, seat: int) -> Areas:
        random, copies = self.random, count(FIRST_LEADER + seat, 2)
        don_in_all = face_of(self.builder.ruleset, self.leader.id).don_deck
        free = on_field = random.choice((don_in_all, random.randint(0, don_in_all)))
        field = []
        for card in (self.leader, *self.zones["characters"], *self.stage):
            given = 0 if card.category == "stage" else min(free, random.choice((0, 0, 0, 0, 1, 2, 3)))
            free -= given
            field.append(FieldCard(card.id, next(copies), rested=random.random() < _OFTEN, don=given))
        rested = random.choice((0, 0, random.randint(0, free)))

        def pile(zone: str) -> tuple[PileCard, ...]:
            return tuple(
                PileCard(card.id, next(copies), face_up=zone == "life" and random.random() < _SOMETIMES)
                for card in self.zones[zone]
            )

        return Areas(
            field=tuple(field),
            deck=pile("deck"),
            hand=pile("hand"),
            trash=pile("trash"),
            life=pile("life"),
            don_deck=don_in_all - on_field,
            don_active=free - rested,
            don_rested=rested,
            don_frozen=0,
            turns=_TURN // 2,
            shuffles=1,
            decked_out=False,
        )
