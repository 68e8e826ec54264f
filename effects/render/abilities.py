"""Whole abilities: markers, then costs, then effects."""

from optcg.effects import atoms as a
from optcg.effects.render.conditions import condition_text
from optcg.effects.render.events import occasion_text, threat_text
from optcg.effects.render.sentences import Actions, clauses, offer, run_on
from optcg.effects.render.voice import Voice
from optcg.effects.render.words import capitalised, phrase
from optcg.effects.spellings import KEYWORDS, TIMINGS, TURNS


def _bracket(marker: a.Marker) -> str:
    """The marker in square brackets, or "" for one that cards put in words."""
    match marker:
        case a.Timing(name) if name != "start_of_game":
            return TIMINGS[name]
        case a.KeywordMarker(keyword):
            return KEYWORDS[keyword]
        case a.DonGiven(count):
            return f"[DON!! x{count}]"
        case a.DuringTurn(player):
            return TURNS[player]
        case a.OncePerTurn():
            return "[Once Per Turn]"
    return ""


def ability_text(ability: a.Ability | a.Unparsed, voice: Voice) -> str:
    if isinstance(ability, a.Unparsed):
        timings = "/".join(TIMINGS[timing] for timing in ability.timings)
        reason = ability.reason or f'the grammar stopped at "{ability.found}"'
        return phrase(timings, f"(This ability needs a handler: {reason}.)")
    if ability.timings in (("trigger",), ("on_ko",)):
        voice.category = "event"  # like an Event, the card is not on the field when these resolve
    return phrase(_brackets(ability.markers), _body(ability, voice))


def _brackets(markers: tuple[a.Marker, ...]) -> str:
    text, after_timing = "", False
    for marker in markers:
        if bracket := _bracket(marker):
            is_timing = isinstance(marker, a.Timing)
            text += ("/" if is_timing and after_timing else " ") + bracket
            after_timing = is_timing
    return text.lstrip()


def _body(ability: a.Ability, voice: Voice) -> str:
    markers = ability.markers
    occasions = [occasion_text(marker.events, voice) for marker in markers if isinstance(marker, a.When)]
    if "start_of_game" in ability.timings:
        occasions.append("at the start of the game")
    conditions = [condition_text(marker.condition, voice) for marker in markers if isinstance(marker, a.Requires)]
    replaced = [event for marker in markers if isinstance(marker, a.Instead) for event in marker.events]
    if replaced:
        conditions.append(threat_text(tuple(replaced), voice))

    preamble, lead = "", " or ".join(occasions)
    if a.Declinable() in markers:
        preamble, lead = phrase("This effect can be activated", lead or "if you wish") + ".", ""
    if conditions and not ability.costs and not replaced and ability.kind != "permanent" and not preamble:
        preamble, conditions = f"This effect can be activated when {' and '.join(conditions)}.", []
    opening = ", ".join(filter(None, [lead, f"if {' and '.join(conditions)}" if conditions else ""]))
    opening = f"{opening}," if opening else ""

    if not (ability.actions or ability.costs or opening):
        return preamble
    costs = _costs(ability.costs, voice)
    if replaced:
        effect = f"{clauses(ability.actions, voice)} instead."
    elif ability.kind == "permanent" and ability.actions:
        first, *others = (run_on((action,), voice) for action in ability.actions)  # each holds on its own
        effect = phrase(first, *map(capitalised, others))
    else:
        effect = run_on(ability.actions, voice)
    if costs:
        return phrase(preamble, capitalised(phrase(opening, f"{costs}:")), capitalised(effect))
    return phrase(preamble, capitalised(phrase(opening, effect)))


def _costs(costs: Actions, voice: Voice) -> str:
    match costs:
        case ():
            return ""
        case (a.ReturnDon(int(count), "self", False, False), *others):
            voice.last_deed = "returned"
            return ", ".join(filter(None, [f"DON!! −{count}", capitalised(_costs(tuple(others), voice))]))
    return offer(costs, "self", voice)
