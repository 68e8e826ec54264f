"""What a player does with DON!! cards."""

from typing import Literal, NamedTuple

from optcg.effects.analysis import is_several
from optcg.effects.atoms import AddDon, Cards, GiveDon, Player, ReturnDon, Side, Target
from optcg.effects.grammar.errors import SAME_OWNER, require
from optcg.effects.grammar.lexicon import card, digits, number, owner, total
from optcg.effects.grammar.notation import choice, filler, flag, optional, pattern, rule, words
from optcg.effects.grammar.targets import Quantity, amount_of_cards, belonging_to, target

_don_cards = rule("DON!! cards", "DON!!", card)
_don_deck = rule("DON!! deck", owner, "DON!! deck")

_as_rested = words("added", {"as active": False, "as rested": True})
_added_rested = choice(
    rule("added active", "and set it/them as active", make=lambda: False),
    _as_rested,
    rule("added rested", "and rest it/them", make=lambda: True),
)


def _add(how_many: Quantity, player: Player, rested: bool) -> AddDon:
    return AddDon(how_many.count, rested, how_many.up_to, player)


def _return(count: int, or_more: bool, field: Player, deck: Player) -> ReturnDon:
    require(field == deck, SAME_OWNER)
    return ReturnDon(count, deck, or_more=or_more)


def _return_active(count: int, field: Player, deck: Player) -> ReturnDon:
    require(field == deck, SAME_OWNER)
    return ReturnDon(count, deck, active_only=True)


class _Gift(NamedTuple):
    """Which DON!! cards are given: how many, whose and from where."""

    how_many: Quantity
    side: Side | None
    source: Literal["rested", "active", "given", "cost_area"]

    def to(self, receiver: Target) -> GiveDon:
        return GiveDon(receiver, self.how_many.count, self.how_many.up_to, self.source)


_its_owners = rule("its owner's", "its owner's", make=lambda: "any")
_from_the_cost_area = rule(
    "DON!! cards from a cost area",
    amount_of_cards,
    _don_cards,
    "from",
    choice(_its_owners, owner),
    "cost area",
    make=lambda how_many, side: _Gift(how_many, side, "cost_area"),
)
_in_a_state = rule(
    "DON!! cards to give",
    amount_of_cards,
    optional(filler(total), "of", owner),
    words("DON!! state", {"rested": "rested", "active": "active", "currently given": "given"}),
    _don_cards,
    make=_Gift,
)
_gift = choice(_in_a_state, _from_the_cost_area)
_each = rule("DON!! each", "each", make=lambda: True)


def _give(gift: _Gift, receiver: Target, each: bool) -> GiveDon:
    require(each == is_several(receiver), "one card to give to, or several with 'each'")
    return gift.to(belonging_to(gift.side or "self", receiver))


def _give_to_its_owner(gift: _Gift, anyone: Side) -> GiveDon:
    return gift.to(Cards(gift.side or anyone, ("leader", "characters"), count=1))


don_minus = rule("DON!! minus", pattern("'DON!! −1'", "DON!! −[0-9]{1,2}", digits), make=ReturnDon)
don_deed = choice(
    don_minus,
    rule("add DON!!", "add/adds", amount_of_cards, _don_cards, "from", _don_deck, _added_rested, make=_add),
    rule(
        "add DON!!, state first",
        "add/adds",
        amount_of_cards,
        _don_cards,
        _as_rested,
        "from",
        _don_deck,
        make=lambda how_many, rested, player: _add(how_many, player, rested),
    ),
    rule(
        "add more DON!!",
        "add",
        amount_of_cards,
        "additional",
        _don_cards,
        _added_rested,
        make=lambda how_many, rested: _add(how_many, "self", rested),
    ),
    rule(
        "return DON!!",
        "return/returns",
        number,
        flag("or more DON!!", "or more"),
        _don_cards,
        "from",
        owner,
        "field to",
        _don_deck,
        make=_return,
    ),
    rule(
        "return active DON!!",
        "return/returns",
        number,
        "of",
        owner,
        "active",
        _don_cards,
        "to",
        _don_deck,
        make=_return_active,
    ),
    rule(
        "give DON!! to its owner",
        "give",
        _gift,
        "to",
        _its_owners,
        "Leader or 1 of their Characters",
        make=_give_to_its_owner,
    ),
    rule(
        "give DON!! to",
        "give",
        _gift,
        "to",
        optional(_each, "of", default=False),
        target,
        make=lambda gift, each, receiver: _give(gift, receiver, each),
    ),
    rule(
        "give a card DON!!",
        "give",
        target,
        _gift,
        optional(_each, default=False),
        make=lambda receiver, gift, each: _give(gift, receiver, each),
    ),
)
