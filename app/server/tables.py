"""Games against an agent. Each is kept as a replay and played up to its position for every request.

So a game outlasts the server, and Undo is only a shorter replay.
"""

import random
import secrets
import threading
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

import optcg
from optcg.server.refusals import Conflict
from optcg.server.seat import AGENT, PLAYER, GameSummary, Position, position_of, summary_of
from optcg.server.settings import AgentName
from optcg.server.stored import Listing, Sitting, now, take

First = Literal["you", "agent", "toss"]

_FIRST_SEATS = {"you": PLAYER, "agent": AGENT, "toss": None}
_LONGEST_RUN = 300  # of an agent's decisions in a row; after that it is going in circles, and declines what it can


class Tables:
    def __init__(self, folder: Path, ruleset: optcg.Ruleset) -> None:
        self._shelf = optcg.Shelf(folder, Sitting, "game")
        self._ruleset = ruleset
        self._lock = threading.RLock()  # agents and lowered cards are not made for threads

    def start(
        self, deck: optcg.Deck, opponent: optcg.Deck | None, agent: AgentName, first: First, seed: int | None
    ) -> Position:
        """With no `opponent`, one is drawn from the field by its share."""
        seed = secrets.randbits(53) if seed is None else seed
        if opponent is None:
            field = optcg.load_field()
            opponent = random.Random(seed).choices(field.decks, field.shares)[0].deck
        with self._lock:
            dealt = optcg.record_game(deck, opponent, [], seed=seed, first=_FIRST_SEATS[first], ruleset=self._ruleset)
            sitting = Sitting(id=self._shelf.new_key(), created=now(), agent=agent, own_steps=(), replay=dealt)
            return self._play_on(sitting, self._game(sitting), [])

    def all(self) -> Listing[GameSummary]:
        sittings, unreadable = self._shelf.read_all()
        sittings.sort(key=lambda sitting: sitting.created, reverse=True)
        return Listing([summary_of(sitting) for sitting in sittings], unreadable)

    def position(self, key: str) -> Position:
        with self._lock:
            sitting = self._sitting(key)
            return position_of(sitting, self._game(sitting), self._ruleset)

    def answer(self, key: str, answers: int, option: optcg.Option) -> Position:
        """`answers` is how many the player believes to have given, so that a double click is not two moves."""
        with self._lock:
            sitting = self._sitting(key)
            if answers != len(sitting.own_steps):
                raise Conflict("the game has moved on, perhaps in another tab; reload the page")
            game = self._game(sitting)
            game.apply(option)
            return self._play_on(_with_own_step(sitting), game, [*_options(sitting), option])

    def concede(self, key: str) -> Position:
        with self._lock:
            sitting = self._sitting(key)
            game = self._game(sitting)
            game.concede(PLAYER)
            return self._keep(_with_own_step(sitting), game, _options(sitting), conceded=PLAYER)

    def undo(self, key: str) -> Position:
        with self._lock:
            sitting = self._sitting(key)
            if not sitting.own_steps:
                raise Conflict("there is nothing to undo")
            *earlier, last = sitting.own_steps
            game = self._game(sitting, last)
            return self._keep(replace(sitting, own_steps=tuple(earlier)), game, _options(sitting)[:last])

    def hint(self, key: str, iterations: int) -> optcg.Advice:
        with self._lock:
            return optcg.advise(self._game(self._sitting(key)), iterations)

    def replay(self, key: str) -> optcg.Replay:
        replay = self._sitting(key).replay
        if replay.outcome is None:
            raise Conflict("a replay shows the hidden cards, so finish or concede the game first")
        return replay

    def delete(self, key: str) -> None:
        with self._lock:
            self._sitting(key)
            del self._shelf[key]

    def _sitting(self, key: str) -> Sitting:
        return take(self._shelf, key, "game")

    def _game(self, sitting: Sitting, step: int | None = None) -> optcg.Game:
        try:
            return sitting.replay.position(self._ruleset, step=step)
        except optcg.OptcgError:  # its message may name a hidden card
            raise Conflict("a card of this game has changed since it was begun, so it cannot go on") from None

    def _play_on(self, sitting: Sitting, game: optcg.Game, options: list[optcg.Option]) -> Position:
        """Let the agent move until the player must."""
        limit = len(options) + _LONGEST_RUN
        while (decision := game.decision) and decision.seat == AGENT:
            refusals = [option for option in decision.options if option.kind in ("pass", "end_turn")]
            if refusals and len(options) > limit:
                options.append(refusals[0])
            else:
                options.append(optcg.suggest(game, sitting.agent, seed=sitting.replay.seed ^ len(options)))
            game.apply(options[-1])
        return self._keep(sitting, game, options)

    def _keep(
        self, sitting: Sitting, game: optcg.Game, options: list[optcg.Option], conceded: int | None = None
    ) -> Position:
        before = sitting.replay
        replay = optcg.record_game(
            *before.decks,
            options,
            seed=before.seed,
            first=before.first,
            conceded=conceded,
            agents=("you", sitting.agent),
            ruleset=self._ruleset,
        )
        self._shelf[sitting.id] = sitting = replace(sitting, replay=replay)
        return position_of(sitting, game, self._ruleset)


def _options(sitting: Sitting) -> list[optcg.Option]:
    """Every move but a concession."""
    return [step.move.option for step in sitting.replay.steps if hasattr(step.move, "option")]


def _with_own_step(sitting: Sitting) -> Sitting:
    return replace(sitting, own_steps=(*sitting.own_steps, len(sitting.replay.steps)))
