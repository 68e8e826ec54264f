"""Actions that a player is told to do: a verb and the rest of its clause."""

from optcg.effects import atoms as a
from optcg.effects.analysis import on_field, target_of
from optcg.effects.render.continuous import order_for
from optcg.effects.render.nouns import amount_text, for_every, quantity, target_text
from optcg.effects.render.voice import Voice, who
from optcg.effects.render.words import ENDS, counted, lasting, phrase
from optcg.effects.spellings import TIMINGS

Order = tuple[str, str]

_DEEDS: dict[type, str] = {
    a.Draw: "drawn",
    a.KO: "K.O.'d",
    a.Trash: "trashed",
    a.ToHand: "returned",
    a.ToDeck: "returned to the deck",
    a.ToLife: "added to Life",
    a.Play: "played",
    a.Rest: "rested this way",
    a.RestDon: "rested this way",
    a.ReturnDon: "returned",
}
_PLACED_UNDER = "placed at the bottom of your deck"


def actor_of(action: a.Action) -> a.Player:
    """Who carries the action out."""
    if isinstance(action, a.Draw | a.Shuffle | a.ReturnDon | a.AddDon):
        return action.player
    target = target_of(action)
    if isinstance(target, a.Cards) and target.chooser == "opponent" and not isinstance(action, a.Apply):
        return "opponent"
    return "self"


def order_text(action: a.Action, voice: Voice) -> Order | None:
    """None for an action that cards word as a statement."""
    order = _moving(action, voice) or _seeing(action, voice) or _don(action, voice) or _other(action, voice)
    voice.last_deed = _DEEDS.get(type(action), voice.last_deed)
    if isinstance(action, a.ToDeck) and action.end == "bottom" and voice.side_of(action.target) == "self":
        voice.last_deed = _PLACED_UNDER
    return order


def _owners(target: a.Target, voice: Voice) -> str:
    """Whose area the cards go to. Cards on the field go to "the owner's"."""
    match target:
        case a.Top(side) if side == voice.actor:
            return voice.whose(side)
        case a.Cards(side) if side == voice.actor and not on_field(target):
            return voice.whose(side)
        case a.Ref() if voice.side_of(target) == "self" and voice.seen:
            return "your"
        case a.This() if voice.category == "event":
            return "your"
    return "the owner's"


def _in_play(target: a.Target, voice: Voice) -> bool:
    match target:
        case a.Cards():
            return on_field(target)
        case a.Both(targets) | a.Either(targets):
            return all(_in_play(part, voice) for part in targets)
    return target == a.This() and voice.category != "event"


def _moving(action: a.Action, voice: Voice) -> Order | None:
    match action:
        case a.Draw(a.Sum((int(size), a.Scaled(a.Count(a.Cards("self", ("hand",), ())), -1, 1))), "self", False):
            return "draw", f"cards so that you have {counted(size, 'card')} in your hand"
        case a.Draw(a.Affected(), "self", False) if voice.last_deed == _DEEDS[a.ToDeck]:
            return "draw", "cards equal to the number you returned to your deck"
        case a.Draw(a.Affected(), "self", False) if voice.last_deed == _PLACED_UNDER:
            return "draw", f"cards equal to the number you {_PLACED_UNDER}"
        case a.Draw(a.Scaled(times=times) as rate, _, False) if times > 0:
            return "draw", f"{counted(times, 'card')} {for_every(rate, voice)}"
        case a.Draw(count, _, up_to):
            return "draw", quantity(count, up_to, "card", voice)
        case a.KO(target):
            return "K.O.", target_text(target, voice)
        case a.Trash(a.Top("self", "life", a.Sum((a.Count(a.Cards("self", ("life",), ())), int(less))), False, "top")):
            return "trash", f"cards from the top of your Life cards until you have {counted(-less, 'Life card')}"
        case a.Trash(
            a.Cards("self", ("hand",), (), a.Sum((a.Count(a.Cards("self", ("hand",), ())), int(less))), False, "self")
        ):
            return "trash", f"cards from your hand until you have {counted(-less, 'card')} in your hand"
        case a.Trash(target):
            return "trash", target_text(target, voice)
        case a.ToHand(target, reveal):
            verb = "return" if _in_play(target, voice) else "add"
            return _revealing(verb, target, f"to {_owners(target, voice)} hand", reveal, voice)
        case a.ToDeck(target, "shuffled"):
            deck = f"{_owners(target, voice)} deck"
            return "return", f"{target_text(target, voice)} to {deck} and shuffle {deck}"
        case a.ToDeck(target, end):
            cards, place = target_text(target, voice), f"at the {ENDS[end]} of {_owners(target, voice)} deck"
            return "place", phrase(cards, place, "in any order" * voice.is_plural(target))
        case a.ToLife(a.Ref() as seen, "top", False, False) if _sees_all_life(voice) and voice.is_plural(seen):
            return "place", f"{target_text(seen, voice)} back in {_owners(seen, voice)} Life area in any order"
        case a.ToLife(target, end, face_up, reveal):
            place = phrase(f"to the {ENDS[end]} of {_owners(target, voice)} Life cards", "face-up" * face_up)
            return _revealing("add", target, place, reveal, voice)
        case a.Play(target, rested):
            return "play", phrase(target_text(target, voice), "rested" * rested)
        case a.Shuffle(player):
            return "shuffle", f"{voice.whose(player)} deck"
    return None


def _sees_all_life(voice: Voice) -> bool:
    return isinstance(voice.seen, a.Cards) and voice.seen.zones == ("life",) and voice.seen.count is None


def _revealing(verb: str, target: a.Target, place: str, reveal: bool, voice: Voice) -> Order:
    cards = target_text(target, voice)
    if reveal:
        return "reveal", f"{cards} and {verb} {'them' if voice.is_plural(target) else 'it'} {place}"
    return verb, f"{cards} {place}"


def _seeing(action: a.Action, voice: Voice) -> Order | None:
    match action:
        case a.Select(target):
            return "select" if voice.actor == "self" else "choose", target_text(target, voice)
        case a.Look(target) | a.Reveal(target):
            voice.seen = target if isinstance(target, a.Top | a.Cards) else None
            cards = target_text(target, voice)
            return ("look", f"at {cards}") if isinstance(action, a.Look) else ("reveal", cards)
        case a.TurnLife(target, face_up):
            return "turn", f"{target_text(target, voice)} face-{'up' if face_up else 'down'}"
        case a.ChooseCost():
            return "choose", "a cost"
    return None


def _don(action: a.Action, voice: Voice) -> Order | None:
    match action:
        case a.RestDon(count):
            return "rest", f"{count} of {voice.whose('self')} DON!! cards"
        case a.ReturnDon(count, player, active_only, or_more):
            whose = voice.whose(player)
            number = phrase(amount_text(count, voice), "or more" * or_more)
            if active_only:
                return "return", f"{number} of {whose} active DON!! cards to {whose} DON!! deck"
            cards = f"{number} DON!! cards" if or_more else quantity(count, False, "DON!! card", voice)
            return "return", f"{cards} from {whose} field to {whose} DON!! deck"
        case a.AddDon(count, rested, up_to, player):
            them = "it" if count == 1 else "them"
            state = f"rest {them}" if rested else f"set {them} as active"
            return (
                "add",
                f"{quantity(count, up_to, 'DON!! card', voice)} from {voice.whose(player)} DON!! deck and {state}",
            )
        case a.GiveDon():
            return "give", _gift(action, voice)
        case a.DetachDon(count):
            return "return", f"{count} total of your currently given DON!! cards to your cost area rested"
    return None


def _gift(gift: a.GiveDon, voice: Voice) -> str:
    side = voice.side_of(gift.target)
    whose = "its owner's" if side == "any" else voice.whose(side)
    number = phrase("up to" * gift.up_to, str(gift.count))
    if gift.source == "cost_area":
        don = f"{quantity(gift.count, gift.up_to, 'DON!! card', voice)} from {whose} cost area"
    elif gift.source == "given":
        don = f"{number} of {whose} currently given DON!! cards"
    elif side == "opponent":
        don = f"{number} of {whose} {gift.source} DON!! cards"
    else:
        don = phrase("up to" * gift.up_to, counted(gift.count, f"{gift.source} DON!! card"))
    if gift.target == a.Cards("any", ("leader", "characters"), count=1):
        return f"{don} to its owner's Leader or 1 of their Characters"
    receivers = target_text(gift.target, voice)
    return f"{receivers} {don} each" if voice.is_plural(gift.target) else f"{don} to {receivers}"


def _other(action: a.Action, voice: Voice) -> Order | None:
    match action:
        case a.Rest(target):
            return "rest", target_text(target, voice)
        case a.SetActive(target):
            return "set", f"{target_text(target, voice)} as active"
        case a.Apply():
            return order_for(action, voice)
        case a.SwapBasePower(target, duration):
            return "swap", f"the base power of {target_text(target, voice)} with each other {lasting(duration)}"
        case a.Damage("opponent", count):
            return "deal", f"{count} damage to {who('opponent')}"
        case a.Redirect(target):
            return "change", f"the attack target to {target_text(target, voice)}"
        case a.RunAbility(a.This(), timing):
            return "activate", f"this card's {TIMINGS[timing]} effect"
        case a.RunAbility(target, timing):
            return "activate", f"the {TIMINGS[timing]} effect of {target_text(target, voice)}"
        case a.ActivateEvent(target):
            return "activate", target_text(target, voice)
        case a.ExtraTurn():
            return "take", "an extra turn after this one"
    return None
