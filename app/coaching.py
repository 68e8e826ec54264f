"""The coach, from Python: reviews and mulligans."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Unpack, cast

from optcg.cards.decklist.numbers import numbers_typed
from optcg.cards.encoding import decode_text
from optcg.decks import DeckSource, playable_deck
from optcg.effects.arguments import checks_arguments
from optcg.effects.errors import OptcgError
from optcg.engine.api.game import checked_seat, checked_seed
from optcg.engine.lowering.ruleset import Ruleset
from optcg.lab import PlayOptions, Run, RunOptions
from optcg.opponents import FIELD, Opponents
from optcg.rulesets import load_ruleset
from optcg.simulations.coach.mulligan.guide import MulliganGuide, make_guide
from optcg.simulations.coach.mulligan.verdict import HandVerdict, judge_hand
from optcg.simulations.coach.review.findings import Review, Reviews
from optcg.simulations.coach.review.reviewing import habits_in, review_of
from optcg.simulations.coach.review.sources import Source, Whose, files_in, from_replay, sources_in, sources_in_text
from optcg.simulations.replays.replay import Replay
from optcg.simulations.runs.worker_context import WorkerContext

GAMES_FOR_A_HAND = 2000
GAMES_FOR_A_GUIDE = 50_000

Progress = Callable[[int, int], None]


@checks_arguments
def review(
    source: Replay | str | bytes | Path,
    *,
    seat: int | None = None,
    deck: DeckSource | None = None,
    game: int = 1,
    seed: int = 0,
    ruleset: Ruleset | None = None,
    progress: Progress | None = None,
) -> Review:
    """Review a replay, its file, or an OPTCGSim log's file, bytes or text. `game` counts within a log, from 1.

    By default it judges both seats of a replay, and the player who saved a log. `deck` is that player's whole list.
    """
    ruleset = ruleset or load_ruleset()
    whose = _whose(seat, deck, ruleset)
    if isinstance(source, Replay):
        found: list[Source | str] = [from_replay(source, "", whose)]
    elif isinstance(source, bytes):
        found = list(sources_in_text(decode_text(source), "the file", whose, ruleset))
    elif isinstance(source, str) and "\n" in source:
        found = list(sources_in_text(source, "the text", whose, ruleset))
    else:
        found = list(sources_in(Path(source), whose, ruleset))
    if not 1 <= game <= len(found):
        raise OptcgError(f"there is no game {game}: the last is {len(found)}")
    if isinstance(chosen := found[game - 1], str):
        raise OptcgError(chosen)
    return review_of(chosen, ruleset, checked_seed(seed), progress)


@checks_arguments
def review_games(
    path: str | Path,
    *,
    seat: int | None = None,
    deck: DeckSource | None = None,
    seed: int = 0,
    jobs: int | None = None,
    ruleset: Ruleset | None = None,
    progress: Progress | None = None,
) -> Reviews:
    """Review every game of a folder or a file, and sum up the kinds of mistake that recur."""
    run = Run(RunOptions(seed=seed, jobs=jobs, ruleset=ruleset))
    whose, files = _whose(seat, deck, run.ruleset), files_in(Path(path))
    found: list[Review | str] = []
    if len(files) == 1:  # its decisions show the progress
        found = _reviews_in(files[0], whose, seed, run.settings.context, progress)
    else:
        with run.settings.workers(len(files)) as workers:
            for done, each in enumerate(workers.map(partial(_reviews_in, file, whose, seed) for file in files), 1):
                found += each
                if progress is not None:
                    progress(done, len(files))
    reviews = tuple(each for each in found if isinstance(each, Review))
    return Reviews(reviews, habits_in(reviews), tuple(each for each in found if isinstance(each, str)))


def _reviews_in(
    file: Path, whose: Whose, seed: int, context: WorkerContext, progress: Progress | None = None
) -> list[Review | str]:
    found: list[Review | str] = []
    for source in sources_in(file, whose, context.ruleset):
        try:
            found.append(source if isinstance(source, str) else review_of(source, context.ruleset, seed, progress))
        except OptcgError as error:
            found.append(f"{file}: {error}")
    return found


def _whose(seat: int | None, deck: DeckSource | None, ruleset: Ruleset) -> Whose:
    own_list = None if deck is None else playable_deck(deck, ruleset, allow_illegal=True)
    return Whose(None if seat is None else checked_seat(seat), own_list)


@checks_arguments
def mulligan(
    deck: DeckSource,
    hand: str | Sequence[str],
    against: Opponents = FIELD,
    games: int = GAMES_FOR_A_HAND,
    **options: Unpack[PlayOptions],
) -> HandVerdict:
    """Play so many games with the hand kept, and the same again with it redrawn. `hand` is five card numbers."""
    run = _run(options)
    return judge_hand(run.settings, run.deck(deck), run.field(against), tuple(numbers_typed(hand)), games)


@checks_arguments
def mulligan_guide(
    deck: DeckSource,
    against: Opponents = FIELD,
    games: int = GAMES_FOR_A_GUIDE,
    *,
    by_opponent: bool = False,
    **options: Unpack[PlayOptions],
) -> MulliganGuide:
    """Find what each card in the opening hand is worth, going first and going second, in so many games in all."""
    run = _run(options)
    return make_guide(run.settings, run.deck(deck), run.field(against), games, by_opponent)


def _run(options: PlayOptions) -> Run:
    for name in options.keys() - PlayOptions.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {name!r}")
    return Run(cast(RunOptions, options))
