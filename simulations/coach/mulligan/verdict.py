"""Keep or redraw, for one hand."""

from collections import Counter
from typing import Literal

import msgspec

from optcg.cards.deck import Deck
from optcg.effects.errors import OptcgError
from optcg.engine.core.codes import OPENING_HAND
from optcg.simulations.coach.mulligan.openings import Hand, Opening, always_keep, always_redraw, play_openings
from optcg.simulations.coach.mulligan.setting import Setting, setting_of
from optcg.simulations.lab.matches import Field
from optcg.simulations.results.intervals import Difference, Pairs, Rate, paired_difference, win_rate
from optcg.simulations.runs.settings import Settings, checked_count


class HandVerdict(Setting, frozen=True, kw_only=True):
    """`difference` is what keeping wins beyond redrawing, in pairs of games on one seed."""

    hand: Hand
    keep: Rate
    redraw: Rate
    difference: Difference
    verdict: Literal["keep", "redraw", "no difference found"]


def judge_hand(settings: Settings, deck: Deck, field: Field, hand: Hand, pairs: int) -> HandVerdict:
    checked_count(pairs, "the number of games")
    if len(hand) != OPENING_HAND:
        raise OptcgError(f"a hand has {OPENING_HAND} cards, and this one has {len(hand)}")
    for number, copies in Counter(hand).items():
        if copies > deck.cards.get(number, 0):
            raise OptcgError(f"the hand has {copies} of {number}, and the deck has {deck.cards.get(number, 0)}")
    kept, redrawn = play_openings(settings, deck, field, pairs, (always_keep, always_redraw), hand)
    difference = gain_over(redrawn, kept)
    return HandVerdict(
        hand=hand,
        keep=rate_in(kept),
        redraw=rate_in(redrawn),
        difference=difference,
        verdict="keep" if difference.low > 0 else "redraw" if difference.high < 0 else "no difference found",
        **msgspec.structs.asdict(setting_of(settings, deck, field, 2 * pairs)),
    )


def rate_in(openings: list[Opening]) -> Rate:
    return win_rate(sum(each.won for each in openings), len(openings))


def gain_over(old: list[Opening], new: list[Opening]) -> Difference:
    won = Counter((then.won, now.won) for then, now in zip(old, new, strict=True))
    return paired_difference([Pairs(len(old), gained=won[False, True], lost=won[True, False])], [1])
