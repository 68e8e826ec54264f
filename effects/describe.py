"""Our grammar, described under the keys of the published one. Patterns, examples and tokens all come from the atoms."""

from typing import Any, get_args

from optcg.effects import atoms as a
from optcg.effects.render import render_ability, render_target
from optcg.effects.spellings import DURATIONS, TIMINGS
from optcg.effects.tokens import Token, cost_token, marker_token, tokens_of

_NOTE = (
    "A card's text is a list of abilities. Each is markers, then costs before a colon, then actions, which are built "
    "from selectors, filters, conditions, amounts and durations. An ability parses to its last word or needs a handler."
)
_CATEGORIES = {
    "auto": ("Auto effects", "Start by themselves each time that their event happens."),
    "activated": ("Activate effects", "Used when the player chooses to, in the Main Phase or the Counter Step."),
    "permanent": ("Permanent effects", "Hold for as long as their conditions do. These markers can limit any ability."),
    "replacement": ("Replacement effects", "Make something else happen in place of an event."),
}
_TIMINGS: dict[a.TimingName, str] = {
    "on_play": "Resolves after the card is played.",
    "when_attacking": "Resolves after the card declares an attack.",
    "on_block": "Resolves after the card blocks.",
    "on_ko": "Resolves from the trash after the Character is K.O.'d.",
    "on_opponents_attack": "Resolves when the opponent attacks, after their own attack effects.",
    "end_of_your_turn": "Resolves in its controller's End Phase.",
    "end_of_opponents_turn": "Resolves in the other player's End Phase.",
    "activate_main": "Can be used in its controller's Main Phase, outside a battle.",
    "main": "An Event's effect, used from hand in the Main Phase for the card's cost.",
    "counter": "An Event's effect, used from hand in the Counter Step for the card's cost.",
    "trigger": "Can be used in place of taking the Life card into hand after damage.",
}
_KEYWORDS: dict[a.Keyword, str] = {
    "rush": "Can attack on the turn that it is played.",
    "blocker": "Can rest to become the target of an attack on another card.",
    "double_attack": "Its attack deals 2 damage to a Leader.",
    "banish": "Life cards that its attack takes go to the trash, with no Trigger.",
    "rush_character": "Can attack Characters on the turn that it is played.",
    "unblockable": "Its attacks cannot be blocked.",
}

_DRAW = (a.Draw(1),)
_GROW = (a.Apply(a.This(), (a.Power(1000),)),)
_ON_PLAY, _ACTIVATE = a.Timing("on_play"), a.Timing("activate_main")
_THIS_FALLS = a.Event("knocked_out", subject=(a.IsThis(),))
_OPPONENTS_EVENT = a.When((a.Event("event_activated", "opponent"),))
_SMALL_HAND = a.Requires(a.Compare(a.Count(a.Cards("self", ("hand",))), "<=", 3))
_DISCARD = (a.Trash(a.Cards("self", ("hand",), count=1)),)
_CHEAP_ENEMY = a.Cards("opponent", ("characters",), (a.StatIs("cost", "<=", 2),), 1, up_to=True)

# Each marker that is no timing, and each cost that the published grammar counts as one: its meaning and an example.
_MARKERS: tuple[tuple[Token, str, a.Ability], ...] = (
    (
        marker_token(a.OncePerTurn()),
        "Each card can use the ability once in a turn.",
        a.Ability("1", (_ACTIVATE, a.OncePerTurn()), (), _DRAW),
    ),
    (
        marker_token(a.DuringTurn("self")),
        "Works only in its controller's turn.",
        a.Ability("1", (a.DuringTurn("self"),), (), _GROW),
    ),
    (
        marker_token(a.DuringTurn("opponent")),
        "Works only in the other player's turn.",
        a.Ability("1", (a.DuringTurn("opponent"),), (), _GROW),
    ),
    (
        marker_token(a.DonGiven(2)),
        "Works only while the card has been given at least N DON!! cards.",
        a.Ability("1", (a.DonGiven(2),), (), _GROW),
    ),
    (
        cost_token(a.ReturnDon(2)),
        "A cost: N DON!! cards from anywhere on the player's field go back to the DON!! deck.",
        a.Ability("1", (_ON_PLAY,), (a.ReturnDon(2),), _DRAW),
    ),
    (
        cost_token(a.Rest(a.This())),
        "A cost: the card, which must be active, is rested.",
        a.Ability("1", (_ACTIVATE,), (a.Rest(a.This()),), _DRAW),
    ),
    (
        marker_token(_OPPONENTS_EVENT),
        "Resolves after the event that the words describe.",
        a.Ability("1", (_OPPONENTS_EVENT,), (), _DRAW),
    ),
    (
        marker_token(a.Declinable()),
        "The player may pass the auto effect up.",
        a.Ability("1", (a.Declinable(), _OPPONENTS_EVENT), (), _DRAW),
    ),
    (
        marker_token(_SMALL_HAND),
        "Before a cost: the ability cannot be used unless the condition holds.",
        a.Ability("1", (_ON_PLAY, _SMALL_HAND), _DISCARD, _DRAW),
    ),
    (
        marker_token(a.Instead((_THIS_FALLS,))),
        "The actions happen in place of the event.",
        a.Ability("1", (a.Instead((_THIS_FALLS,)),), (), (a.May(_DISCARD),)),
    ),
)
_TARGETS: tuple[tuple[a.Target, a.Category, str], ...] = (
    (_CHEAP_ENEMY, "character", "The player picks that many matching cards, or fewer, or none."),
    (a.Cards("self", ("characters",), count=1), "character", "The player must pick one of their own, if there is one."),
    (a.Cards("self", ("characters",)), "character", "Every Character of the player. Nothing is picked."),
    (a.Cards("opponent", ("characters",), count=1), "character", "The player must pick an opposing one, if any."),
    (a.Cards("any", ("characters",), count=1, chooser="random"), "character", "The game's seed picks, on either side."),
    (a.This(), "character", "The Character that bears the text."),
    (a.This(), "leader", "The Leader that bears the text."),
    (a.Cards("self", ("leader",)), "character", "The player's Leader."),
    (a.Cards("self", ("trash",), count=2), "character", "Picked from an area off the field."),
    (a.Top("self", "deck", 3), "character", "Taken in order from one end of the deck or of the Life cards."),
    (a.Ref("it"), "character", "The card that the ability last picked."),
    (a.Ref("rest"), "character", "The cards that were looked at and are still where they were."),
)
_EXAMPLES = (
    a.Ability("1", (a.Timing("when_attacking"),), (), (a.KO(_CHEAP_ENEMY),)),
    a.Ability("1", (_ACTIVATE, a.OncePerTurn()), (a.RestDon(2),), (a.Draw(2), *_DISCARD)),
)


def _marker_entry(token: Token, meaning: str, example: a.Ability) -> dict[str, Any]:
    return {
        "pattern": token["pattern"],
        "category": token["category"],
        "meaning": meaning,
        "example_text": render_ability(example, "character"),
        "glossary_term_id": None,
    }


def describe_grammar() -> dict[str, Any]:
    """Everything but the figures, which depend on a pool of cards."""
    markers = [
        _marker_entry(marker_token(a.Timing(name)), _TIMINGS[name], a.Ability("1", (a.Timing(name),), (), _DRAW))
        for name in TIMINGS
        if name != "start_of_game"  # only handlers give that timing
    ]
    markers += [_marker_entry(*row) for row in _MARKERS]
    keywords = [
        {"keyword": token["keyword"], "category": token["category"], "meaning": meaning, "glossary_term_id": None}
        for token, meaning in ((marker_token(a.KeywordMarker(name)), _KEYWORDS[name]) for name in get_args(a.Keyword))
    ]
    return {
        "game": "optcg",
        "grammar_note": _NOTE,
        "effect_categories": [
            {
                "id": category,
                "display_label": label,
                "description": description,
                "common_markers": [marker["pattern"] for marker in markers if marker["category"] == category],
            }
            for category, (label, description) in _CATEGORIES.items()
        ],
        "structural_marker_count": len(markers),
        "structural_markers": markers,
        "keyword_marker_count": len(keywords),
        "keyword_markers": keywords,
        "targeting_language": [
            {"phrase": render_target(target, category), "semantics": meaning} for target, category, meaning in _TARGETS
        ],
        "effect_atom_examples": [
            {"card_text": render_ability(example, "character"), "parsed_tokens": tokens_of([example])}
            for example in _EXAMPLES
        ],
        "verbs": [action.__struct_config__.tag for action in get_args(a.Action) if action is not a.Script],
        "durations": list(DURATIONS.values()),
    }
