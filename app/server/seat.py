"""All that the browser is told of a game. It comes from the player's view, decision and events, and from nothing else.

That leaves out the seed, the agent's list, and the number of moves made, which would show when the agent had a choice.
"""

import datetime
from collections.abc import Iterator

import msgspec

import optcg
from optcg import events
from optcg.reports import Face, card_faces
from optcg.server.stored import Sitting

PLAYER, AGENT = 0, 1
_UNTOLD = (events.Turned, events.Shuffled, events.TurnEnded)  # the board shows these, or the next line does


class GameSummary(msgspec.Struct, frozen=True):
    """`deck` is the name of the player's, and `opponent` that of the agent's Leader."""

    id: str
    created: datetime.datetime
    deck: str
    opponent: str
    agent: str
    turn: int
    outcome: optcg.Outcome | None


class Position(msgspec.Struct, frozen=True):
    """`answers` counts the player's. `news` tells what has happened since the last of them, and `log` all before."""

    game: GameSummary
    answers: int
    view: optcg.View
    decision: optcg.Decision | None
    log: list[str]
    news: list[str]
    faces: dict[str, Face]


def summary_of(sitting: Sitting) -> GameSummary:
    replay = sitting.replay
    turn = sum(isinstance(event, events.TurnBegan) for event in replay.events)
    opponent = replay.names[replay.decks[AGENT].leader]
    deck = replay.decks[PLAYER].name
    return GameSummary(sitting.id, sitting.created, deck, opponent, sitting.agent, turn, replay.outcome)


def position_of(sitting: Sitting, game: optcg.Game, ruleset: optcg.Ruleset) -> Position:
    def told(happened: list[events.Event]) -> list[str]:
        worth_telling = [event for event in happened if not isinstance(event, _UNTOLD)]
        return optcg.narrate(worth_telling, ("Player", "Agent"), ruleset=ruleset)

    seen, view = game.events(PLAYER), game.view(PLAYER)
    last_answer = sitting.own_steps[-1] if sitting.own_steps else 0
    known_before = len(seen) - sum(len(step.events) for step in sitting.replay.steps[last_answer:])
    in_sight = msgspec.to_builtins([view, game.decision])
    return Position(
        summary_of(sitting),
        len(sitting.own_steps),
        view,
        game.decision,
        told(seen[:known_before]),
        told(seen[known_before:]),
        card_faces(sorted(set(_strings_in(in_sight))), ruleset=ruleset),
    )


def _strings_in(value: object) -> Iterator[str]:
    """Card numbers are among them, wherever a view has one."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for member in value.values() if isinstance(value, dict) else value:
            yield from _strings_in(member)
