"""Going on from a model on a user's decks, and measuring what that gained."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from optcg.cards.deck import Deck
from optcg.effects.errors import OptcgError
from optcg.simulations.agents.learned.model import load_model
from optcg.simulations.lab.matches import Field
from optcg.simulations.results.deck_facts import handlers_of, not_shipped_among, numbers_in
from optcg.simulations.results.intervals import Rate, weighted_rate
from optcg.simulations.results.run_results import TrainResult
from optcg.simulations.runs.settings import Settings, checked_count
from optcg.simulations.runs.tasks import Match
from optcg.simulations.training.course import Course
from optcg.simulations.training.curriculum import League, Leagues, Meeting
from optcg.simulations.training.parameters import with_traits_of
from optcg.simulations.training.trainer import Plan

CHECKPOINT_FILE = "model.json"
_MIRRORS = 0.5  # of the games: in them even a weak deck wins half the time, and both seats learn it
_MEASURED = (20, 4000)  # a tenth as many games as were trained on, within these bounds


def specialise(
    settings: Settings, decks: Sequence[Deck], field: Field, by_mirrors: bool, games: int, start: Path, file: Path
) -> TrainResult:
    """The gain is measured against the field or, with `by_mirrors`, in mirror matches."""
    checked_count(games, "the number of games")
    if file.exists() and start.exists() and file.samefile(start):
        raise OptcgError(f"the new model would replace {start}, from which it starts; choose another name")
    model, ruleset = load_model(start), settings.context.ruleset
    numbers = numbers_in([*decks, *field.decks])
    cards = [ruleset.cards[number] for number in numbers]
    course = Course(
        [file] if settings.out is None else [file, settings.out / CHECKPOINT_FILE],
        {
            "decks": [(deck.leader, deck.cards) for deck in decks],
            "opponents": ([(deck.leader, deck.cards) for deck in field.decks], field.shares),
            "cards": cards,
            "handlers": [each.digest for each in handlers_of(numbers, ruleset) if each.origin != "shipped"],
            "seed": settings.seed,
            "the model that it starts from": model.digest(),
        },
    )
    own = _league(decks, [1.0] * len(decks))
    curriculum = Leagues([Meeting(_MIRRORS, own), Meeting(1 - _MIRRORS, own, _league(field.decks, field.shares))])
    trainer = course.trainer(with_traits_of(model, cards), curriculum, Plan(games, settings.seed))
    progress = settings.progress or (lambda done, planned: None)
    with settings.workers() as workers:
        course.run(trainer, games, workers, lambda _: progress(min(trainer.done, games), games))

    measured = min(max(games // 10, _MEASURED[0]), _MEASURED[1])
    opponents = None if by_mirrors else field
    return TrainResult(
        decks=tuple(deck.name for deck in decks),
        opponents=() if by_mirrors else tuple(deck.name for deck in field.decks),
        games=trainer.done,
        model=str(file),
        seed=settings.seed,
        before=_rate_against_shipped(settings, start, decks, opponents, measured),
        after=_rate_against_shipped(settings, file, decks, opponents, measured),
        not_shipped=tuple(map(str, not_shipped_among(numbers, ruleset))),
    )


def _league(decks: Sequence[Deck], shares: Sequence[float]) -> League:
    places = [str(place) for place in range(len(decks))]
    return League({place: [deck] for place, deck in zip(places, decks)}, dict(zip(places, shares)))


def _rate_against_shipped(
    settings: Settings, model: Path, decks: Sequence[Deck], opponents: Field | None, games: int
) -> Rate:
    """On the same seeds for every model."""
    duel = replace(settings, agents=(f"learned:{model}", "learned"), out=None, progress=None)
    meetings = [
        (deck, opponent, share)
        for deck in decks
        for opponent, share in ([(deck, 1.0)] if opponents is None else zip(opponents.decks, opponents.shares))
    ]
    each = 2 * max(games // (2 * len(meetings)), 1)
    tasks = [Match(duel.pairing(deck, other, place), stop=each) for place, (deck, other, _) in enumerate(meetings)]
    with duel.runner("train", each * len(tasks), ()) as runner:
        tallies = runner.play(tasks)
    if runner.interrupted:
        raise KeyboardInterrupt
    return weighted_rate([tally.rate(0) for (tally,) in tallies], [share for _, _, share in meetings])
