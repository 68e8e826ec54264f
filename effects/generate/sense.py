"""Whether a card's text makes sense as a whole. Parts that each fit their own context can still clash."""

from collections.abc import Iterator

from optcg.effects import atoms as a
from optcg.effects.analysis import IN_BATTLE, MOVES, OFF_THE_FIELD, needs_battle, parts_of, target_of
from optcg.effects.generate.context import dangling, deeds_in, is_farewell, occasion_of, references_in
from optcg.effects.generate.habits import verb_of
from optcg.effects.generate.worth import worthless

_ANY_CARD_IN_PLAY = {"activate_main", "on_opponents_attack", "end_of_your_turn", "end_of_opponents_turn"}
_TIMINGS: dict[a.Category, set[str]] = {
    "leader": {*_ANY_CARD_IN_PLAY, "when_attacking", "start_of_game"},
    "character": {*_ANY_CARD_IN_PLAY, "on_play", "when_attacking", "on_block", "on_ko", "trigger"},
    "stage": {*_ANY_CARD_IN_PLAY, "on_play", "trigger"},
    "event": {"main", "counter", "trigger"},
}
_RETURNS = (a.Play, a.ToHand, a.RunAbility)
_OWN_LEADER = a.Cards("self", ("leader",))


def nonsense_in(abilities: tuple[a.Ability, ...], category: a.Category) -> list[str]:
    """Each reason why no designer would print these abilities on such a card. Empty for a sensible card."""
    reasons = list(_across_abilities(abilities, category))
    for ability in abilities:
        reasons += [*_misplaced(ability, category), *_unfounded(ability), *_absent(ability, category)]
        reasons += [*_self_defeating(ability, category), *worthless(ability)]
    return reasons


def _across_abilities(abilities: tuple[a.Ability, ...], category: a.Category) -> Iterator[str]:
    timings = [timing for ability in abilities for timing in ability.timings]
    keywords = [atom.keyword for atom in a.walk(abilities) if isinstance(atom, a.KeywordMarker)]
    gained = {
        modifier.keyword
        for atom in a.walk(abilities)
        if isinstance(atom, a.Apply) and atom.target == a.This()
        for modifier in atom.modifiers
        if isinstance(modifier, a.GainKeyword)
    }
    if len({*timings, *keywords}) < len(timings) + len(keywords) or gained.intersection(keywords):
        yield "a timing or keyword stands twice"
    if "on_block" in timings and "blocker" not in (*keywords, *gained):
        yield "[On Block] without [Blocker]"
    if category == "event" and "main" not in timings and "counter" not in timings:
        yield "an Event that cannot be used from hand"
    for ability in abilities:
        others = set(timings) - set(ability.timings)
        for atom in a.walk(ability):
            if isinstance(atom, a.RunAbility) and atom.target == a.This() and atom.timing not in others:
                yield "it activates an effect that the card lacks"


def _misplaced(ability: a.Ability, category: a.Category) -> Iterator[str]:
    for timing in set(ability.timings) - _TIMINGS[category]:
        yield f"no {category} has the timing {timing}"
    if category in ("event", "stage") and occasion_of(ability.markers) == "keyword":
        yield f"no {category} has a keyword"
    is_in_battle = ability.timings and IN_BATTLE.issuperset(ability.timings)
    if not is_in_battle and any(map(needs_battle, a.walk(ability.actions))):
        yield "it speaks of this battle outside a battle"


def _unfounded(ability: a.Ability) -> Iterator[str]:
    if references_in(ability.markers):
        yield "a marker refers back to nothing"
    for antecedent in sorted(dangling(ability.costs + ability.actions)):
        yield f"it refers back to {antecedent} that never was"


def _absent(ability: a.Ability, category: a.Category) -> Iterator[str]:
    """Once the card has left the field, text can only bring it back."""
    gone = is_farewell(ability.markers) or not OFF_THE_FIELD.isdisjoint(ability.timings)
    if is_farewell(ability.markers) and a.OncePerTurn() in ability.markers:
        yield "a card leaves the field only once"
    moved = False
    for atom in a.walk(ability.costs + ability.actions):
        if isinstance(atom, a.IsThis) and (gone or moved):
            yield "it speaks of this card after the card has left"
        if a.This() not in parts_of(target_of(atom) or getattr(atom, "cards", None)):
            continue
        if moved or (gone and not isinstance(atom, _RETURNS)):
            yield "it acts on this card after the card has left"
        if isinstance(atom, a.Play) and (category not in ("character", "stage") or not gone):
            yield "it plays a card that cannot be played from there"
        moved = moved or isinstance(atom, MOVES)


def _zones_of(action: a.Atom) -> tuple[a.Zone, ...]:
    cards = target_of(action)
    return cards.zones if isinstance(cards, a.Cards) else ()


def _self_defeating(ability: a.Ability, category: a.Category) -> Iterator[str]:
    atoms = list(a.walk(ability.costs + ability.actions))
    verbs = [(verb_of(action), _zones_of(action)) for action in deeds_in(ability.actions)]
    if len(set(verbs)) < len(verbs) and not any(isinstance(atom, a.ChooseOne) for atom in atoms):
        yield "it does one thing twice"
    if a.Rest(a.This()) in atoms and a.SetActive(a.This()) in atoms:
        yield "it rests this card and sets it as active"
    if category == "leader" and any(isinstance(atom, a.Matches) and atom.cards == _OWN_LEADER for atom in atoms):
        yield "a Leader asks who the Leader is"
    pays_with_leader = any(_zones_of(cost) == ("leader",) for cost in ability.costs)
    if category == "leader" and "when_attacking" in ability.timings and pays_with_leader:
        yield "its cost needs the Leader that has just rested to attack"
    if a.Shuffle() in atoms and not any(isinstance(atom, a.Look) or _zones_of(atom) == ("deck",) for atom in atoms):
        yield "it shuffles a deck that nobody has seen"
    if ability.kind == "permanent":
        read = {atom.stat for atom in atoms if isinstance(atom, a.StatIs | a.StatOf)}
        if read & {type(atom).__name__.lower() for atom in atoms if isinstance(atom, a.Power | a.Cost)}:
            yield "a permanent effect changes the value that it depends on"
