"""Texts that no card has yet: each means what a player would take it to mean, or it does not parse."""

import pytest

from optcg.effects import atoms as a
from optcg.effects.grammar import ParseError, parse_text
from optcg.effects.render import render_card_text

FOE = "up to 7 of your opponent's Characters"
ONE_FOE = "1 of your opponent's Characters"
TURN = "during this turn"
GAINS = f"gains +7000 power {TURN}"
DISCARD = "trash 1 card from your hand"
LOOK = "Look at 7 cards from the top of your deck"


def read(text):
    return parse_text(text if text.startswith(("[", "When", "At the end of a")) else f"[On Block] {text}")


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        # Back-references.
        (
            f"You may {DISCARD}: If this card is rested, set it as active.",
            f"You may {DISCARD}: If this card is rested, set this card as active.",
        ),
        (
            f"You may {DISCARD}: If your Leader is [Ann], it {GAINS}.",
            f"You may {DISCARD}: If your Leader is [Ann], your Leader {GAINS}.",
        ),
        (f"[Trigger] Play this card. Then, it {GAINS}.", f"[Trigger] Play this card. Then, this card {GAINS}."),
        (
            f"{LOOK}; reveal 1 Stage and add it to your hand. If the revealed card has a cost of 7, draw 7 cards.",
            f"{LOOK}; reveal 1 Stage and add it to your hand. If that card has a cost of 7, draw 7 cards.",
        ),
        (
            "At the end of a battle in which this card battles your opponent's Character, K.O. that Character.",
            "At the end of a battle in which this card battles your opponent's Character, "
            "K.O. the opponent's Character you battled with.",
        ),
        (
            f"Play 1 Character from your trash. The Character played by this effect {GAINS}.",
            f"Play 1 Character from your trash. That card {GAINS}.",
        ),
        (
            "Trash this card or return it to the owner's hand.",
            "Choose one:\n• Trash this card.\n• Return this card to the owner's hand.",
        ),
        (
            f"Select {ONE_FOE}. Trash this card or K.O. that Character.",
            f"Select {ONE_FOE}. Choose one:\n• Trash this card.\n• K.O. that Character.",
        ),
        ("Rest 7 of your other Characters.", "Rest 7 of your Characters other than this card."),
        (
            "[Your Turn] If this card would be K.O.'d, you may rest it instead.",
            "[Your Turn] If this card would be K.O.'d, you may rest that card instead.",
        ),
        # Who acts.
        (
            "Your opponent draws 7 cards, then trashes 7 cards from their hand.",
            "Your opponent draws 7 cards. Your opponent trashes 7 cards from their hand.",
        ),
        (
            "Your opponent trashes 7 cards from their hand, and draws 7 cards.",
            "Your opponent trashes 7 cards from their hand. Your opponent draws 7 cards.",
        ),
        ("Your opponent draws 7 cards and you draw 6 cards.", "Your opponent draws 7 cards. Draw 6 cards."),
        ("Your opponent trashes 7 random cards from their hand.", "Trash 7 random cards from your opponent's hand."),
        # Parts that compose.
        (
            "K.O. 1 Character with a cost of 7 or 7000 power.",
            "K.O. 1 Character with a cost of 7 or 1 Character with 7000 power.",
        ),
        (
            "Set up to 7 of your {Cook} type Characters or DON!! cards as active.",
            "Set up to 7 of your DON!! cards or {Cook} type Characters as active.",
        ),
        (f"Rest {FOE} with [Blocker].", "Rest up to 7 of your opponent's [Blocker] Characters."),
        (
            f"Rest {FOE} with a cost of 7 or 7000 power or less.",
            f"Rest {FOE} with a cost of 7 or with 7000 power or less.",
        ),
        (
            f"{FOE} cannot attack or activate [Blocker] {TURN}.",
            f"{FOE} cannot attack and cannot activate [Blocker] {TURN}.",
        ),
        (
            f"This card cannot be K.O.'d in battle or by effects {TURN}.",
            f"This card cannot be K.O.'d in battle and cannot be K.O.'d by effects {TURN}.",
        ),
        (
            f"This card gains +7000 power and you cannot play Stages {TURN}.",
            f"This card {GAINS}. You cannot play Stages {TURN}.",
        ),
        (
            "If you have a Stage, you have 7 Life cards, and this card is rested, draw 7 cards.",
            "If you have a Stage and you have 7 Life cards and this card is rested, draw 7 cards.",
        ),
        ("If there are 7 cards in your trash, draw 7 cards.", "If you have 7 cards in your trash, draw 7 cards."),
        ("If you do not have a Stage, draw 7 cards.", "If you have no Stages, draw 7 cards."),
        ("Draw 7 cards for every 6 of your Stages.", "Draw 7 cards for every 6 Stages on your field."),
        ("Draw 1 card for each of your Stages.", "Draw cards equal to the number of your Stages."),
        (
            "Rest 1 of your [Ann] Characters or 1 of your {Navy} type Characters, with 7000 power.",
            "Rest 1 of your [Ann] Characters with 7000 power or 1 of your {Navy} type Characters with 7000 power.",
        ),
        (
            "Give 1 rested DON!! card to each of your Characters.",
            "Give all of your Characters 1 rested DON!! card each.",
        ),
        (
            "When your opponent attacks, change the target of that attack to this card or to one of your Leaders.",
            "When your opponent attacks, change the attack target to this card or 1 of your Leaders.",
        ),
        (
            f"If you have a Stage, your opponent cannot activate [Blocker] whenever this card attacks {TURN}.",
            f"If you have a Stage, this card gains [Unblockable] {TURN}.",
        ),
    ],
)
def test_a_new_wording_means_the_same_as_the_plain_one(text, plainly):
    assert read(text) == read(plainly)
    assert parse_text(render_card_text(read(text))) == read(text)


SEVEN = a.Draw(7)
THEIR_STAGE = a.Cards("opponent", ("stage",), count=1, chooser="opponent")
LEADER = a.Cards("self", ("leader",))
HAND = a.Count(a.Cards("self", ("hand",)))
LIFE = a.Count(a.Cards("self", ("life",)))


@pytest.mark.parametrize(
    ("text", "actions"),
    [
        ("At the end of this turn, draw 7 cards and draw 6 cards.", [a.Later("end_of_turn", (SEVEN, a.Draw(6)))]),
        (
            "Your opponent may rest 1 of their Stages and draw 7 cards. If they do, draw 7 cards.",
            [a.May((a.Rest(THEIR_STAGE), a.Draw(7, "opponent")), "opponent"), a.If(a.Did(), (SEVEN,))],
        ),
        (
            "You may draw 6 cards. If you do not, draw 7 cards.",
            [a.May((a.Draw(6),)), a.If(a.Not(a.Did()), (SEVEN,))],
        ),
        ("Rest 7 of your DON!! cards or draw 7 cards.", [a.ChooseOne(((a.RestDon(7),), (SEVEN,)))]),
        (
            "If your Leader is red or green, draw 7 cards.",
            [a.If(a.Matches(LEADER, (a.HasColor(("red", "green")),)), (SEVEN,))],
        ),
        (
            "If the number of cards in your hand is equal to or more than the number of your Life cards, draw 7 cards.",
            [a.If(a.Compare(HAND, ">=", LIFE), (SEVEN,))],
        ),
        (
            "Rest all Stages on your field with a cost equal to or less than the number of cards in your hand.",
            [a.Rest(a.Cards("self", ("stage",), (a.StatIs("cost", "<=", HAND),)))],
        ),
        (
            f"You may draw 7 cards. If you do not, your Leader cannot attack {TURN}.",
            [a.May((SEVEN,)), a.If(a.Not(a.Did()), (a.Apply(LEADER, (a.CannotAttack(),), "turn"),))],
        ),
        (f"Your opponent cannot attack {TURN}.", [a.Impose("opponent", a.NoAttacking(), "turn")]),
    ],
)
def test_a_new_wording_gives_these_atoms(text, actions):
    assert read(text)[0].actions == tuple(actions)
    assert parse_text(render_card_text(read(text))) == read(text)


def test_a_second_would_be_keeps_the_cause_from_the_first_event():
    text = "If this card would be K.O.'d or would be rested by your opponent's effect, draw 7 cards instead."
    (instead,) = parse_text(text)[0].markers
    assert [event.cause for event in instead.events] == [None, a.Cause("effect", "opponent")]
    assert render_card_text(parse_text(text)) == text


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        # The words mean other cards than the last pick.
        (f"Select {ONE_FOE}. Then, {DISCARD}. Then, K.O. the selected Character.", "picked last"),
        (f"Rest {ONE_FOE}. You may {DISCARD}. If you do, that card {GAINS}.", "picked last"),
        (f"Rest {ONE_FOE}. Your Leader {GAINS}. Then, K.O. that Character.", "picked last"),
        (f"You may {DISCARD}: Draw 1 card and reveal it.", "picked last"),
        (f"You may {DISCARD}: If your opponent has a Stage, K.O. it.", "picked last"),
        (f"Choose one:\n• Rest {ONE_FOE}.\n• Draw 7 cards.\nThen, K.O. that Character.", "picked last"),
        ("When this card is K.O.'d in battle by your opponent's Character, K.O. that Character.", "picked last"),
        (f"[Your Turn] If your Stage would be K.O.'d, you may {DISCARD} and rest that card instead.", "picked last"),
        (f"Rest {ONE_FOE}. Then, {DISCARD}. If that Character is red, draw 7 cards.", "picked last"),
        ("When your Character attacks your opponent's Character, rest that Character.", "picked last"),
        (f"Rest {ONE_FOE}. Set this card as active and it {GAINS}.", "could mean two cards"),
        (f"K.O. {ONE_FOE}. Then, that card {GAINS}.", "earlier cards"),
        (f"Choose one:\n• Rest {ONE_FOE}.\n• K.O. it.", "earlier cards"),
        ("When a card is trashed from your hand by an effect, play that card.", "earlier cards"),
        ("Trash 7 cards from the top of your deck. If the trashed card is red, draw 7 cards.", "one card"),
        (f"{LOOK}; trash 1 Character. Then, trash the rest.", "among the cards looked at"),
        (f"At the end of this turn, play 1 Character from your hand. That Character {GAINS}.", "picked last"),
        (f"You may rest 1 of your Characters: K.O. {ONE_FOE} if it is rested.", "which card it is about"),
        ("When this card battles and K.O.'s your opponent's Character, set it as active.", "could mean two cards"),
        ("When this card's attack deals damage to your opponent's Life, trash that card.", "earlier cards"),
        (f"Rest {ONE_FOE}. Then, K.O. 1 of your opponent's other Characters.", "other than this card"),
        (f"{LOOK} and trash up to 1 Character card.", "whose cards they are"),
        ("Reveal 7 cards from the top of your deck. Draw 1 card for each Character card.", "whose cards they are"),
        # They count other cards than the last that moved.
        (f"{DISCARD}. Draw 7 cards. This card {GAINS} for every card trashed.", "trashed just before"),
        (f"Trash 7 cards from the top of your deck. This card {GAINS} for every Event trashed.", "covers all"),
        (f"{DISCARD} and trash 7 cards from the top of your deck. Draw 1 card for every card trashed.", "one lot"),
        # They ask about another action than the last.
        ("Your opponent may draw 7 cards. If you do, draw 7 cards.", "action of that player"),
        (f"You may {DISCARD}. If you do, draw 7 cards. If you do not, draw 6 cards.", "a 'may' just before"),
        (f"You may {DISCARD} at the end of this turn. If you do, draw 7 cards.", "action of that player"),
        # They can be read in two ways.
        ("If your Leader is [Ann], draw 7 cards. If your Leader is [Bob], draw 6 cards.", "'Then,'"),
        (
            "[Your Turn] If you have [Ann], this card gains +7 cost, and if you have [Bob], it gains +6 cost.",
            "one 'if'",
        ),
        (f"K.O. {ONE_FOE} and this card and your Leader gain +7000 power {TURN}.", "two lists"),
        ("Rest 1 of your opponent's active red Characters or blue Stages.", "each alternative"),
        ("Play 1 [Ann] and 1 [Bob] with a cost of 7 from your hand.", "after each name"),
        ("If you have 7 or more Events and Stages in your trash, draw 7 cards.", "of each or of all"),
        ("If you have 7 or more cards in your hand or trash, draw 7 cards.", "in each or in all"),
        ("If you have a Character and a Stage in your trash, draw 7 cards.", "an area after each"),
        ("If your [Ann] is rested, draw 7 cards.", "how many"),
        ("Draw 7 cards at the end of this turn if you have a Stage.", "when it is asked"),
        ("Your opponent draws 7 cards or draw 6 cards.", "the same player"),
        (f"K.O. {FOE} with a cost equal to or less than the number of your Stages with a [Trigger].", "cannot read"),
        ("Your opponent trashes 1 Stage.", "your opponent can choose"),
        (f"Rest {FOE} and their DON!! cards.", "could cover both"),
        ("Rest up to a total of 7 of your Characters and your Leader.", "could cover both"),
        ("K.O. up to 7 Stages and up to 7 Characters with a total cost of 7 or less.", "a limit on all of them"),
        ("Return this card and up to 1 Character to the owner's hand.", "whose cards the later ones are"),
        (f"K.O. {FOE} without a Counter and a [Trigger].", "cannot read"),
        (f"You may {DISCARD} and this card {GAINS}.", "where the 'may' ends"),
        ("When this card is K.O.'d or rested by your opponent's effect, draw 7 cards.", "a cause after each"),
        ("If you and your opponent have a total of 7 cards in your trash, draw 7 cards.", "cards of one player"),
        ("[On Play]/[DON!! x1] [When Attacking] Draw 7 cards.", "cannot read"),
        ("Trash 7 cards from your deck.", "the top of"),
        # They could never work.
        (f"Rest {FOE} or Stages with 7000 power or less.", "can fit"),
        ("K.O. this card or 1 card from your hand.", "Characters or Stages"),
        ("Trash 1 Event from your opponent's deck.", "can see"),
        ("When you play an Event, draw 7 cards.", "activate an Event"),
        ("[Activate: Main] This card gains +7000 power during this battle.", "during a battle"),
        ("[Your Turn] If this card battles a Leader, this card gains +7 cost during this battle.", "during a battle"),
        ("[Your Turn] Your Leader gains +7000 power. It gains [Banish].", "named again"),
        (f"This card cannot be K.O.'d {TURN} unless you have a Stage.", "asked only once"),
        (f"[Activate: Main] You may {DISCARD}: Add this card from your trash to your hand.", "where the text needs it"),
        ("[Activate: Main] You may trash this card in your hand: Draw 7 cards.", "from the hand"),
        (f"[On K.O.] This card {GAINS}.", "where the text needs it"),
        ("Activate this card's [On Block] effect.", "another effect"),
        ("Return your Leader to the owner's hand.", "can leave their area"),
        ("Trash 7 of your cards.", "can leave their area"),
        ("Trash 1 Event from your opponent's hand.", "can see"),
        ("Play 1 Event from your hand.", "Characters or Stages"),
        ("Play 1 Stage from your opponent's trash.", "who plays them"),
        ("[When Attacking] Change the attack target to this card.", "your opponent's attack"),
        (f"Give 1 Stage in your hand −7 cost {TURN}.", "cards on the field"),
        ("[Your Turn] This card in your hand gains [Rush].", "cards on the field"),
        ("[Your Turn] Set the power of all of your Characters to 0.", "set to 0"),
        ("[Trigger] [Once Per Turn] Draw 7 cards.", "a card on the field"),
        (f"{FOE} cannot attack {TURN} unless you have a Stage.", "asked only once"),
        (f"This card's base power becomes the same as your Characters {TURN}.", "one card"),
        ("When your opponent's Character attacks your opponent's Leader, draw 7 cards.", "two players"),
        ("Trash cards from your hand until you have 7 Life cards.", "that are being trashed"),
        ("Trash cards from your deck until you have 7 cards in your deck.", "your hand, or the top"),
        ("Activate the [Main] effect of 7 Events in your trash.", "one card"),
        ("When your opponent attacks, change the target of the attack to one of your Stages.", "Leader or Character"),
        ("Draw 7 cards. Draw 1 card for every card placed at the bottom of your deck.", "placed under your deck"),
    ],
)
def test_a_text_that_would_play_wrongly_is_refused_with_the_reason(text, reason):
    with pytest.raises(ParseError, match=reason):
        read(text)
