"""Noun phrases while they are being read, and how they become atoms in one canonical form."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, get_args

from optcg.effects.analysis import FIELD
from optcg.effects.atoms import (
    AnyOf,
    Cards,
    Category,
    DifferentNames,
    Filter,
    HasAttribute,
    HasColor,
    HasKeyword,
    HasTiming,
    HasType,
    InState,
    IsCategory,
    Named,
    Side,
    StatIs,
    TotalAtMost,
    Zone,
)
from optcg.effects.grammar.errors import require

Constraint: TypeAlias = TotalAtMost | DifferentNames
Trait: TypeAlias = Filter | Constraint

_FILTER_ORDER = get_args(Filter)


def canonical(filters: Iterable[Trait]) -> tuple[Filter, ...]:
    """The filters in the order of the `Filter` union, whatever the printed order; a lower bound before an upper one."""

    def rank(item: Filter) -> tuple[int, str]:
        detail = f"{item.stat} {item.comparison.startswith('<')}" if isinstance(item, StatIs) else ""
        return _FILTER_ORDER.index(type(item)), f"{detail} {item!r}"

    listed = list(filters)
    plain = [item for item in listed if not isinstance(item, Constraint)]
    require(len(plain) == len(listed), "a limit on each card, since none are picked here")
    return tuple(sorted(set(plain), key=rank))


def union(alternatives: Sequence[Iterable[Trait]]) -> tuple[Filter, ...]:
    """Filters for any of the alternatives, with what they all share taken out in front."""
    options = [canonical(alternative) for alternative in alternatives]
    shared = [item for item in options[0] if all(item in option for option in options)]
    rests = [tuple(item for item in option if item not in shared) for option in options]
    if not all(rests):
        require(not any(rests), "alternatives of which none includes another")
        return canonical(shared)
    return canonical([*shared, _merged(rests) or AnyOf(tuple(rests))])


def _merged(options: list[tuple[Filter, ...]]) -> Filter | None:
    """One filter that lists all the values, where the options differ in nothing else."""
    items = [item for option in options for item in option]
    if len(items) == len(options):
        if len(names := [item for item in items if isinstance(item, Named) and not item.partial]) == len(items):
            return Named(tuple(name for item in names for name in item.names))
        if len(types := [item for item in items if isinstance(item, HasType) and not item.partial]) == len(items):
            return HasType(tuple(name for item in types for name in item.types))
        if len(kinds := [item for item in items if isinstance(item, IsCategory)]) == len(items):
            return _is_category(category for item in kinds for category in item.categories)
    return None


def _is_category(categories: Iterable[Category]) -> IsCategory:
    return IsCategory(tuple(sorted(set(categories), key=get_args(Category).index)))


@dataclass(frozen=True)
class Kind:
    """One alternative of a noun phrase: "red Event", "[Name]", "card with a [Trigger]"."""

    categories: tuple[Category, ...] = ()
    adjectives: tuple[Trait, ...] = ()
    qualifiers: tuple[Trait, ...] = ()
    plural: bool = False
    conjoined: bool = False  # its names or categories are joined by "and"
    says_card: bool = False  # "Character card", and not just "Character"

    @property
    def traits(self) -> tuple[Trait, ...]:
        return self.adjectives + self.qualifiers

    @property
    def field_categories(self) -> tuple[Category, ...]:
        if self.categories:
            return self.categories
        could_be_don = all(isinstance(trait, InState) for trait in self.traits)
        return tuple(category for category in FIELD if could_be_don or category != "don")

    def by_category(self) -> tuple["Kind", ...]:
        """In "Leader or Character with a cost of" and "red Characters or DON!! cards" the limit binds Characters."""
        exempt = tuple(
            category
            for category in self.categories
            if category in ("leader", "don") and not all(_can_have(category, trait) for trait in self.traits)
        )
        others = tuple(category for category in self.categories if category not in exempt)
        if not (exempt and others):
            return (self,)
        kept = tuple(trait for trait in self.traits if _can_have(exempt[0], trait))
        return Kind(exempt, kept), replace(self, categories=others)

    def members(self) -> tuple["Kind", ...]:
        """ "A and B" as A, then B."""
        single = replace(self, conjoined=False)
        if not self.conjoined:
            return (single,)
        if len(self.categories) > 1:
            return tuple(replace(single, categories=(category,)) for category in self.categories)
        others = tuple(trait for trait in self.adjectives if not isinstance(trait, Named))
        names = [name for trait in self.adjectives if isinstance(trait, Named) for name in trait.names]
        return tuple(replace(single, adjectives=(*others, Named((name,)))) for name in names)


def _can_have(category: Category, trait: Trait) -> bool:
    if category == "don":
        return isinstance(trait, InState)
    match trait:
        case StatIs("cost" | "base_cost"):
            return category != "leader"
        case StatIs("power" | "base_power" | "given_don") | HasAttribute() | HasKeyword():
            return category in ("leader", "character")
    return True


def share_color(kinds: Sequence[Kind]) -> tuple[Kind, ...]:
    """A colour that opens "red A or B" covers B as well."""
    colors = tuple(trait for trait in kinds[0].adjectives if isinstance(trait, HasColor))
    return tuple(
        kind
        if any(isinstance(trait, HasColor) for trait in kind.adjectives)
        else replace(kind, adjectives=colors + kind.adjectives)
        for kind in kinds
    )


def share_qualifiers(kinds: tuple[Kind, ...]) -> tuple[Kind, ...]:
    """What trails "A or B" covers A as well, unless A has qualifiers of its own or it is all that tells B apart."""
    *earlier, last = kinds
    if any(kind.qualifiers for kind in earlier):
        return kinds
    shared = last.qualifiers
    if shared and not last.adjectives and isinstance(shared[0], HasType | HasTiming | HasAttribute):
        shared = shared[1:]
    return (*(kind if kind.categories == ("don",) else replace(kind, qualifiers=shared) for kind in earlier), last)


@dataclass(frozen=True)
class Phrase:
    """A noun phrase. `side` and `zones` are None until the text states them; no zones means the field."""

    kinds: tuple[Kind, ...]
    side: Side | None = None
    zones: tuple[Zone, ...] | None = None
    count: int | None = None
    up_to: bool = False
    chooser: Literal["self", "random"] = "self"
    in_total: bool = False  # "up to a total of"
    is_bare: bool = False  # "your Characters", with no word of quantity

    @property
    def categories(self) -> set[Category]:
        return {category for kind in self.kinds for category in kind.categories or kind.field_categories}

    def owned_by(self, side: Side | None) -> "Phrase":
        require(side is None or self.side in (None, side), "cards of one player")
        return replace(self, side=side or self.side)

    def without(self, *traits: Trait) -> "Phrase":
        kinds = (
            replace(kind, qualifiers=tuple(it for it in kind.qualifiers if it not in traits)) for kind in self.kinds
        )
        return replace(self, kinds=tuple(kinds))

    def members(self) -> tuple["Phrase", ...]:
        if len(self.kinds) > 1:
            require(not any(kind.conjoined for kind in self.kinds), "'and' or 'or', but not both")
            return (self,)
        return tuple(replace(self, kinds=(member,)) for member in self.kinds[0].members())

    def filters(self) -> tuple[Filter, ...]:
        """The phrase as a description of one card, wherever it is."""
        require(self.zones is None, "a description that names no area")
        return _describe(self.kinds, implied=set())

    def cards(self) -> Cards:
        constraints = [trait for kind in self.kinds for trait in kind.traits if isinstance(trait, Constraint)]
        require(len(set(constraints)) <= 1 and (self.count or not constraints), "one limit on a number of cards")
        kinds = self.without(*constraints).kinds
        if self.zones:
            require(all("don" not in kind.categories for kind in kinds), "cards that can be in that area")
            zones, filters = self.zones, _describe(kinds, implied=set())
        else:
            require("event" not in self.categories, "an area where Events can be, such as 'from your hand'")
            # After a look or a reveal, "a Character card" is one of those cards, and not anybody's on the field.
            is_adrift = self.side is None and self.zones is None and self.categories <= {"character", "stage"}
            require(not (is_adrift and any(kind.says_card for kind in kinds)), "whose cards they are, or where")
            zones = tuple(zone for category, zone in FIELD.items() if category in self.categories)
            filters = _describe(kinds, implied=self.categories)
        constraint = constraints[0] if constraints else None
        return Cards(self.side or "any", zones, filters, self.count, self.up_to, self.chooser, constraint)


def _describe(kinds: tuple[Kind, ...], implied: set[Category]) -> tuple[Filter, ...]:
    """Filters for any of the kinds. A category is left out where the zones imply it."""
    alternatives = [part for kind in kinds for part in kind.by_category()]
    for kind in alternatives:
        is_possible = all(_can_have(category, trait) for category in kind.categories for trait in kind.traits)
        require(is_possible, "a description that each of these kinds of card can fit")
    if implied and all(set(kind.traits) == set(alternatives[0].traits) for kind in alternatives):
        return canonical(alternatives[0].traits)
    return union(
        [
            (_is_category(kind.categories), *kind.traits)
            if kind.categories and set(kind.categories) != implied
            else kind.traits
            for kind in alternatives
        ]
    )
