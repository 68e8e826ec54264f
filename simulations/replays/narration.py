"""Telling a replay through structlog, as text or as JSON lines."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TextIO

import msgspec

from optcg.engine.api.events import TurnBegan
from optcg.engine.lowering.ruleset import Ruleset, with_fallback_cards
from optcg.simulations.replays.ability_texts import ability_texts
from optcg.simulations.replays.replay import Replay, events_by_step, failure_heading, narrator_of

if TYPE_CHECKING:
    from structlog.typing import EventDict, Processor

_HEADINGS = ("game_began", "turn_began", "game_ended", "game_failed")


def narrate(
    replay: Replay,
    stream: TextIO,
    as_json: bool,
    seat: int | None = None,
    clean: Callable[[str], str] = str,
    ruleset: Ruleset | None = None,
) -> None:
    """One line an event. The logger is private, so the program's own logging is left alone. `clean` gets each line.

    The `ruleset` gives the text of the abilities that are used.
    """
    import structlog

    def as_text(logger: object, method: str, line: "EventDict") -> str:
        indent = "" if line["event"] in _HEADINGS else "  "
        return clean(f"{indent}{line['text']}")

    renderer: Processor = structlog.processors.JSONRenderer() if as_json else as_text
    log = structlog.BoundLogger(structlog.PrintLogger(stream), [renderer], {})
    narrator = narrator_of(replay, seat)
    if ruleset is not None:
        narrator.texts = ability_texts(replay.names, with_fallback_cards(ruleset, replay.cards), replay.handled)
    title = f"{narrator.players[0]} against {narrator.players[1]}."
    log.info("game_began", text=title, decks=narrator.players, agents=replay.agents, step=0, turn=0)
    turn = 0
    for step, happened in enumerate(events_by_step(replay)):
        for event in happened:
            turn = event.turn if isinstance(event, TurnBegan) else turn
            fields = msgspec.to_builtins(narrator.as_seen(event))
            log.info(**fields | {"text": narrator.sentence(event), "step": step, "turn": turn})
    if replay.failure is not None:
        text = f"{failure_heading(replay)}: {replay.failure}"
        log.error("game_failed", text=text, step=len(replay.steps), turn=turn)
