"""The grammar against the printed cards. Set OPTCG_WHOLE_POOL=1 to change every word of every card, in minutes."""

import json
import os
import random
import re
from collections import Counter

import pytest

from optcg.effects import atoms as a
from optcg.effects.grammar import (
    parse_card,
    parse_text,
    production_names,
    productions_used,
    split_abilities,
)
from optcg.effects.grammar.splitting import MARKER

DURATIONS = [
    "during this turn",
    "during this battle",
    "until the start of your next turn",
    "until the end of your next turn",
    "until the end of your opponent's next turn",
    "until the end of your opponent's next End Phase",
]
# A pattern, and what each match of it may be changed to.
MUTATIONS = [
    (r"[0-9]+", lambda number: [str(int(number) + 1)]),
    (r"[①-⑨]", lambda digit: [chr(ord(digit) + 1)]),
    (r"[+−](?=[0-9])", lambda sign: ["+" if sign == "−" else "−"]),
    (rf"(?!{MARKER})\[[^\]]+\]", lambda _: ["[Nobody]"]),
    (r"\{[^}]+\}", lambda _: ["{Nothing}"]),
    (r'"[^"]+"', lambda _: ['"Nothing"']),
    (r"<\w+>", lambda attribute: ["<Slash>" if attribute == "<Wisdom>" else "<Wisdom>"]),
    (r"\b(?:red|green|blue|purple|black|yellow)\b", lambda color: ["blue" if color == "red" else "red"]),
    (r"\b[Yy]our opponent's", lambda _: ["your"]),
    (r"\b[Yy]our\b(?! [Oo]pponent)", lambda _: ["your opponent's"]),
    (r"\b(?:less|more)\b", lambda word: ["more" if word == "less" else "less"]),
    (r"\b[Uu]p to ", lambda _: [""]),
    ("|".join(DURATIONS), lambda duration: [other for other in DURATIONS if other != duration][:2]),
]


def mutants(text):
    for pattern, changes in MUTATIONS:
        for match in re.finditer(pattern, text):
            for change in changes(match[0]):
                yield text[: match.start()] + change + text[match.end() :]


def is_read(abilities):
    return not any(isinstance(ability, a.Unparsed) for ability in abilities)


@pytest.fixture(scope="module")
def printed(printed_rows):
    """The abilities' texts of each card that has any."""
    cards = {row["id"]: split_abilities(row["effect"], row["trigger"]) for row in printed_rows}
    return {card_id: [text for _, text in parts] for card_id, parts in cards.items() if parts}


@pytest.fixture(scope="module")
def productions(printed):
    """The productions of each distinct ability: none where it does not parse."""
    return {text: productions_used(text) for text in {text for texts in printed.values() for text in texts}}


@pytest.mark.slow
def test_the_grammar_alone_reads_96_percent_of_cards_with_text(printed, productions):
    read = [card_id for card_id, texts in printed.items() if all(productions[text] for text in texts)]
    assert len(read) / len(printed) >= 0.96


@pytest.mark.slow
def test_no_production_exists_for_a_single_card(printed, productions):
    """Those named "published" are the published grammar's spellings, which printed cards need not use."""
    uses = Counter(name for texts in printed.values() for name in set().union(*(productions[text] for text in texts)))
    assert [name for name in production_names() if uses[name] < 2 and "published" not in name] == []


def test_the_first_four_starter_decks_need_no_handler(printed):
    texts = [text for card_id, texts in printed.items() if re.match("ST0[1-4]", card_id) for text in texts]
    assert texts
    assert [text for text in texts if not is_read(parse_card(text))] == []


def test_no_word_is_dropped(printed):
    texts = sorted({text for texts in printed.values() for text in texts})
    if not os.environ.get("OPTCG_WHOLE_POOL"):
        texts = random.Random(1).sample(texts, 50)
    originals = {text: abilities for text in texts if is_read(abilities := parse_card(text))}
    assert len(originals) > len(texts) / 2
    assert [
        mutant for text, atoms in originals.items() for mutant in mutants(text) if parse_card(mutant) == atoms
    ] == []


def test_every_example_of_the_published_grammar_parses(reference):
    published = json.loads((reference / "cards/effect-grammar-v1.json").read_text(encoding="utf-8"))
    texts = [marker["example_text"] for marker in published["structural_markers"]]
    texts += [example["card_text"] for example in published["effect_atom_examples"]]
    texts += [f"[{marker['keyword']}]" for marker in published["keyword_markers"]]
    phrases = [re.sub(r"\b[NX]\b", "2", entry["phrase"]) for entry in published["targeting_language"]]
    texts += [f"[On Play] Rest {phrase}." for phrase in phrases]
    assert [len(parse_text(text)) for text in texts] == [1] * (14 + 2 + 4 + 7)
