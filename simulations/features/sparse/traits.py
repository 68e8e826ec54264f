"""A card as a set of short phrases, made from its stats and atoms. The network has a row for each that it has met."""

from collections.abc import Iterator

from optcg.cards.card import Card
from optcg.effects import atoms
from optcg.effects.analysis import target_of
from optcg.simulations.features.sparse.verbs import deed_of, modifier_name, place_of

_LARGEST_STEP = 12


def identity_of(card: Card) -> str:
    """The trait that one card alone has. A card whose printed text differs is another card."""
    return f"card {card.id} {card.text_hash}"


def is_identity(trait: str) -> bool:
    return trait.startswith("card ")


def traits_of(card: Card) -> list[str]:
    """All but its identity."""
    traits = {"any card", card.category, f"{card.category} cost {card.cost}", f"counter {card.counter}"}
    traits.update(card.colors, (f"type {name}" for name in card.types))
    traits.update(_steps("cost", card.cost), _steps(f"{card.category} power", card.power), _steps("life", card.life))
    for ability in card.abilities:
        if isinstance(ability, atoms.Ability):
            traits.update(_ability_traits(ability))
    if not card.abilities:
        traits.add("no text")
    return sorted(traits)


def _steps(name: str, amount: object) -> Iterator[str]:
    """A trait for each step up to a number, so that near numbers share most of theirs."""
    if not isinstance(amount, int):
        yield f"{name} varies"
        return
    size = abs(amount) // 1000 if abs(amount) >= 1000 else abs(amount)
    for step in range(1, min(size, _LARGEST_STEP) + 1):
        yield f"{name} >= {step}"


def _ability_traits(ability: atoms.Ability) -> Iterator[str]:
    for timing in _timings(ability):
        yield timing
        for marker in ability.markers:
            yield from _marker_traits(marker, timing)
        yield from _action_traits(ability.costs, timing, "pay ")
        yield from _action_traits(ability.actions, timing, "")


def _timings(ability: atoms.Ability) -> list[str]:
    timings: list[str] = list(ability.timings)
    for marker in ability.markers:
        if isinstance(marker, atoms.When | atoms.Instead):
            timings += [f"{type(marker).__name__} {event.side} {event.kind}" for event in marker.events]
        elif isinstance(marker, atoms.KeywordMarker):
            timings.append(marker.keyword)
    return timings or ["permanent"]


def _marker_traits(marker: atoms.Marker, timing: str) -> Iterator[str]:
    match marker:
        case atoms.When() | atoms.Instead():
            yield type(marker).__name__
        case atoms.DonGiven(count):
            yield from (f"{timing}: needs DON!!", *_steps("needs DON!!", count))
        case atoms.DuringTurn(player):
            yield f"{timing}: turn of {player}"
        case atoms.OncePerTurn():
            yield f"{timing}: once"
        case atoms.Requires(condition):
            yield from _condition_traits(condition, timing)


def _action_traits(actions: tuple[atoms.Action, ...], timing: str, role: str) -> Iterator[str]:
    for part in atoms.walk(actions):
        if isinstance(part, atoms.If):
            yield from _condition_traits(part.condition, timing)
        elif isinstance(part, atoms.Action):
            verb = f"{role}{deed_of(part)} {place_of(part)}"
            yield from (role + deed_of(part), verb, f"{timing}: {verb}", *_details(part, verb))


def _details(action: atoms.Action, verb: str) -> Iterator[str]:
    for field in ("duration", "end", "rested", "face_up"):
        if value := getattr(action, field, None):
            yield f"{verb} {field} {value}"
    if hasattr(action, "count"):
        yield from _steps(f"{verb} count", action.count)
    if isinstance(action, atoms.Impose):
        yield f"{verb} {type(action.rule).__name__}"
    for modifier in action.modifiers if isinstance(action, atoms.Apply) else ():
        name = f"{modifier_name(modifier)} {place_of(action)}"
        yield f"{name} {getattr(modifier, 'keyword', '')}{getattr(modifier, 'against', '')}"
        if hasattr(modifier, "amount"):
            yield from _steps(f"{name} by", modifier.amount)
    for part in atoms.walk(target_of(action)):
        yield from _target_traits(part, verb, place_of(action))


def _target_traits(part: atoms.Atom, verb: str, place: str) -> Iterator[str]:
    match part:
        case atoms.Cards() | atoms.Top():
            yield from _steps(f"{verb} count", part.count) if part.count is not None else [f"{verb} all"]
            if isinstance(part, atoms.Cards) and "leader" in part.zones:
                yield f"{verb} Leader"
        case atoms.StatIs(stat, comparison, value):
            limit = f"{stat.removeprefix('base_')} {comparison}"
            yield from (f"{verb} {limit}", *_steps(f"{place} {limit}", value))
        case atoms.InState(state):
            yield f"{verb} {state}"
        case atoms.Named() | atoms.HasType() | atoms.HasColor() | atoms.HasTiming() | atoms.HasKeyword():
            yield f"{verb} {type(part).__name__}"


def _condition_traits(condition: atoms.Condition, timing: str) -> Iterator[str]:
    yield f"{timing}: if"
    for part in atoms.walk(condition):
        if isinstance(part, atoms.Compare):
            compared = f"if {_amount_name(part.left)} {part.comparison}"
            yield from (compared, *_steps(compared, part.right))
        elif isinstance(part, atoms.Matches):
            yield f"if {_cards_name(part.cards)} matches"
        elif isinstance(part, atoms.Happened):
            yield f"if happened {part.event.kind}"


def _amount_name(amount: atoms.Amount) -> str:
    match amount:
        case atoms.Count(cards):
            return _cards_name(cards)
        case atoms.DonCount(side, only_given):
            return f"{side} {'given ' if only_given else ''}DON!!"
        case atoms.StatOf(stat):
            return stat
    return type(amount).__name__


def _cards_name(cards: atoms.This | atoms.Ref | atoms.Cards) -> str:
    if not isinstance(cards, atoms.Cards):
        return type(cards).__name__
    return f"{cards.side} {cards.zones[0]}{' of a kind' if cards.filters else ''}"
