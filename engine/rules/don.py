"""DON!! cards. They are all alike, so each place keeps only a count."""

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import ACTIVE_DON, FIRST_LEADER, NONE, RESTED_DON, By, Change, Don, Note, On
from optcg.engine.core.ids import NO_CARDS, cause_seat, grown, owner_of
from optcg.engine.core.state import Player, State, Unit
from optcg.engine.rules.auto_effects import announce


def is_don(card: i64) -> bool:
    return card < FIRST_LEADER


def is_rested_don(card: i64) -> bool:
    return RESTED_DON <= card < FIRST_LEADER


def shift_don(
    state: State,
    seat: i64,
    count: i64,
    origin: i64,
    to: i64,
    giver: Unit | None = None,
    taker: Unit | None = None,
    by_owner: bool = True,
) -> None:
    """Move DON!! cards from one Don place to another. `giver` and `taker` hold the given ones."""
    if count <= 0:
        return
    player = state.player(seat)
    if player.don_frozen or player.don_frozen_active:
        _follow_frozen(player, count, origin, to, by_owner)
    if origin == Don.ACTIVE:
        player.don_active -= count
    elif origin == Don.RESTED:
        player.don_rested -= count
    elif giver is not None:
        giver.don -= count
        _check_don_needed(state, giver)
    else:
        player.don_deck -= count
    if to == Don.ACTIVE:
        player.don_active += count
    elif to == Don.RESTED:
        player.don_rested += count
    elif taker is not None:
        _check_don_needed(state, taker)
        taker.don += count
    else:
        player.don_deck += count
    state.changed |= _change_at(origin) | _change_at(to)
    if state.log is not None:
        taker_card = NONE if taker is None else taker.card
        state.note(Note.DON, seat, taker_card, NONE if giver is None else giver.card, count, origin, to)


def _check_don_needed(state: State, unit: Unit) -> None:
    """While the unit holds the fewer DON!! of before and after: only then can a [DON!! xN] start or stop applying."""
    if unit.don < unit.face.don_needed:
        state.changed |= Change.EFFECTS


def _follow_frozen(player: Player, count: i64, origin: i64, to: i64, by_owner: bool) -> None:
    """Keep count of the DON!! that "will not become active". They lose that only by leaving the cost area (3-1-6-1).

    Nobody is asked which ones move, since their owner always wants as few of them rested as can be, and the opponent as
    many.
    """
    if origin != Don.ACTIVE and origin != Don.RESTED:
        return
    frozen = player.don_frozen if origin == Don.RESTED else player.don_frozen_active
    others = (player.don_rested if origin == Don.RESTED else player.don_active) - frozen
    frozen_go_first = by_owner != (to == Don.RESTED)
    moved = min(count, frozen) if frozen_go_first else count - min(count, others)
    if origin == Don.RESTED:
        player.don_frozen -= moved
    else:
        player.don_frozen_active -= moved
    if to == Don.RESTED:
        player.don_frozen += moved
    elif to == Don.ACTIVE:
        player.don_frozen_active += moved


def _change_at(place: i64) -> i64:
    if place == Don.GIVEN:
        return Change.GIVEN_DON
    return i64(Change.DON_DECK) if place == Don.DECK else i64(Change.COST_AREA)


def pay(state: State, seat: i64, cost: i64) -> None:
    shift_don(state, seat, cost, Don.ACTIVE, Don.RESTED)


def take_don(state: State, holder: i64, to: i64, chooser: i64, taker: Unit | None = None) -> None:
    """Move one DON!!, named as in an Ask.TAKE_DON option: by itself, or by the card that holds it."""
    seat = owner_of(holder)
    if is_don(holder):
        shift_don(state, seat, 1, Don.RESTED if is_rested_don(holder) else Don.ACTIVE, to, None, taker, chooser == seat)
    else:
        shift_don(state, seat, 1, Don.GIVEN, to, state.unit(holder), taker)


def give_don(state: State, holder: i64, taker: Unit, cause: i64) -> None:
    seat = owner_of(taker.card)
    take_don(state, holder, Don.GIVEN, seat if cause == By.RULE else cause_seat(cause), taker)  # ruling OP15-026#1
    announce(state, On.GIVEN_DON, seat, taker.card, cause=cause)


def don_count(state: State, seat: i64, places: i64, besides: i64 = NONE) -> i64:
    """How many DON!! are in `places`, a mask with a bit for each Don, leaving out those given to `besides`."""
    player = state.player(seat)
    count: i64 = 0
    if (places >> Don.RESTED) & 1:
        count += player.don_rested
    if (places >> Don.ACTIVE) & 1:
        count += player.don_active
    if (places >> Don.GIVEN) & 1:
        for unit in player.field:
            if unit.card != besides:
                count += unit.don
    return count


def don_holders(state: State, seat: i64, places: i64, besides: i64 = NONE) -> vec[i64]:
    """Where those DON!! are, as options for Ask.TAKE_DON."""
    player = state.player(seat)
    holders = NO_CARDS
    if (places >> Don.RESTED) & 1 and player.don_rested:
        holders = grown(holders, RESTED_DON + seat)
    if (places >> Don.ACTIVE) & 1 and player.don_active:
        holders = grown(holders, ACTIVE_DON + seat)
    if (places >> Don.GIVEN) & 1:
        for unit in player.field:
            if unit.don and unit.card != besides:
                holders = grown(holders, unit.card)
    return holders
