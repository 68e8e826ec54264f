"""One target for each parser. It reads the bytes as the product does, and then uses what it has read.

A target returns if it accepts its input, and raises `OptcgError` if it refuses it. Anything else is a fault.
"""

import io
import json
import random
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import fuzz_seeds
import msgspec

import optcg
from optcg import Deck, OptcgError
from optcg.cards.decklist import parse_list
from optcg.cards.decklist.writers import FORMS, write_deck
from optcg.cards.importers import make_card
from optcg.cards.importers.importing import Import
from optcg.cards.imports import imported_cards, remove_all_imports, store_path
from optcg.effects.grammar import parse_text
from optcg.effects.render import render_card_text
from optcg.reports import write_replay_html
from optcg.simulations.agents.learned.model import StoredModel
from optcg.simulations.audit.replaying import replay_of
from optcg.simulations.audit.verdicts import audit_file
from optcg.simulations.checks.soak.reproduction import load_reproduction, rerun
from optcg.simulations.replays.narration import narrate
from optcg.simulations.runs.pairing import fingerprint
from optcg.simulations.runs.run_folder import StoredRun

DATE = "2026-06-01"


def _file(folder, data, name="input"):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(data)
    return folder / name


def _play_on(game, moves):
    chance = random.Random(0)
    game.view(0), game.view(1)
    for _ in range(moves):
        if game.decision:
            game.apply(chance.choice(game.decision.options))
    game.determinize(0, 1).view(0)
    optcg.load_game(game.to_json())


def _use(cards):
    for card in cards:
        render_card_text(card.abilities, card.category)
        if not card.unparsed:
            is_leader = card.category == "leader"
            deck = Deck(card.id if is_leader else "ST01-001", {"ST01-003": 8} | ({} if is_leader else {card.id: 16}))
            ruleset = optcg.load_ruleset(cards=[card])
            _play_on(optcg.new_game(deck, deck, seed=0, ruleset=ruleset, allow_illegal=True), 25)


def card_text(data, folder):
    text = data.decode(errors="surrogateescape")
    render_card_text(parse_text(text))
    category = "event" if text.startswith(("[Main]", "[Counter]")) else "character"
    _use([make_card("ZZ03-001", "Deckhand", category, "red", text=text, power=0 if category == "event" else 5000)])


def deck_list(data, folder):
    cards = optcg.load_ruleset().cards
    deck, notes = parse_list(data, cards)
    "".join([deck.name, *notes]).encode()
    optcg.validate(deck, date=DATE)
    write_deck(deck, list(FORMS)[len(data) % len(FORMS)], cards)
    if all(number in cards for number in (deck.leader, *deck.cards)):
        again = parse_list(write_deck(deck, "request", cards), cards).deck
        assert (again.leader, again.cards) == (deck.leader, deck.cards)


def card_file(data, folder):
    cards = [result.card for result in Import([_file(folder, data)], replace=True).results if result.card]
    if not cards:
        raise OptcgError("every card is damaged")
    for card in cards:
        render_card_text(card.abilities, card.category)


def import_store(data, folder):
    _file(store_path().parent, data, store_path().name)
    try:
        _use(imported_cards())
    finally:
        remove_all_imports()


def client_log(data, folder):
    ruleset = optcg.load_ruleset()
    games = list(audit_file(_file(folder, data), ruleset))
    for game in games:
        if stored := replay_of(game, ruleset):
            assert stored.verify(ruleset) is None
    verdicts = [game.verdict for game in games]
    msgspec.json.encode(verdicts)
    if all(verdict.status == "unreadable" for verdict in verdicts):
        raise OptcgError(verdicts[0].reason)


def replay(data, folder):
    stored, ruleset = optcg.load_replay(_file(folder, data)), optcg.load_ruleset()
    narrate(stored, io.StringIO(), len(data) % 2 == 0, (None, 0, 1)[len(data) % 3], str)
    with suppress(OptcgError):
        write_replay_html(stored, folder / "replay.html", ruleset=ruleset)
    if stored.verify(ruleset) is None:
        _play_on(stored.position(ruleset), 10)


def saved_game(data, folder):
    with warnings.catch_warnings(action="ignore", category=optcg.SavedGameWarning):
        game = optcg.load_game(_file(folder, data), log=True)
        _play_on(game, 15)
    game.events(0)


def regulations(data, folder):
    path = _file(folder, data)
    for format in "casual", "extra", "standard":
        optcg.validate("ST01", format, DATE, regulations=path)


def field(data, folder):
    path = _file(folder, data)
    optcg.load_field(path).save(folder / "field.json")
    optcg.gauntlet("ST01", path, 2, agents="random", jobs=1)


def soak_fault(data, folder):
    rerun(load_reproduction(_file(folder, data)), optcg.load_ruleset())


def run_folder(data, folder):
    with suppress(ValueError, RecursionError):  # mend the checksum, or no mutation would get past it
        checksum = fingerprint(msgspec.json.decode(data, type=StoredRun).tasks)
        data = json.dumps({**json.loads(data), "checksum": checksum}).encode()
    out = _file(folder, data, "run/run.json").parent
    optcg.matrix(["ST01", "ST02"], 2, agents="random", jobs=1, out=out)


def model(data, folder):
    with suppress(ValueError, RecursionError):  # mend the checksum, or no mutation would get past it
        stored = msgspec.json.decode(data, type=StoredModel)
        data = msgspec.json.encode(msgspec.structs.replace(stored, sha256=stored.model.digest()))
    optcg.suggest(optcg.new_game("ST01", "ST02", seed=1), f"learned:{_file(folder, data)}")


class Target(NamedTuple):
    run: Callable  # takes the input, and a scratch folder
    seeds: Callable  # takes a scratch folder, and a size from 1 up


TARGETS = {
    "card_text": Target(card_text, fuzz_seeds.card_texts),
    "deck_list": Target(deck_list, fuzz_seeds.deck_lists),
    "card_file": Target(card_file, fuzz_seeds.card_files),
    "import_store": Target(import_store, fuzz_seeds.import_stores),
    "client_log": Target(client_log, fuzz_seeds.client_logs),
    "replay": Target(replay, fuzz_seeds.replays),
    "saved_game": Target(saved_game, fuzz_seeds.saved_games),
    "regulations": Target(regulations, fuzz_seeds.regulations),
    "field": Target(field, fuzz_seeds.fields),
    "soak_fault": Target(soak_fault, fuzz_seeds.soak_faults),
    "run_folder": Target(run_folder, fuzz_seeds.runs),
    "model": Target(model, fuzz_seeds.models),
}
