"""What tells one stored run from another: all that could change a game, besides optcg's own code."""

import hashlib
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from optcg.cards.bundled import tournament_names
from optcg.cards.shell import command_line
from optcg.engine.version import VERSION
from optcg.handlers.handled_ruleset import users_entries
from optcg.simulations.agents.names import data_file
from optcg.simulations.results.deck_facts import handlers_of, own_cards_among
from optcg.simulations.runs.object_digest import object_digest
from optcg.simulations.runs.pairing import fingerprint
from optcg.simulations.runs.user_code import file_of, read_agent_files, read_handler_imports
from optcg.simulations.runs.worker_context import WorkerContext

VERSION_KEY = "version of optcg"
_SHIPPED_MODELS = "shipped models"
_ENVIRONMENT_READ = re.compile(rb"""(?:environ(?:\.get)?|getenv)\s*[\[(]\s*["'](\w+)""")
_FLAGS = {"agents": "--agents", "seed": "--seed", "first": "--first", "games": "-n"}
_FLAGS |= {"budget": "--budget", "swaps": "--swaps", "format": "--format"}


class Identity:
    """`settings` is what `run.json` stores. Its keys are shown to the user when they differ."""

    def __init__(
        self, context: WorkerContext, agents: Sequence[str], numbers: Sequence[str], question: Mapping[str, object]
    ) -> None:
        ruleset = context.ruleset
        handlers = handlers_of(numbers, ruleset)
        self._cards = [ruleset.cards[number] for number in numbers]
        self._own_cards = own_cards_among(numbers, ruleset)
        self._own_handlers = [handler for handler in handlers if handler.origin != "shipped"]
        self._handlers_imports = read_handler_imports(handlers)
        agent_files = read_agent_files(spec for spec in agents if spec not in context.own_agents)
        sources = [*self._handlers_imports, *(source for each in agent_files.values() for source in each.values())]
        sources += [file.read_bytes() for each in self._own_handlers if (file := Path(file_of(each))).is_file()]
        objects = [*context.own_agents.values()] + [
            (entry.handler.function, entry.handler.only_if)
            for entry in users_entries(ruleset)
            if entry.origin == "python" and entry.handler.card in numbers
        ]
        variables = {name.decode() for source in sources for name in _ENVIRONMENT_READ.findall(source)}
        settings = {
            VERSION_KEY: VERSION,
            "cards": fingerprint(_spelled_out(self._cards)),
            "own cards": fingerprint(_spelled_out(self._own_cards)),
            "handlers": fingerprint([*((each.name, each.digest) for each in handlers), *self._handlers_imports]),
            "agents": agents,
            "agent files": fingerprint(agent_files),
            _SHIPPED_MODELS: [
                file_digest(model) for spec in agents if spec not in agent_files and (model := data_file(spec))
            ],
            "agents and handlers from Python": list(map(object_digest, objects)),
            "environment variables that your code reads": fingerprint({name: os.getenv(name) for name in variables}),
            **question,
        }
        self.settings: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(settings))  # as a file has them

    def differences(self, stored: Mapping[str, Any]) -> list[str]:
        return [key for key in {**self.settings, **stored} if self.settings.get(key) != stored.get(key)]

    def differences_from_earlier(self, stored: Mapping[str, Any], result: Mapping[str, Any] | None) -> list[str]:
        """From a run by another version. Once it has a `result`, only what the user chose has to be the same."""
        forgiven = {VERSION_KEY, *(self.settings.keys() - stored.keys() - {_SHIPPED_MODELS})}
        if not self.settings[_SHIPPED_MODELS] or result is not None:
            forgiven.add(_SHIPPED_MODELS)
        cards_are_ours = "own cards" in stored or not self._own_cards
        if stored.get("cards") == fingerprint(self._cards) or (result is not None and cards_are_ours):
            forgiven.add("cards")
        if result is not None and self._has_the_handlers_of(result):
            forgiven.add("handlers")
        if _are_close(stored.get("shares"), self.settings.get("shares")):
            forgiven.add("shares")
        if self._has_the_candidates_of(stored):
            forgiven.add("candidates")
        return [key for key in self.differences(stored) if key not in forgiven]

    def _has_the_handlers_of(self, result: Mapping[str, Any]) -> bool:
        then = {(one["name"], one["digest"]) for each in result["handled"].values() for one in each if one["digest"]}
        return then == {(each.name, each.digest) for each in self._own_handlers} and not self._handlers_imports

    def _has_the_candidates_of(self, stored: Mapping[str, Any]) -> bool:
        """The default is every legal card, so it grows with the pool. Version 1 does not say if it was the default."""
        then, now = set(stored.get("candidates", ())), set(self.settings.get("candidates", ()))
        was_default = stored.get("any candidate", 2 * len(then & now) > len(now))
        return then == now or bool(was_default and self.settings.get("any candidate"))


def flags_for(stored: Mapping[str, Any], differences: Iterable[str]) -> str:
    """What a command needs in order to be the stored one, as far as flags can say. A default may have changed."""
    words: list[str] = []
    for key in differences:
        value = stored.get(key)
        if key == "decks" and set(tournament_names()) <= {deck.get("name") for deck in value or ()}:
            words = ["--against"] * (stored.get("command") in ("compare", "tune")) + ["field-op17", *words]
        elif key in _FLAGS and value is not None:
            words += [_FLAGS[key], ",".join(dict.fromkeys(value)) if key == "agents" else str(value)]
    return command_line(words)


def file_digest(path: Path) -> str:
    """Empty for what is no readable file."""
    try:
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:16]
    except (OSError, ValueError):
        return ""


def _spelled_out(value: object) -> object:
    """With every field. msgspec omits a default only if it is the very object, which after a pickle it is not."""
    if isinstance(value, msgspec.Struct):
        return [type(value).__name__, *map(_spelled_out, msgspec.structs.astuple(value))]
    return list(map(_spelled_out, value)) if isinstance(value, tuple | list) else value


def _are_close(then: Sequence[float] | None, now: Sequence[float] | None) -> bool:
    return [round(share, 9) for share in then or ()] == [round(share, 9) for share in now or ()]
