"""Whole abilities and cards: markers, costs, events, ids, errors and limits."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from optcg.effects import atoms as a
from optcg.effects.errors import OptcgError
from optcg.effects.grammar import (
    ParseError,
    parse_actions,
    parse_card,
    parse_text,
    production_names,
    productions_used,
    split_abilities,
)

DRAW = (a.Draw(7),)
THIS = (a.IsThis(),)
CHARACTER = (a.IsCategory(("character",)),)
RESTED = a.Matches(a.This(), (a.InState("rested"),))
MAIN = a.Timing("activate_main")


def only(text):
    (ability,) = parse_text(text)
    return ability


def test_markers_and_costs_keep_their_printed_order():
    text = "[DON!! x4] [On Block]/[On K.O.] [Once Per Turn] ⑥ DON!! −7, You may trash this card: Draw 7 cards."
    markers = a.DonGiven(4), a.Timing("on_block"), a.Timing("on_ko"), a.OncePerTurn()
    assert only(text) == a.Ability("1", markers, (a.RestDon(6), a.ReturnDon(7), a.Trash(a.This())), DRAW)


def test_an_if_before_the_colon_is_a_requirement_and_after_it_a_condition():
    before = only("[Activate: Main] If this card is rested, you may trash this card: Draw 7 cards.")
    after = only("[Activate: Main] You may trash this card: If this card is rested, draw 7 cards.")
    assert (before.markers, before.actions) == ((MAIN, a.Requires(RESTED)), DRAW)
    assert (after.markers, after.actions) == ((MAIN,), (a.If(RESTED, DRAW),))


def test_a_cost_on_a_described_leader_needs_one_such_leader():
    (cost,) = only("[On Block] You may rest your red Leader: Draw 7 cards.").costs
    assert cost == a.Rest(a.Cards("self", ("leader",), (a.HasColor(("red",)),), count=1))


@pytest.mark.parametrize(
    ("words", "events"),
    [
        ("When this Stage is K.O.'d", [a.Event("knocked_out", subject=THIS)]),
        ("When one of your opponent's Characters becomes rested", [a.Event("rested", "opponent", CHARACTER)]),
        (
            "If a Character is K.O.'d by your effect",
            [a.Event("knocked_out", "any", CHARACTER, cause=a.Cause("effect", "self"))],
        ),
        ("When you activate [Blocker] or an Event", [a.Event("blocks", "self"), a.Event("event_activated", "self")]),
        ("When your opponent plays a Character from their hand", [a.Event("played_from_hand", "opponent", CHARACTER)]),
        ("When this Leader battles a Character", [a.Event("battles", subject=THIS, other=CHARACTER)]),
        ("If this Leader battles a Character", [a.Event("battle_ended", subject=THIS, other=CHARACTER)]),
        (
            "When 4 or more DON!! cards on your field are returned to your DON!! deck",
            [a.Event("don_returned", "self", at_least=4)],
        ),
    ],
)
def test_timings_in_words(words, events):
    assert only(f"{words}, draw 7 cards.") == a.Ability("1", (a.When(tuple(events)),), (), DRAW)


def test_a_cost_may_stand_before_its_when():
    ability = only("You may trash this card: When your opponent attacks, draw 7 cards.")
    assert ability == a.Ability("1", (a.When((a.Event("attacks", "opponent"),)),), (a.Trash(a.This()),), DRAW)


def test_replacement_effects_are_optional_only_with_may():
    instead = a.Instead(
        (a.Event("knocked_out", subject=THIS, cause=a.Cause("battle")), a.Event("rested", subject=THIS))
    )
    opening = "If this card is rested and this card would be K.O.'d in battle or rested,"
    assert only(f"{opening} draw 7 cards instead.") == a.Ability("1", (a.Requires(RESTED), instead), (), DRAW)
    assert only(f"{opening} you may draw 7 cards instead.").actions == (a.May(DRAW),)


def test_the_sentences_of_a_permanent_effect_hold_each_on_its_own():
    ability = only("[Your Turn] If this card is rested, this card gains +5 cost. This card cannot attack.")
    assert ability.kind == "permanent"
    assert ability.actions == (a.If(RESTED, (a.Apply(a.This(), (a.Cost(5),)),)), a.Apply(a.This(), (a.CannotAttack(),)))


def test_text_about_this_card_in_hand_names_the_hand():
    in_hand = a.Cards("self", ("hand",), THIS)
    assert only("Give this card in your hand −7 cost.").actions == (a.Apply(in_hand, (a.Cost(-7),)),)


def test_statements_under_the_rules():
    ability = only("Also treat this card's name as [Ann] and [Bo] according to the rules.")
    assert ability == a.Ability("1", actions=(a.AlsoNamed(("Ann", "Bo")),))


@pytest.mark.parametrize(
    ("text", "costs", "actions"),
    [
        ("[DON!! -6] Draw 7 cards.", (a.ReturnDon(6),), DRAW),
        ("[Activate: Main] You may rest 6 of your DON!!: draw 7 cards.", (a.RestDon(6),), DRAW),
        (
            '[Rest] Search your deck for 2 Events with type "Cook".',
            (a.Rest(a.This()),),
            (
                a.ToHand(a.Cards("self", ("deck",), (a.IsCategory(("event",)), a.HasType(("Cook",), True)), 2), True),
                a.Shuffle(),
            ),
        ),
        (
            "[Activate: Main] If you have less than 2 Stages in play, K.O. 1 random Character with cost 9 or less.",
            (),
            (
                a.If(
                    a.Compare(a.Count(a.Cards("self", ("stage",))), "<", 2),
                    (a.KO(a.Cards("any", ("characters",), (a.StatIs("cost", "<=", 9),), 1, chooser="random")),),
                ),
            ),
        ),
    ],
)
def test_the_published_grammars_spellings(text, costs, actions):
    assert only(text) == a.Ability("1", (MAIN,), costs, actions)


@pytest.mark.parametrize("gap", ["\n", " ", "<br>"])
def test_abilities_are_found_with_or_without_line_breaks(gap):
    texts = [
        "[Banish]",
        "[Your Turn] This card gains [Rush].",
        "[On K.O.] K.O. all [Blocker] Characters.",
        "When you attack, draw 7 cards.",
        "[Trigger] Play up to 1 card with a [Trigger] from your trash.",
    ]
    assert split_abilities(gap.join(texts)) == tuple(zip(["1", "2", "3", "4", "trigger"], texts, strict=True))


def test_an_unreadable_ability_keeps_its_id_and_spoils_no_other():
    first, second, trigger = parse_card("[On Block] Draw 7 swords.\n[Banish]", "Draw 7 cards.")
    assert first == a.Unparsed("1", len("[On Block] Draw 7 "), "swords", ("'card'",), ("on_block",))
    assert second == a.Ability("2", (a.KeywordMarker("banish"),))
    assert trigger == a.Ability("trigger", (a.Timing("trigger"),), (), DRAW)


def test_an_error_points_at_the_word_and_says_what_could_stand_there():
    with pytest.raises(OptcgError) as caught:
        parse_text("[On Block] This card gains +1 cost during this week.")
    message = "cannot read 'week' after 'gains +1 cost during this' (column 48): expected 'battle', 'turn'"
    assert str(caught.value) == str(pickle.loads(pickle.dumps(caught.value))) == message


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Draw 7 cards.", "a timing"),
        ("Up to 1 of your Characters gains +1 cost.", "a timing"),
        ("You may rest this card: This card gains +1 cost.", "a timing"),
        ("[On Block] This card gains +1 cost.", "a duration"),
        ("[On Block] K.O. it.", "earlier cards"),
        ("[On Block] If you do, draw 7 cards.", "an earlier action"),
        ("[On Block] Rest 1 Stage. If the trashed card is red card, draw 7 cards.", "cards that were trashed"),
        ("[On Block] Draw 7 cards", "the end of the text"),
        ("[On Blok] Draw 7 cards.", "a marker"),
    ],
)
def test_an_ability_that_does_not_hold_together_says_why(text, expected):
    with pytest.raises(ParseError, match=expected):
        parse_text(text)


@pytest.mark.parametrize("parse", [parse_card, parse_text, parse_actions, split_abilities])
def test_overlong_text_is_refused(parse):
    with pytest.raises(ParseError, match="at most 2,000 characters"):
        parse("[On Block] Draw 7 cards. " * 81)


def test_absurd_nesting_is_refused():
    with pytest.raises(ParseError, match="nested"):
        parse_text("[On Block] " + "If you have [Ann], draw 7 cards. " * 50)


WORDS = """[On_Play] [Trigger] [Blocker] [Ann] {Cook} type If When you your opponent's may have draw K.O. rest give
play up_to_1 of 2 0 ① DON!!_−1 +1000 power card Characters Leader this it them and or with a_cost_of_3 gains from
hand to during_this_turn instead would_be K.O.'d choose_one: • . , : ; ( [ " <br> İ ſ"""


@settings(max_examples=150)
@given(
    st.text(max_size=40) | st.lists(st.sampled_from(WORDS.split())).map(lambda words: " ".join(words).replace("_", " "))
)
def test_any_text_gives_abilities_or_placeholders(text):
    assert [ability.id for ability in parse_card(text)] == [ability_id for ability_id, _ in split_abilities(text)]


def test_only_the_productions_of_the_final_reading_are_counted():
    used = productions_used("[On Block] Rest 2 Stages.\n[On K.O.] Draw 7 cards at dawn.")
    assert {"rest", "timing: [On Block]", "category: Stage/Stages"} <= used <= set(production_names())
    assert not used & {"draw", "costs", "cost in words"}
