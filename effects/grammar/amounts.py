"""Amounts that depend on the game: counts, "for every", "the same as"."""

from typing import NamedTuple

from optcg.effects.analysis import is_picked
from optcg.effects.atoms import (
    Amount,
    Cards,
    Count,
    DifferentNames,
    DonCount,
    Ref,
    Scaled,
    Stat,
    StatOf,
    Target,
    This,
)
from optcg.effects.grammar.errors import Refusal, require
from optcg.effects.grammar.lexicon import number, participle, possessive, stat
from optcg.effects.grammar.mentions import Tally
from optcg.effects.grammar.notation import choice, filler, optional, preceded, rule, synonyms
from optcg.effects.grammar.nouns import head, owned_phrase
from optcg.effects.grammar.phrases import Phrase
from optcg.effects.grammar.targets import subject


def count_of(phrase: Phrase) -> Amount:
    """A plain count of DON!! cards includes the given ones, which are in no area of their own."""
    if any(DifferentNames() in kind.qualifiers for kind in phrase.kinds):
        return Count(phrase.without(DifferentNames()).cards(), different_names=True)
    cards = phrase.cards()
    if cards.zones == ("cost_area",) and not cards.filters:
        return DonCount(cards.side)
    return Count(cards)


def unpicked(target: Target) -> This | Ref | Cards:
    """A target that can be asked about, since nobody has to choose it."""
    if isinstance(target, This | Ref) or (isinstance(target, Cards) and not is_picked(target)):
        return target
    raise Refusal("cards that need no choosing")


class Rate(NamedTuple):
    amount: Amount
    per: int

    def of(self, times: int) -> Amount:
        return self.amount if times == self.per == 1 else Scaled(self.amount, times, self.per)


def _rate(per: int, amount: Amount) -> Rate:
    require(per > 0, "a number above 0")
    return Rate(amount, per)


_every_card = rule("every card", filler("of"), owned_phrase, make=count_of)
_placed = rule("placed under the deck", "placed at the bottom of your deck", make=lambda: "placed under your deck")
_returned = rule("the number returned", "returned to your deck", make=lambda: "returned to your deck")
_affected = rule(
    "cards acted on", head, choice(participle, _placed), make=lambda noun, verb: Tally(verb, noun.categories)
)
for_every = rule(
    "for every",
    synonyms("for every", "for every", "for each"),
    optional(number, default=1),
    choice(_affected, _every_card),
    make=_rate,
)

equal_to = rule(
    "equal to the number",
    "equal to the number",
    choice(
        rule("the number that you moved", "you", choice(_returned, _placed), make=Tally),
        preceded("of", choice(_affected, _every_card)),
    ),
)


def _stat_of(target: Target, which: Stat) -> StatOf:
    require(which in ("power", "base_power"), "a power")
    require(not isinstance(target, Cards) or target.zones == ("leader",), "one card")
    return StatOf(which, unpicked(target))


power_value = choice(
    number,
    rule(
        "the same as",
        "the same as",
        subject,
        optional(rule("a card's stat", possessive, stat), default="power"),
        make=_stat_of,
    ),
)
