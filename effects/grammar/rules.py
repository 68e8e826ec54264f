"""Continuous effects on players, and statements "under the rules"."""

from optcg.effects.atoms import (
    AlsoNamed,
    AnyNumberInDeck,
    Discount,
    Duration,
    Except,
    HasKeyword,
    Impose,
    IsCategory,
    NoAttacking,
    NoBlocking,
    NoOwnEffect,
    NoPlaying,
    Player,
    Rule,
)
from optcg.effects.grammar.errors import require
from optcg.effects.grammar.events import Described
from optcg.effects.grammar.lexicon import (
    any_,
    article,
    comma,
    duration,
    names,
    number,
    player,
)
from optcg.effects.grammar.modifiers import attacking, opposing
from optcg.effects.grammar.notation import before, choice, filler, optional, rule, words
from optcg.effects.grammar.nouns import kinds, noun_phrase
from optcg.effects.grammar.phrases import Phrase


def _no_blocking(phrase: Phrase) -> NoBlocking:
    """Only Characters with [Blocker] block, so saying so adds nothing."""
    implied = (IsCategory(("character",)), HasKeyword("blocker"))
    return NoBlocking(tuple(each for each in phrase.filters() if each not in implied))


def _cannot(who: Player, forbidden: Rule | Described | Phrase, lasts: Duration | None) -> Impose:
    match forbidden:
        case Described():  # the cards that cannot be attacked
            return Impose(who, NoAttacking(opposing(who, forbidden)), lasts)
        case Phrase(side=side, zones=zones):  # the cards that cannot be played
            require(side in (None, who) and zones in (None, (), ("hand",)), "that player's hand or field")
            return Impose(who, NoPlaying(Phrase(forbidden.kinds).filters(), from_hand_only=zones == ("hand",)), lasts)
        case NoOwnEffect():
            require(who == "self", "'you' before 'your own effects'")
    return Impose(who, forbidden, lasts)


_forbidden = choice(
    rule("no blocking", "activate [Blocker]", make=NoBlocking),
    rule("no blocking by a kind", "activate", article, before(r"\[Blocker\]"), kinds, make=_no_blocking),
    rule("no Blocker of a kind", "activate the [Blocker] of any", kinds, make=_no_blocking),
    rule(
        "no attacking but",
        "attack any card other than the",
        kinds,
        make=lambda it: NoAttacking((Except(it.filters()),)),
    ),
    attacking,
    rule("no playing", "play", filler(any_), noun_phrase),
    rule(
        "no deed by own effects",
        words(
            "forbidden deed",
            {"add Life cards to your hand": "take_life", "set DON!! cards as active": "set_don_active"},
        ),
        "using",
        choice(rule("own effects", "your own", make=tuple), rule("effects of a kind", kinds, make=Phrase.filters)),
        "effects",
        make=NoOwnEffect,
    ),
)


def _next_play_discount(phrase: Phrase, lasts: Duration, amount: int) -> Impose:
    return Impose("self", Discount(phrase.filters(), amount, once=True), lasts)


about_a_player = choice(
    rule("a player cannot", player, "cannot", _forbidden, optional(duration), make=_cannot),
    rule(
        "discount",
        "the cost of playing",
        kinds,
        "from your hand will be reduced by",
        number,
        make=lambda phrase, amount: Impose("self", Discount(phrase.filters(), amount)),
    ),
    rule(
        "discount on the next play",
        "the next time you play",
        filler(article),
        kinds,
        "from your hand",
        duration,
        ", the cost will be reduced by",
        number,
        make=_next_play_discount,
    ),
)

_law = choice(
    rule("also named", "also treat this card's name as", names, make=lambda listed: AlsoNamed(listed.items)),
    rule("any number in the deck", "you may have any number of this card in your deck", make=AnyNumberInDeck),
)
under_the_rules = choice(
    rule("under the rules", "under the rules of this game ,", _law),
    rule("according to the rules", _law, comma, "according to the rules"),
)
