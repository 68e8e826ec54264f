"""What to say of a card number that the pool lacks: it is mistyped, or from a newer set."""

from collections.abc import Mapping
from difflib import get_close_matches

from optcg.cards.card import Card
from optcg.cards.pool import set_of

_MOST_GUESSES = 3
_LEAST_LIKENESS = 0.75


def unknown_card_message(number: str, cards: Mapping[str, Card], *, suggest: bool = True) -> str:
    near = _near_numbers(number, cards) if suggest else []
    guess = f" Did you mean {' or '.join(str(cards[each]) for each in near)}?" if near else ""
    return f"{number} is not a known card.{guess} If it is from a newer set, add that set with `optcg cards import`."


def _near_numbers(number: str, cards: Mapping[str, Card]) -> list[str]:
    set_code, _, serial = number.partition("-")
    # Slips of the hand come first: O for 0 or 0 for O, and dropped zeros.
    series = set_code.replace("0P", "OP").rstrip("0123456789O")
    set_digits = _as_digits(set_code[len(series) :], width=0 if series == "P" else 2)
    meant = f"{series}{set_digits}-{_as_digits(serial, width=3)}"
    if meant in cards:
        return [meant]
    known = list(cards)
    same_set = [each for each in known if set_of(each) == set_code]
    if not same_set and meant == number and any(each.startswith(series) for each in known):
        return []  # A well-formed number of a set that is not here is most likely new.
    same_serial = [each for each in known if each.endswith(f"-{serial}")]
    return get_close_matches(number, same_set or same_serial, _MOST_GUESSES, _LEAST_LIKENESS)


def _as_digits(text: str, width: int) -> str:
    return text.replace("O", "0").zfill(width)
