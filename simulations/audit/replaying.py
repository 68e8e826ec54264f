"""A logged game as a replay, as far as it matches."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

import msgspec

from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.effects.errors import OptcgError
from optcg.engine.api.decisions import meaning, option_of
from optcg.engine.api.game import Answered, Conceded, Move, checked_seat
from optcg.engine.core.codes import Ending
from optcg.engine.lowering.ruleset import Ruleset, with_fallback_cards
from optcg.engine.rules import machine
from optcg.simulations.audit.search import Node
from optcg.simulations.audit.transcript import Divergence, Transcript
from optcg.simulations.audit.verdicts import UNSEEN_CARD, Audited, audit_game, decks_of, with_names
from optcg.simulations.audit.zones import UNSEEN
from optcg.simulations.replays.recording import record_game
from optcg.simulations.replays.replay import Replay

_MOST_SEEDS_TRIED = 50_000


class Completed(NamedTuple):
    game: Audited
    seat: int


def with_full_list(game: Audited, deck: Deck, ruleset: Ruleset, seat: int | None = None) -> Completed:
    """The game with `deck` as one player's whole list, and that player's seat. Raises if the log contradicts it."""
    if game.transcript is None or game.logged is None:
        raise OptcgError(f"{game.verdict.file}: {game.verdict.reason}")
    logged = decks_of(game.transcript)
    seats = [seat] if seat is not None else [each for each in (0, 1) if logged[each].leader == deck.leader]
    misfits = {each: _misfit(deck, logged[each]) for each in seats or [game.transcript.owner or 0]}
    fitting = [each for each, misfit in misfits.items() if misfit is None]
    if not fitting:
        why = "; ".join(f"seat {each} {misfit}" for each, misfit in misfits.items())
        raise OptcgError(f"{deck.name or 'that'} is not a list of this game: {with_names(why, ruleset.cards)}")
    seat = game.transcript.owner if game.transcript.owner in fitting else fitting[0]
    assert seat is not None
    return Completed(audit_game(game.logged, game.verdict.file, game.verdict.game, ruleset, {seat: deck}), seat)


def _misfit(deck: Deck, logged: Deck) -> str | None:
    if deck.leader != logged.leader:
        return f"has the Leader {logged.leader}, and the list has {deck.leader or 'none'}"
    if deck.size != logged.size:
        return f"has {logged.size} cards, and the list has {deck.size}"
    for number in Counter(logged.cards) - Counter(deck.cards):
        if number != UNSEEN:
            return f"shows {logged.cards[number]} of {number}, and the list has {deck.cards.get(number, 0)}"
    return None


def replay_of(game: Audited, ruleset: Ruleset) -> Replay | None:
    """None if the log is unreadable from its start, or no seed gives the cards that it picks at random."""
    transcript, finding = game.transcript, game.finding
    if transcript is None or finding is None:
        return None
    nodes = finding.node.path()
    seed = _seed_for(nodes)
    if seed is None:
        return None
    ruleset = with_fallback_cards(ruleset, [UNSEEN_CARD])
    decks = _named_for_leaders(decks_of(transcript), ruleset.cards)
    stops_unasked = not _is_choice(nodes[-1]) and nodes[-1].state.ending == Ending.NOT_YET
    moves: list[Move] = [
        Answered(meaning(option_of(before.state, after.option)))
        for before, after in pairwise(nodes)
        if stops_unasked or _is_choice(before)
    ]
    failure = None
    if found := finding.divergence or transcript.contradiction:
        cause = game.verdict.reason or with_names(_refusal(found), ruleset.cards)
        failure = f"{cause}.{_real_result(transcript, decks)}"
    elif finding.node.state.ending == Ending.NOT_YET:
        if transcript.conceder is None:
            failure = "the log stops before the game ends"
        else:
            moves.append(Conceded(checked_seat(transcript.conceder)))
    shuffles = [_shuffles_of(seat, nodes) for seat in range(2)]
    return record_game(
        ruleset, decks, seed, transcript.first, moves, shuffles=shuffles, failure=failure, always_ask_main=stops_unasked
    )


def _is_choice(node: Node) -> bool:
    return len(node.state.options) > 1


def _named_for_leaders(decks: tuple[Deck, Deck], cards: Mapping[str, Card]) -> tuple[Deck, Deck]:
    """Players' own names stay out of a file that may be shared."""
    names = [cards[deck.leader].name for deck in decks]
    first, second = (
        msgspec.structs.replace(deck, name=f"{name} ({deck.name})" if names[0] == names[1] else name)
        for deck, name in zip(decks, names, strict=True)
    )
    return first, second


def _refusal(found: Divergence) -> str:
    subject, card, logged, engine = found.difference
    about = f", {card}" if card and card not in logged else ""
    where = f"in turn {found.turn}, at line {found.line}"
    return f"the log diverges {where}: {subject}{about}. Log: {logged}. Engine: {engine}"


def _real_result(transcript: Transcript, decks: tuple[Deck, Deck]) -> str:
    turn = len(transcript.turns)
    if transcript.beaten is not None:
        return f" In the real game, {decks[1 - transcript.beaten].name} won in turn {turn}."
    if transcript.conceder is not None:
        when = "" if transcript.contradiction else f" in turn {turn}"
        return f" In the real game, {decks[transcript.conceder].name} conceded{when}."
    return "" if transcript.contradiction else f" The real game went on to turn {turn}."


def _shuffles_of(seat: int, nodes: list[Node]) -> list[list[str]]:
    """The deck after each shuffle, from the top."""
    faces = nodes[0].state.faces
    return [[faces[card].number for card in reversed(deck)] for node in nodes for deck in node.shuffles[seat]]


def _seed_for(nodes: list[Node]) -> int | None:
    """A replay has one seed, which has to give every blind pick that the log had."""
    picks = [(before, after) for before, after in pairwise(nodes) if after.state.rolls != before.state.rolls]
    seeds = range(_MOST_SEEDS_TRIED)
    return next((seed for seed in seeds if all(_picks_alike(*pick, seed) for pick in picks)), None)


def _picks_alike(before: Node, after: Node, seed: int) -> bool:
    state = before.state.clone()
    state.seed = seed
    state.shuffler = None
    machine.apply(state, after.option)
    return all(state.player(seat).hand == after.state.player(seat).hand for seat in range(2))
