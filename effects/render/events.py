"""Events, in the three tenses of "when", "if ... would" and "has happened"."""

from itertools import pairwise
from typing import Literal

from optcg.effects import atoms as a
from optcg.effects.render.nouns import a_card, described
from optcg.effects.render.voice import Voice, does, own, third_person, who
from optcg.effects.render.words import phrase

Tense = Literal["present", "would", "past"]

# What happens to a card.
_UNDERGONE = {
    "played": "played",
    "played_from_hand": "played from a hand",
    "played_from_trash": "played from a trash",
    "knocked_out": "K.O.'d",
    "removed": "removed from the field",
    "returned_to_hand": "returned to the owner's hand",
    "rested": "rested",
    "given_don": "given a DON!! card",
    "attacked": "attacked",
}
_PARTICIPLES = {"take": "taken", "draw": "drawn", "deal": "dealt", "battle": "battled", "activate": "activated"}


def cause_text(cause: a.Cause | None, voice: Voice, plural: bool = False) -> str:
    """ "By your opponent's effect", "in battle by Leaders". A prohibition speaks in the plural."""
    if cause is None or cause == a.Cause():
        return ""
    whose = "" if cause.side == "any" else voice.whose(cause.side)
    if cause.by == "effect":
        if not cause.source:
            return f"by {phrase(whose, 'effects')}" if plural else f"by {whose or 'an'} effect"
        if plural and all(isinstance(one, a.IsCategory) for one in cause.source):
            return f"by {phrase(whose, described(cause.source, voice, plural=False))} effects"
        if plural:
            return f"by effects of {phrase(whose, described(cause.source, voice, plural=True))}"
        return f"by {_card(cause.side, cause.source, voice)}'s effect"
    if not cause.source:
        agent = "" if cause.side == "any" else f"by {who(cause.side)}"
    elif plural:
        agent = f"by {phrase(whose, described(cause.source, voice, plural=True))}"
    else:
        agent = f"by {_card(cause.side, cause.source, voice)}"
    return phrase("in battle" if cause.by == "battle" else "", agent)


def _card(side: a.Side, filters: tuple[a.Filter, ...], voice: Voice) -> str:
    if side == "any" or a.IsThis() in filters:
        return a_card(filters, voice)
    return f"{voice.whose(side)} {described(filters, voice, plural=False)}"


def _undergoes(subject: str, participle: str, tense: Tense, plural: bool = False) -> str:
    forms = {"present": ("is", "are"), "would": ("would be", "would be"), "past": ("has been", "have been")}
    return f"{subject} {forms[tense][plural]} {participle}"


def _acts(subject: str, verb: str, tense: Tense) -> str:
    if tense == "past":
        return f"{subject} {'have' if subject == 'you' else 'has'} {_PARTICIPLES.get(verb, verb + 'ed')}"
    if tense == "would":
        return f"{subject} would {verb}"
    return f"{subject} {verb if subject == 'you' else third_person(verb)}"


def _about_a_card(event: a.Event, voice: Voice, tense: Tense) -> str:
    """The event's clause, or "" for an event about a player."""
    subject, player = _card(event.side, event.subject, voice), who(event.side)
    other = _card("self" if event.side == "opponent" else "opponent", event.other, voice) if event.other else ""
    match event.kind:
        case "played" | "played_from_hand" | "played_from_trash" if event.side != "any":
            pile = event.kind.partition("played_from_")[2]
            source = f"from {own(event.side)} {pile}" if pile else ""
            return phrase(_acts(player, "play", tense), a_card(event.subject, voice), source)
        case "rested" if tense == "present" and event.subject == (a.IsThis(),):
            return f"{subject} becomes rested"
        case "attacks":
            return phrase(_acts(subject if event.subject else player, "attack", tense), other)
        case "blocks" if not event.subject:
            return phrase(_acts(player, "activate", tense), "[Blocker]", other and f"against {other}")
        case "blocks" | "battles":
            return phrase(_acts(subject, event.kind[:-1], tense), other)
        case "battle_ended":
            return phrase(f"a battle in which {subject} battles", other, "ends" if tense == "present" else "has ended")
        case "deals_damage":
            attack = f"{subject}'s attack" if event.subject else player
            life = "your Life" if event.side == "opponent" else "your opponent's Life"
            return f"{_acts(attack, 'deal', tense)} damage to {life}"
        case "event_activated":
            card = a_card((a.IsCategory(("event",)), *event.subject), voice)
            return f"{_acts(player, 'activate', tense)} {card}"
        case "trigger_activated":
            trigger = f"the [Trigger] of {a_card(event.subject, voice)}" if event.subject else "a [Trigger]"
            if event.side == "any":
                return _acts(trigger, "activate", tense)
            return f"{_acts(player, 'activate', tense)} {trigger}"
        case kind if kind in _UNDERGONE:
            return phrase(_undergoes(subject, _UNDERGONE[kind], tense), other and f"by {other}")
    return ""


def _about_a_player(event: a.Event, voice: Voice, tense: Tense) -> str:
    player, whose, several = who(event.side), voice.whose(event.side), event.at_least > 1
    their = own(event.side)
    cards = a_card(event.subject, voice, in_play=False)
    if several:
        cards = f"{event.at_least} or more {described(event.subject, voice, plural=True, in_play=False)}"
    match event.kind:
        case "takes_damage":
            return phrase(_acts(player, "take", tense), f"{event.at_least} or more" if several else "", "damage")
        case "draws":
            return f"{_acts(player, 'draw', tense)} {cards} outside of {their} Draw Phase"
        case "discards":
            return _undergoes(cards, f"trashed from {whose} hand", tense, several)
        case "don_returned":
            don = f"{event.at_least} or more DON!! cards" if several else "a DON!! card"
            field, deck = ("the", "your") if event.side == "any" else (whose, their)
            return _undergoes(f"{don} on {field} field", f"returned to {deck} DON!! deck", tense, several)
        case "life_removed":
            return _undergoes(cards, f"removed from {whose} Life cards", tense, several)
        case "life_to_hand":
            return _undergoes(cards, f"added to {whose} hand from {their} Life", tense, several)
        case "life_emptied":
            return f"{whose} number of Life cards {'has become' if tense == 'past' else 'becomes'} 0"
        case "deck_emptied":
            return _undergoes(f"{whose} deck", "reduced to 0", tense)
    return f"{does(event.side, 'start')} {their} turn"


def event_text(event: a.Event, voice: Voice, tense: Tense = "present") -> str:
    cause = cause_text(event.cause, voice)
    if (event.kind, event.cause, tense) == ("knocked_out", a.Cause("battle", "self", (a.IsThis(),)), "present"):
        return f"{voice.this} battles and K.O.'s {_card(event.side, event.subject, voice)}"
    if clause := _about_a_card(event, voice, tense):
        return phrase(clause, cause, f"({event.at_least} or more at once)" if event.at_least > 1 else "")
    return phrase(_about_a_player(event, voice, tense), cause or ("by an effect" if event.kind == "discards" else ""))


def threat_text(events: tuple[a.Event, ...], voice: Voice) -> str:
    """What a replacement effect replaces. A subject that the events share is said once."""
    texts = [event_text(events[0], voice, "would")]
    subject = texts[0].partition(" would be ")[0]
    for earlier, event in pairwise(events):
        # Without a second "would be", the effect that causes this event would seem to cause the earlier one too.
        stands_apart = earlier.cause is None and event.cause and event.cause.by == "effect"
        shared = f"{subject} " if stands_apart else f"{subject} would be "
        texts.append(event_text(event, voice, "would").removeprefix(shared))
    return " or ".join(texts)


def occasion_text(events: tuple[a.Event, ...], voice: Voice) -> str:
    """An auto effect's timing: "when ..." or "at the ..."."""
    match events:
        case (a.Event("turn_starts", side, (), (), None, 1),):
            return f"at the start of {voice.whose(side)} turn"
        case (a.Event("battle_ended", cause=None, at_least=1) as event,):
            return "at the end of " + event_text(event, voice).removesuffix(" ends")
    return "when " + " or ".join(event_text(event, voice) for event in events)
