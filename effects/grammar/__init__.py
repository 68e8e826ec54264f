"""The grammar: printed card text in, atoms out.

It is a PEG in layers, one file each, and each layer builds only on those before it:

    notation     how productions are written, counted and blamed
    lexicon      numbers, names, types, players, durations
    filters      "red", "with a cost of 3 or less"
    nouns        "your rested Characters", "Events in your trash"
    targets      "up to 2 of ...", "this Leader", "that card", "A or B"
    amounts      "for every ...", "the same as ..."
    conditions   what follows "if"
    events       what follows "when", and causes
    modifiers    continuous effects on cards
    rules        continuous effects on players, and statements "under the rules"
    don, verbs   what can be done
    deeds        who does it, and "or" between two deeds
    sentences    "if", "may", "then" and "choose one"
    abilities    markers, costs and whole abilities

Beside them, `splitting` divides a card into abilities, and `phrases` turns noun phrases into atoms. The layers leave
back-references as printed, in `mentions`, and `coherence` settles them against their `antecedents`. Last, `playable`
refuses what could never work. No production is recursive, so no text can nest without bound. Importing this package is
cheap: pyparsing loads with the first parse.
"""

import hashlib
from pathlib import Path

from optcg.effects.atoms import Ability, Action, Unparsed
from optcg.effects.grammar.errors import ParseError
from optcg.effects.grammar.splitting import MAX_TEXT_LENGTH, check_length, printed_timings, split_abilities
from optcg.effects.normalise import card_lines

__all__ = [
    "GRAMMAR_VERSION",
    "MAX_TEXT_LENGTH",
    "ParseError",
    "parse_actions",
    "parse_card",
    "parse_text",
    "production_names",
    "productions_used",
    "split_abilities",
]

_ALSO_READS = ("analysis.py", "normalise.py", "spellings.py")


def _fingerprint() -> str:
    """Changes with any code that decides how a text is read, so that stored readings are known to be stale."""
    folder = Path(__file__).parent
    sources = [*sorted(folder.glob("*.py")), *(folder.parent / name for name in _ALSO_READS)]
    return hashlib.sha256("".join(path.read_text(encoding="utf-8") for path in sources).encode()).hexdigest()[:12]


GRAMMAR_VERSION = _fingerprint()


def parse_card(effect: str | None, trigger: str | None = "") -> tuple[Ability | Unparsed, ...]:
    """Each ability of a card, read to its last character or else `Unparsed`. Only overlong text raises."""
    from optcg.effects.grammar.abilities import read_ability

    abilities: list[Ability | Unparsed] = []
    for ability_id, text in split_abilities(effect, trigger):
        try:
            abilities.append(read_ability(ability_id, text)[0])
        except ParseError as error:
            abilities.append(Unparsed(ability_id, error.column, error.found, error.expected, printed_timings(text)))
    return tuple(abilities)


def parse_text(text: str) -> tuple[Ability, ...]:
    """The abilities in a text. Raises `ParseError` at the first word that cannot be read."""
    from optcg.effects.grammar.abilities import read_ability

    return tuple(read_ability(ability_id, part)[0] for ability_id, part in split_abilities(text))


def parse_actions(text: str) -> tuple[Action, ...]:
    """Bare clauses with no marker or cost, such as "draw 1 card". The last full stop may be left out."""
    from optcg.effects.grammar.abilities import read_actions

    check_length(text)
    return read_actions("\n".join(card_lines(text)).removesuffix(".") + ".")


def productions_used(effect: str | None, trigger: str | None = "") -> set[str]:
    """The productions that read a card. Abilities that do not parse use none."""
    from optcg.effects.grammar.abilities import read_ability

    used: set[str] = set()
    for ability_id, text in split_abilities(effect, trigger):
        try:
            used |= read_ability(ability_id, text)[1]
        except ParseError:
            continue
    return used


def production_names() -> tuple[str, ...]:
    """Every production, with each alternative wording as "production: wording"."""
    from optcg.effects.grammar import abilities, notation  # noqa: F401  (the top layer defines all the others)

    return tuple(notation.PRODUCTIONS)
