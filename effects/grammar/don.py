"""What a player does with DON!! cards."""

from typing import Literal

from optcg.effects.atoms import AddDon, Both, Cards, GiveDon, Player, ReturnDon, Side, Target
from optcg.effects.grammar.errors import require
from optcg.effects.grammar.lexicon import card, number, owner, total
from optcg.effects.grammar.notation import choice, filler, flag, optional, rule, words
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
    return AddDon(how_many.count or 0, rested, how_many.up_to, player)


def _return(count: int, or_more: bool, field: Player, deck: Player) -> ReturnDon:
    require(field == deck, "the DON!! cards' owner, named the same way each time")
    return ReturnDon(count, deck, or_more=or_more)


def _return_active(count: int, field: Player, deck: Player) -> ReturnDon:
    require(field == deck, "the DON!! cards' owner, named the same way each time")
    return ReturnDon(count, deck, active_only=True)


Source = Literal["rested", "active", "cost_area", "given"]
# Which DON!! cards are given: how many, whose and from where.
_gift = rule(
    "DON!! cards to give",
    amount_of_cards,
    optional(filler(total), "of", owner),
    words("DON!! state", {"rested": "rested", "active": "active", "currently given": "given"}),
    _don_cards,
    make=lambda *gift: gift,
)


def _give(gift: tuple[Quantity, Side | None, Source], receiver: Target, each: bool = False) -> GiveDon:
    how_many, side, source = gift
    is_several = isinstance(receiver, Both) or (
        isinstance(receiver, Cards) and receiver.count != 1 and receiver.zones != ("leader",)
    )
    require(each == is_several, "one card to give to, or several with 'each'")
    return GiveDon(belonging_to(side or "self", receiver), how_many.count or 0, how_many.up_to, source)


def _give_to_its_owner(gift: tuple[Quantity, Side | None, Source]) -> GiveDon:
    how_many, side, source = gift
    return GiveDon(Cards(side or "any", ("leader", "characters"), count=1), how_many.count or 0, how_many.up_to, source)


don_deed = choice(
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
        "to its owner's Leader or 1 of their Characters",
        make=_give_to_its_owner,
    ),
    rule("give DON!! to", "give", _gift, "to", target, make=_give),
    rule(
        "give a card DON!!",
        "give",
        target,
        _gift,
        flag("DON!! each", "each"),
        make=lambda receiver, gift, each: _give(gift, receiver, each),
    ),
)
