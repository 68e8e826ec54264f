"""Phrases that many cards share, as atoms."""

from optcg.effects import atoms as a

ON_PLAY = a.Timing("on_play")
ON_KO = a.Timing("on_ko")
WHEN_ATTACKING = a.Timing("when_attacking")
ON_OPPONENTS_ATTACK = a.Timing("on_opponents_attack")
ACTIVATE_MAIN = a.Timing("activate_main")
MAIN = a.Timing("main")
COUNTER = a.Timing("counter")
TRIGGER = a.Timing("trigger")
ONCE_PER_TURN = a.OncePerTurn()
YOUR_TURN = a.DuringTurn("self")
OPPONENTS_TURN = a.DuringTurn("opponent")
ONE_DON = a.DonGiven(1)

THIS = a.This()
IT = a.Ref("it")
LEADER = a.IsCategory(("leader",))
CHARACTER = a.IsCategory(("character",))
EVENT = a.IsCategory(("event",))
STAGE = a.IsCategory(("stage",))
RESTED = a.InState("rested")
YOUR_LEADER = a.Cards("self", ("leader",))
THIS_IN_HAND = a.Cards("self", ("hand",), (a.IsThis(),))

BY_YOUR_EFFECT = a.Cause("effect", "self")
BY_OPPONENTS_EFFECT = a.Cause("effect", "opponent")
RUSH = a.GainKeyword("rush")


def named(*names: str) -> a.Named:
    return a.Named(names)


def typed(*types: str) -> a.HasType:
    return a.HasType(types)


def type_includes(part: str) -> a.HasType:
    return a.HasType((part,), partial=True)


def other_than(name: str) -> a.Except:
    return a.Except((named(name),))


def cost_at_most(limit: a.Amount) -> a.StatIs:
    return a.StatIs("cost", "<=", limit)


def cost_at_least(limit: int) -> a.StatIs:
    return a.StatIs("cost", ">=", limit)


def yours(*filters: a.Filter, zones: tuple[a.Zone, ...] = ("characters",)) -> a.Cards:
    """All of your Characters that match, or your cards in other areas."""
    return a.Cards("self", zones, filters)


def theirs(*filters: a.Filter, zones: tuple[a.Zone, ...] = ("characters",)) -> a.Cards:
    return a.Cards("opponent", zones, filters)


def anyones(*filters: a.Filter) -> a.Cards:
    return a.Cards("any", ("characters",), filters)


def your_fighters(*filters: a.Filter) -> a.Cards:
    """Your Leader and Characters."""
    return yours(*filters, zones=("leader", "characters"))


def in_hand(*filters: a.Filter) -> a.Cards:
    return yours(*filters, zones=("hand",))


def in_trash(*filters: a.Filter) -> a.Cards:
    return yours(*filters, zones=("trash",))


def looked_at(*filters: a.Filter) -> a.Cards:
    return yours(*filters, zones=("looked",))


def up_to(count: int, cards: a.Cards) -> a.Cards:
    return a.Cards(cards.side, cards.zones, cards.filters, count, up_to=True)


def exactly(count: a.Amount, cards: a.Cards) -> a.Cards:
    return a.Cards(cards.side, cards.zones, cards.filters, count)


def any_number(cards: a.Cards) -> a.Cards:
    return a.Cards(cards.side, cards.zones, cards.filters, up_to=True)


def opponent_picks(count: a.Amount, cards: a.Cards) -> a.Cards:
    return a.Cards(cards.side, cards.zones, cards.filters, count, chooser="opponent")


def size_of(zone: a.Zone, side: a.Side = "self") -> a.Count:
    return a.Count(a.Cards(side, (zone,)))


def there_is(cards: a.Cards) -> a.Compare:
    return a.Compare(a.Count(cards), ">=", 1)


def leader_is(*filters: a.Filter) -> a.Matches:
    return a.Matches(YOUR_LEADER, filters)


NO_MORE_DON_THAN_OPPONENT = a.Compare(a.DonCount("self"), "<=", a.DonCount("opponent"))
PLAYED_THIS_TURN = a.Matches(THIS, (a.InState("played_this_turn"),))


def when(kind: a.EventKind, side: a.Side, *subject: a.Filter, cause: a.Cause | None = None) -> a.When:
    return a.When((a.Event(kind, side, subject, cause=cause),))


def instead_of(kind: a.EventKind, *subject: a.Filter, cause: a.Cause | None = None) -> a.Instead:
    """Replaces something that would happen to one of your cards."""
    return a.Instead((a.Event(kind, "self", subject, cause=cause),))


def provided(condition: a.Condition, *then: a.Action) -> a.If:
    return a.If(condition, then)


def may(*actions: a.Action) -> a.May:
    return a.May(actions)


def discard(count: a.Amount = 1, *filters: a.Filter) -> a.Trash:
    return a.Trash(exactly(count, in_hand(*filters)))


def mill(count: a.Amount) -> a.Trash:
    return a.Trash(a.Top("self", "deck", count))


def look_at_top(count: int) -> a.Look:
    return a.Look(a.Top("self", "deck", count))


def power(target: a.Target, amount: a.Amount, duration: a.Duration | None = None) -> a.Apply:
    return a.Apply(target, (a.Power(amount),), duration)


def for_each_affected(times: int, per: int = 1) -> a.Scaled:
    return a.Scaled(a.Affected(), times, per)


def ready_don(count: int) -> a.SetActive:
    return a.SetActive(up_to(count, yours(zones=("cost_area",))))


def ability(
    *markers: a.Marker, pay: tuple[a.Action, ...] | a.Action = (), do: tuple[a.Action, ...] | a.Action = ()
) -> a.Ability:
    """An ability, which takes its id from the `define` that returns it."""
    return a.Ability("", markers, pay if isinstance(pay, tuple) else (pay,), do if isinstance(do, tuple) else (do,))


TAKE_TOP_LIFE = a.ToHand(a.Top("self", "life"))
MAY_GAIN_LIFE = a.ToLife(a.Top("self", "deck", up_to=True))
REST_TO_BOTTOM = a.ToDeck(a.Ref("rest"))
