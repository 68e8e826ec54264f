"""Valid inputs of each format, made by our own writers."""

import json
import random
import runpy
from importlib.resources import files
from pathlib import Path

import msgspec

import optcg
from optcg.cards.bundled import bundled_deck, field_names
from optcg.cards.card import PrintedCard
from optcg.cards.decklist.writers import FORMS, write_deck
from optcg.cards.generate import printed_text
from optcg.cards.importers import make_card
from optcg.cards.imports import ImportedCard, ImportStore
from optcg.cards.pool import Pool
from optcg.simulations.agents.learned.model import Model, StoredModel, Training, Widths, shapes_of

TESTS = Path(__file__).parent.parent
OWN_TEXTS = (
    "[On Play] Draw 2 cards and trash 1 card from your hand.",
    "[Activate: Main] [Once Per Turn] Up to 1 of your Leader or Character cards gains +3000 power during this turn.",
    "[When Attacking] Give up to 2 of your opponent's Characters −3 cost during this turn.",
    "[DON!! x1] This Character gains +4000 power.",
)
TYPED_LISTS = (
    "Name: vs OP01-060\nLeader: Monkey.D.Luffy [ST01]\nCharacters (8)\n4 Usopp [ST01] (spare)\nKaroo ST01-003 x4",
    "# mine\n1) ST01-001\nST01-002 ４枚, beats OP01-060\ntwo ST01-003_p1 // cut\n10 DON!!\n~~2xST01-004~~\nTotal: 7",
    'Card Number;Name;Qty;Cost;Section\nST01-001;Luffy;1;;leader\nST01-002;"Usopp";4,0;2;main\n;Total;5;;',
    '{"deck": {"name": "", "boss": "ST01-001", "cards": [{"card": {"id": "ST01-002"}, "qty": 4}, ["ST01-003", 2]]}}',
    '{"leader": {"id": "ST01-001"}, "characters": {"ST01-002": {"count": "4x"}}, "events": ["2xST01-014"], "side": []}',
)


def _printed(count):
    """Shipped cards under new numbers, in the renderer's words."""
    pool = Pool()
    cards = [pool[number] for number in random.Random(0).sample(sorted(pool), 2 * count)]
    for place, card in enumerate([card for card in cards if card.abilities and not card.unparsed][:count], 1):
        text, trigger = printed_text(card.abilities, card.category)
        stats = (card.cost, card.power, card.counter, card.life, card.attributes, card.types)
        yield PrintedCard(f"ZZ01-{place:03}", card.name, card.category, card.colors, *stats, text=text, trigger=trigger)


def _field_pairs(count):
    names = field_names()
    return [
        (bundled_deck(names[2 * n % len(names)]), bundled_deck(names[(2 * n + 1) % len(names)])) for n in range(count)
    ]


def _own_cards():
    """A ruleset and a deck with cards that a file has to carry."""
    cards = [
        make_card(f"ZZ02-{place:03}", "Deckhand", "character", "red", text=text, cost=1, power=3000, counter=1000)
        for place, text in enumerate(OWN_TEXTS, 1)
    ]
    return optcg.load_ruleset(cards=cards), optcg.Deck("ST01-001", {card.id: 8 for card in cards})


def card_texts(folder, size):
    return [f"{card.text}\n{card.trigger}".strip().encode() for card in _printed(12 * size)]


def deck_lists(folder, size):
    return [*(write_deck(bundled_deck("ST01"), form, Pool()).encode() for form in FORMS), *map(str.encode, TYPED_LISTS)]


def card_files(folder, size):
    seeds = []
    for card in _printed(size):
        colors, types, attributes = ("/".join(each).title() for each in (card.colors, card.types, card.attributes))
        stats = {"cost": card.life or card.cost, "power": card.power, "counter": card.counter}
        shared = {"id": card.id, "name": card.name, "trigger": card.trigger, **stats}
        rows = [
            {**shared, "category": card.category, "colors": card.colors, "types": card.types, "effect": card.text},
            {**shared, "code": card.id, "type": card.category, "color": colors, "family": types, "ability": card.text}
            | {"attribute": {"name": attributes}},
            {"card_number": card.id, "card_name": card.name, "card_type": card.category, "colors": card.colors}
            | {**stats, "life": card.life, "types": card.types, "attributes": card.attributes, "effects": card.text},
            {"card_set_id": card.id, "card_name": card.name, "card_type": card.category, "card_color": colors}
            | {"card_cost": card.cost, "card_power": card.power, "counter_amount": card.counter, "life": card.life}
            | {"sub_types": types, "attribute": attributes, "card_text": card.text},
        ]
        seeds += [json.dumps([row]).encode() for row in rows]
        by_hand = {**shared, "cost": card.cost, "life": card.life, "category": card.category, "color": colors}
        by_hand["text"] = card.text.replace("\n", "\n  ")
        seeds.append("".join(f"{key}: {value}\n" for key, value in by_hand.items() if value != "").encode())
    return seeds


def import_stores(folder, size):
    stores = [ImportStore(version=1, cards=(ImportedCard(card, "cards.txt", True),)) for card in _printed(3 * size)]
    return [msgspec.json.encode(store) for store in stores]


def client_logs(folder, size):
    client = runpy.run_path(str(TESTS / "simulations" / "audit" / "conftest.py"))
    starters = [(bundled_deck(f"ST0{n}"), bundled_deck(f"ST0{n + 1}")) for n in range(1, min(size, 6) + 1)]
    logs = [client["Spectator"](decks, seed, 4).client.text for seed, decks in enumerate(starters)]
    logs += [(TESTS.parent / "examples" / "logs" / "legal.log").read_text(encoding="utf-8")]
    return [each.encode() for log in logs for each in (log, client["as_client_1_45"](log, refresh_at=1))]


def replays(folder, size):
    ruleset, own = _own_cards()
    seeds = []
    for seed, decks in enumerate([(own, own), *_field_pairs(size // 2)]):
        out = folder / f"replays-{seed}"
        optcg.simulate(*decks, 1, seed=seed, agents="greedy", jobs=1, record=out, ruleset=ruleset, allow_illegal=True)
        replay = optcg.load_replay(next(out.glob("*.json")))
        seeds.append(msgspec.json.encode(msgspec.structs.replace(replay, steps=replay.steps[:20])))
    return seeds


def saved_games(folder, size):
    """For each game, the first position that has each set of fields or moves."""
    ruleset, own = _own_cards()
    seeds = {}
    for seed, decks in enumerate([(own, own), *_field_pairs(size)]):
        game, chance = optcg.new_game(*decks, seed=seed, ruleset=ruleset, allow_illegal=True), random.Random(seed)
        while game.decision:
            text = game.to_json()
            position = json.loads(text)["position"]
            seeds.setdefault((seed, game.decision.kind, *filter(position.get, position)), text.encode())
            game.apply(chance.choice(game.decision.options))
        seeds[seed] = game.to_json().encode()
    return list(seeds.values())


def regulations(folder, size):
    return [(files("optcg.cards") / "data" / "regulations.json").read_bytes()]


def fields(folder, size):
    field = optcg.load_field()
    return [
        msgspec.json.encode(msgspec.structs.replace(field, decks=field.decks[at : at + 2]))
        for at in range(size // 2 + 1)
    ]


def soak_faults(folder, size):
    return [(TESTS / "stored" / "soak-fault.json").read_bytes()]


def runs(folder, size):
    optcg.matrix(["ST01", "ST02"], 2, agents="random", jobs=1, out=folder / "seed-run")
    return [(folder / "seed-run" / "run.json").read_bytes()]


def models(folder, size):
    """As small as a model can be: it knows no fact, and its layers are zeros."""
    widths = Widths(*[64] * len(Widths.__struct_fields__))
    shapes = {name: shape for name, shape in shapes_of(widths, 1).items() if ": " not in name and "roles" not in name}
    model = Model(widths, ("any card",), {name: bytes(2 * rows * columns) for name, (rows, columns) in shapes.items()})
    stored = (StoredModel(sha256=model.digest(), training=each, model=model) for each in (None, Training({}, 1, 0.01)))
    return list(map(msgspec.json.encode, stored))
