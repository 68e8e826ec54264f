"""A game's review, and what many reviews have in common."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from optcg.engine.core.codes import FIRST_CARD, Area, Ask
from optcg.engine.core.rng import Rng
from optcg.engine.lowering.ruleset import Ruleset, with_fallback_cards
from optcg.simulations.agents.names import evaluator
from optcg.simulations.agents.search.evaluator import Evaluator
from optcg.simulations.agents.search.lookahead import Lookahead
from optcg.simulations.coach.review.choices import Choice, choices_in, moments_of
from optcg.simulations.coach.review.curve import curve_of, luck_in
from optcg.simulations.coach.review.findings import Habit, Kind, Mistake, Review
from optcg.simulations.coach.review.judging import fault_in
from optcg.simulations.coach.review.phrases import line_after, phrase_for
from optcg.simulations.coach.review.sources import Source
from optcg.simulations.replays.replay import is_real, narrator_of


def review_of(
    source: Source, ruleset: Ruleset, seed: int, progress: Callable[[int, int], None] | None = None
) -> Review:
    replay, judge = source.replay, evaluator()
    moments, divergence = moments_of(replay, with_fallback_cards(ruleset, replay.cards))
    choices = list(choices_in(moments))
    judged = [each for each in choices if each.state.decider in source.seats and _can_be_judged(each, is_real(replay))]
    worst: dict[tuple[int, int, str], Mistake] = {}  # a move that is passed over again and again is one mistake
    for done, choice in enumerate(judged):
        if progress is not None:
            progress(done, len(judged))
        if found := _mistake_in(choice, judge, Rng(seed, choice.step)):
            key = found.turn, found.seat, found.better
            worst[key] = max(worst.get(key, found), found, key=lambda mistake: mistake.loss)
    mistakes = sorted(worst.values(), key=lambda mistake: -mistake.loss)
    rng = Rng(seed, len(moments))
    curve = curve_of(moments, choices, judge, rng)
    luck = luck_in(replay, moments, choices, curve, mistakes, judge, rng)
    return Review(
        file=source.file,
        game=source.game,
        players=narrator_of(replay).players,
        seats=source.seats,
        winner=None if replay.outcome is None else replay.outcome.winner,
        stopped=replay.failure if divergence is None else f"today's cards play it otherwise: {divergence}",
        decisions=len(judged),
        curve=tuple(curve),
        mistakes=tuple(mistakes),
        luck=tuple(sorted(luck, key=lambda each: -each.gain)),
        replay=replay,
    )


def _can_be_judged(choice: Choice, is_logged: bool) -> bool:
    """A log does not say which cards a player saw in their deck, so its replay has made them up."""
    state = choice.state
    if len(state.options) < 2 or state.asking in (Ask.GO_FIRST, Ask.ORDER_CARDS):
        return False
    from_deck = state.asking == Ask.PICK and any(c >= FIRST_CARD and state.area(c) == Area.DECK for c in state.options)
    return not (is_logged and (from_deck or state.asking == Ask.END))


def _mistake_in(choice: Choice, judge: Evaluator, rng: Rng) -> Mistake | None:
    fault = fault_in(choice, judge, rng)
    if fault is None:
        return None
    state = choice.state
    return Mistake(
        choice.step,
        state.turn,
        state.decider,
        fault.kind,
        phrase_for(state, choice.move),
        phrase_for(state, fault.better),
        round(fault.loss, 4),
        round(fault.margin, 4),
        line_after(state, fault.better, judge, Lookahead(judge, state, rng)),
    )


def habits_in(reviews: Sequence[Review]) -> tuple[Habit, ...]:
    by_kind: dict[Kind, list[tuple[Mistake, int]]] = defaultdict(list)
    for place, review in enumerate(reviews):
        for mistake in review.mistakes:
            by_kind[mistake.kind].append((mistake, place))
    habits = []
    for kind, made in by_kind.items():
        worst, place = max(made, key=lambda each: each[0].loss)
        games = len({place for _, place in made})
        loss_a_game = round(sum(mistake.loss for mistake, _ in made) / len(reviews), 4)
        habits.append(Habit(kind, len(made), games, loss_a_game, worst, reviews[place].file))
    return tuple(sorted(habits, key=lambda habit: -habit.loss_a_game))
