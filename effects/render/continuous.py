"""Continuous effects: modifiers on cards, and rules on players."""

from typing import assert_never

from optcg.effects import atoms as a
from optcg.effects.render.events import cause_text
from optcg.effects.render.nouns import a_card, amount_text, described, for_every, target_text
from optcg.effects.render.voice import Voice, does, own, who
from optcg.effects.render.words import attribute_text, counted, lasting, phrase, signed
from optcg.effects.spellings import KEYWORDS, TIMINGS

_PROTECTIONS = {"ko": "K.O.'d", "removal": "removed from the field", "rest": "rested"}
_DEEDS = {"draw": "draw cards", "take_life": "add Life cards to {} hand", "set_don_active": "set DON!! cards as active"}


def _change(modifier: a.Power | a.Cost, voice: Voice) -> tuple[str, str]:
    """ "+1000 power", and what it is multiplied by."""
    stat, amount = "power" if isinstance(modifier, a.Power) else "cost", modifier.amount
    if isinstance(amount, int):
        return f"{signed(amount)} {stat}", ""
    scaled = amount if isinstance(amount, a.Scaled) else a.Scaled(amount, 1)
    return f"{signed(scaled.times)} {stat}", for_every(scaled, voice)


def _is_loss(modifier: a.Modifier) -> bool:
    if not isinstance(modifier, a.Power | a.Cost):
        return False
    number = modifier.amount.times if isinstance(modifier.amount, a.Scaled) else modifier.amount
    return isinstance(number, int) and number < 0


def order_for(apply: a.Apply, voice: Voice) -> tuple[str, str] | None:
    """The verb and the rest, for the modifiers that cards word as an order: "give ... −2000 power"."""
    duration = lasting(apply.duration)
    match apply.modifiers:
        case (a.Power() | a.Cost() as modifier,) if _is_loss(modifier):
            target = target_text(apply.target, voice)
            change, multiplier = _change(modifier, voice)
            return "give", phrase(target, change, duration, multiplier)
        case (a.SetToZero(stat),):
            return "set", phrase(f"the {stat} of {target_text(apply.target, voice)} to 0", duration)
        case (a.Negated(),):
            return "negate", phrase(f"the effect of {target_text(apply.target, voice)}", duration)
    return None


def apply_text(apply: a.Apply, voice: Voice) -> str:
    """ "This Character gains [Rush] and +1000 power during this turn"."""
    subject, plural = target_text(apply.target, voice), voice.is_plural(apply.target)
    if apply.modifiers == (a.StaysRested(),) and apply.duration in (None, "next_refresh"):
        return f"{subject} {_stays_rested(apply, plural, voice)}"
    predicates: list[str] = []
    gains, gaining = "gain" if plural else "gains", False
    multipliers = {_change(each, voice)[1] for each in apply.modifiers if isinstance(each, a.Power | a.Cost)}
    shared_multiplier = multipliers.pop() if len(multipliers) == 1 else ""
    for modifier in apply.modifiers:
        gain, multiplier = _gain(modifier, voice)
        if gain:
            predicates.append(phrase("" if gaining else gains, gain, "" if shared_multiplier else multiplier))
        else:
            predicates.append(_predicate(modifier, plural, voice))
        gaining = bool(gain)
    text = " and ".join(predicates)
    if text.startswith("its base power becomes") and " with " in subject and len(apply.modifiers) == 1:
        return phrase(f"the base power of {subject}", text.removeprefix("its base power "), lasting(apply.duration))
    if text.startswith("its base power"):
        subject += "'" if subject.endswith("s") else "'s"
        text = text.removeprefix("its ").replace(f"and {gains}", f"and {'they' if plural else 'it'} {gains}", 1)
    return phrase(subject, text, lasting(apply.duration), shared_multiplier)


def _stays_rested(apply: a.Apply, plural: bool, voice: Voice) -> str:
    side = voice.side_of(apply.target)
    if apply.duration:
        return f"will not become active in {'the' if side == 'any' else voice.whose(side)} next Refresh Phase"
    whose = "your and your opponent's" if side == "any" else voice.whose(side)
    return f"{'do' if plural else 'does'} not become active in {whose} Refresh Phases"


def _gain(modifier: a.Modifier, voice: Voice) -> tuple[str, str]:
    match modifier:
        case a.Power() | a.Cost():
            return _change(modifier, voice)
        case a.GainKeyword(keyword):
            return KEYWORDS[keyword], ""
        case a.GainAttribute(attribute):
            return f"the {attribute_text(attribute)} attribute", ""
    return "", ""


def _predicate(modifier: a.Modifier, plural: bool, voice: Voice) -> str:
    has, its = ("have", "their") if plural else ("has", "its")
    match modifier:
        case a.BasePower(amount):
            link = "" if isinstance(amount, int) else "the same as"
            return phrase("its base power becomes", link, amount_text(amount, voice))
        case a.SetToZero(stat):
            return f"{has} {its} {stat} set to 0"
        case a.CounterValue(amount):
            return f"{has} a {signed(amount)} Counter"
        case a.Negated():
            return f"{has} {its} effects negated"
        case a.CanAttackActive():
            return "can also attack active Characters"
        case a.CannotAttack(targets):
            return phrase("cannot attack", _attack_targets(targets, voice))
        case a.DiscardToAttack(count):
            price = f"{its} owner trashes {counted(count, 'card')} from their hand"
            return f"cannot attack unless {price} whenever they attack"
        case a.CannotBlock():
            return "cannot activate [Blocker]"
        case a.Protected(against, cause):
            return phrase("cannot be", _PROTECTIONS[against], cause_text(cause, voice, plural=True))
        case a.StaysRested():
            return "will not become active in a Refresh Phase"
        case a.NotPlayableByEffects():
            return "cannot be played by effects"
        case a.Power() | a.Cost() | a.GainKeyword() | a.GainAttribute():
            return phrase("gains", *_gain(modifier, voice))
        case _:
            assert_never(modifier)


def _attack_targets(targets: tuple[a.Filter, ...], voice: Voice) -> str:
    match targets:
        case (a.Except((a.IsCategory(("character",)), a.Named((name,), False))),):
            return f"any card other than the Character [{name}]"
    return a_card(targets, voice) if targets else ""


def impose_text(impose: a.Impose, voice: Voice) -> str:
    player, rule, duration = impose.player, impose.rule, lasting(impose.duration)
    you, your, their = who(player), voice.whose(player), own(player)
    match rule:
        case a.NoPlaying(filters, from_hand_only):
            cards = described(filters, voice, plural=True, in_play=False)
            text = phrase(f"{you} cannot play {cards}", f"from {their} hand" * from_hand_only)
        case a.NoAttacking(targets):
            text = phrase(f"{you} cannot attack", _attack_targets(targets, voice))
        case a.NoBlocking(()):
            text = f"{you} cannot activate [Blocker]"
        case a.NoBlocking(blockers):
            characters = described(blockers, voice, plural=False, kinds=("Character",))
            text = f"{you} cannot activate the [Blocker] of any {characters}"
        case a.NoOwnEffect(deed, source):
            means = described(source, voice, plural=False) if source else f"{their} own"
            text = f"{you} cannot {_DEEDS[deed].format(their)} using {means} effects"
        case a.Discount(filters, amount, once=True):
            play = f"{does(player, 'play')} {a_card(filters, voice, in_play=False)} from {their} hand"
            return f"the next time {phrase(play, duration)}, the cost will be reduced by {amount}"
        case a.Discount(filters, amount):
            cards = described(filters, voice, plural=True, in_play=False)
            text = f"the cost of playing {cards} from {your} hand will be reduced by {amount}"
        case a.EnterRested(filters):
            text = f"{your} {described(filters, voice, plural=True, in_play=False)} are played rested"
        case a.TimingNegated(timing):
            text = f"{your} {TIMINGS[timing]} effects are negated"
        case a.EmptyDeck("win"):
            text = f"when {your} deck is reduced to 0, {does(player, 'win')} the game instead of losing"
        case a.EmptyDeck("lose_at_end_of_turn"):
            text = f"{does(player, 'lose')} at the end of the turn in which {their} deck becomes 0 cards"
        case a.EmptyDeck():
            text = f"{does(player, 'do')} not lose when {their} deck has 0 cards"
        case a.FaceUpLifeToDeck():
            text = f"{your} face-up Life cards go to the bottom of {their} deck instead of {their} hand"
        case a.DonPhaseGift(count):
            verb = "is" if count == 1 else "are"
            text = f"{counted(count, 'DON!! card')} placed during {your} DON!! Phase {verb} given to {their} Leader"
        case _:
            assert_never(rule)
    return phrase(text, duration)
