"""Back-references: which earlier cards "it", "that Character" and "the rest" mean, and whether atoms can say so.

`Ref("it")` is always the last pick, while a reader takes the last cards that fit the words. Where the two differ, the
text is refused, since the engine would act on the wrong card.
"""

import copy
from dataclasses import replace
from typing import Any, Literal, cast

import msgspec

from optcg.effects.analysis import COUNTED, MOVES, OFF_THE_FIELD, Node, categories_in, target_of
from optcg.effects.atoms import (
    Action,
    AddDon,
    Affected,
    Atom,
    Both,
    Cards,
    ChooseCost,
    ChooseOne,
    ChosenCost,
    Compare,
    Count,
    Did,
    Draw,
    Either,
    If,
    Instead,
    IsThis,
    Later,
    Look,
    Matches,
    May,
    Not,
    Play,
    Player,
    Ref,
    ReturnDon,
    Reveal,
    Select,
    This,
    Timing,
    ToDeck,
    ToHand,
    Top,
    Trash,
    When,
)
from optcg.effects.grammar.antecedents import (
    Antecedent,
    acted_on,
    changes_by,
    introduced_by,
    of_event,
    place_needed,
)
from optcg.effects.grammar.errors import SAME_OWNER, Refusal, require
from optcg.effects.grammar.mentions import ImpliedThis, Mention, Outcome, Tally, ThisInTrash

_PARTICIPLES: dict[str, tuple[type[Atom], ...]] = {
    "selected": (Atom,),  # whatever an effect picks
    "trashed": (Trash,),
    "returned": (ToHand, ToDeck, ReturnDon),
    "returned to your deck": (ToDeck,),
    "placed under your deck": (ToDeck,),
    "played": (Play,),
}


class Context:
    """Follows an ability in order, and replaces each printed reference that holds true with a plain atom."""

    def __init__(self, *, is_fragment: bool = False) -> None:
        self.is_fragment = is_fragment  # a fragment may refer to what a handler did before it
        self.mentioned: tuple[Antecedent, ...] = ()
        self.picked: Antecedent | None = None  # what `Ref("it")` means
        self.seen: Antecedent | None = None  # what `Ref("revealed")` means
        self.counted: Antecedent | None = None  # what `Affected` counts
        self.last_step: tuple[Player, Literal["done", "offered"]] | None = None  # what `Did` asks about
        self.this_is_on_field: bool | None = None if is_fragment else True
        self.has_strayed = False  # picked elsewhere, in words that may have meant the cards looked at
        self.has_chosen_cost = False
        self.has_timing = False

    def resolve(self, node: Node, needs_field: bool | None = None) -> Node:
        resolved: object = node
        match node:
            case tuple():
                resolved = tuple(self.resolve(item, needs_field) for item in node)
            case Mention():
                resolved = self._cards_meant(node, needs_field)
            case This():
                resolved = self._this(False if isinstance(node, ThisInTrash) else needs_field)
            case ImpliedThis():
                resolved = self._other_than()
            case Tally():
                resolved = self._count_meant(node)
            case Outcome():
                resolved = self._outcome_meant(node)
            case ChosenCost():
                require(self.has_chosen_cost or self.is_fragment, "'choose a cost' before 'the chosen cost'")
            case ChooseOne():
                resolved = self._modes(node)
            case Later():
                resolved = self._later(node)
            case Both() | Either():
                resolved = msgspec.structs.replace(node, targets=self.resolve(node.targets, needs_field))
            case Atom():
                fields = {
                    name: self.resolve(getattr(node, name), place_needed(node) if name == "target" else None)
                    for name in node.__struct_fields__
                }
                resolved = atom = msgspec.structs.replace(node, **fields)
                self._remember(atom)
        return cast(Node, resolved)

    def _this(self, needs_field: bool | None) -> This:
        if needs_field is not None and self.this_is_on_field is not None:
            require(needs_field == self.this_is_on_field, "a timing at which this card is where the text needs it")
        return This()

    def _other_than(self) -> IsThis:
        """After other cards have been spoken of, "other" may mean other than those."""
        rivals = [each for each in self.mentioned if each.can_be(on_field=True) or each.categories]
        is_clear = all(each.is_for_pronouns or each.name == This() for each in rivals)
        require(is_clear, "'other than this card', if that is meant")
        return IsThis()

    def _cards_meant(self, mention: Mention, needs_field: bool | None) -> This | Ref | Cards:
        if self.is_fragment and (self.picked if mention.to == "it" else self.seen) is None:
            return Ref(mention.to)
        meant = self._antecedent(mention, needs_field)
        require(mention.side in (None, meant.side), SAME_OWNER)
        require(not (mention.is_singular and meant.is_several), "one card for the back-reference to refer to")
        if mention.to != "it" and self.seen and meant.index == self.seen.index:
            return Ref(mention.to)
        if self.picked and meant.index == self.picked.index:
            return Ref("it")
        if meant.name is None:
            raise Refusal("a back-reference to the cards that were picked last")
        return meant.name

    def _antecedent(self, mention: Mention, needs_field: bool | None) -> Antecedent:
        fitting = [each for each in self.mentioned if _fits(mention, each) and each.can_be(needs_field)]
        if mention.to == "rest":
            require(not self.has_strayed, "a pick among the cards looked at, straight after them")
            fitting = [self.seen] if self.seen else []
        elif mention.verb == "selected":
            fitting = [each for each in fitting if each.action is Select] or fitting
        if mention.verb and self.mentioned:
            require(fitting, f"cards that were {mention.verb}")
        require(fitting, "earlier cards for the back-reference to refer to")
        meant = fitting[-1]
        if mention.to == "it" and mention.nouns is None and meant.name:
            require(all(each.name == meant.name for each in fitting), "a noun, since 'it' could mean two cards")
        return meant

    def _count_meant(self, tally: Tally) -> Affected:
        counted = self.counted
        if counted or not self.is_fragment:
            if not (counted and _were(counted, tally.verb)):
                raise Refusal(f"cards that were {tally.verb} just before")
            lots = sum(_were(each, tally.verb) for each in self.mentioned)
            require(lots <= 1, f"one lot of cards that were {tally.verb}, since only the last is counted")
            is_all = not tally.nouns or (counted.categories and counted.categories <= set(tally.nouns))
            require(is_all, "a noun that covers all of those cards")
        return Affected()

    def _outcome_meant(self, outcome: Outcome) -> Did | Not:
        if self.last_step or not self.is_fragment:
            require(self.last_step and self.last_step[0] == outcome.player, "an earlier action of that player")
            if outcome.is_negated:
                require(self.last_step == (outcome.player, "offered"), "a 'may' just before")
        return Not(Did()) if outcome.is_negated else Did()

    def _modes(self, choice: ChooseOne) -> ChooseOne:
        """Each mode follows what came before the choice. After it, no one can say which mode's cards are meant."""
        branches = [copy.copy(self) for _ in choice.modes]
        modes = tuple(branch.resolve(mode) for branch, mode in zip(branches, choice.modes, strict=True))
        self._lose_track(branches)
        if any(branch.this_is_on_field != self.this_is_on_field for branch in branches):
            self.this_is_on_field = None
        self.counted, self.last_step = None, (choice.player, "done")
        return ChooseOne(modes, choice.player)

    def _later(self, later: Later) -> Later:
        """What follows in the text happens first, so it cannot refer to the cards of the delayed effect."""
        branch = copy.copy(self)
        actions = branch.resolve(later.actions)
        self._lose_track([branch])
        self.last_step = None
        return Later(later.at, actions)

    def _lose_track(self, branches: list["Context"]) -> None:
        if any(len(branch.mentioned) > len(self.mentioned) for branch in branches):
            self._mention(Antecedent("any"))
            self.picked = None

    def _mention(self, cards: Antecedent) -> Antecedent:
        cards = replace(cards, index=len(self.mentioned))
        self.mentioned += (cards,)
        return cards

    def _remember(self, atom: Atom) -> None:
        match atom:
            case Timing(name) if name in OFF_THE_FIELD:
                self.this_is_on_field = False if self.this_is_on_field and not self.has_timing else None
            case Timing():
                self.this_is_on_field = self.this_is_on_field or None
            case When(events) | Instead(events):
                subject, other = of_event(events, has_happened=isinstance(atom, When))
                self.picked = subject and self._mention(subject)
                if other:
                    self._mention(other)
                if subject and any(IsThis() in event.subject for event in events):
                    self.this_is_on_field = subject.is_on_field
                if events[0].kind == "discards":
                    self.counted = Antecedent(events[0].side, Trash)
            case Matches(This() | Cards()) | Compare(Count(), ">=", 1):
                if cards := introduced_by(atom):
                    self._mention(cards)
            case Matches(Ref(to), filters) if cards := self.picked if to == "it" else self.seen:
                self._update(cards, categories=cards.categories or categories_in(filters))
            case May(_, player):
                self.last_step = player, "offered"
            case If():
                self.last_step = None
            case _ if isinstance(atom, Action):
                self._remember_action(atom)
        self.has_timing |= isinstance(atom, Timing)

    def _remember_action(self, action: Action) -> None:
        target = target_of(action)
        actor = getattr(target, "chooser", None) or getattr(action, "player", "self")
        self.last_step = "opponent" if actor == "opponent" and not hasattr(action, "rule") else "self", "done"
        self.has_chosen_cost |= isinstance(action, ChooseCost)
        cards = acted_on(action)
        if isinstance(target, Ref):
            if earlier := {"it": self.picked, "revealed": self.seen}.get(target.to):
                cards = self._update(earlier, **changes_by(action))
                self.picked = cards if isinstance(action, MOVES) else self.picked
        elif isinstance(target, This):
            if isinstance(action, MOVES):
                self.this_is_on_field = cards.is_on_field
            self._mention(replace(cards, is_on_field=self.this_is_on_field))
        elif target:
            self.has_strayed |= bool(self.seen) and (isinstance(target, Top) or _is_anyones(target))
            self.picked = self._mention(cards)
        elif isinstance(action, Draw | AddDon):
            self._mention(cards)
        if isinstance(action, Look | Reveal):
            self.seen, self.has_strayed = self.picked, False
        if isinstance(action, COUNTED):
            self.counted = replace(cards, action=type(action))

    def _update(self, cards: Antecedent, **changes: Any) -> Antecedent:
        now = replace(self.mentioned[cards.index], **changes)
        self.mentioned = (*self.mentioned[: now.index], now, *self.mentioned[now.index + 1 :])
        self.picked, self.seen = (now if it and it.index == now.index else it for it in (self.picked, self.seen))
        return now


def _is_anyones(target: object) -> bool:
    return isinstance(target, Cards) and target.side == "any"


def _were(cards: Antecedent, participle: str) -> bool:
    return cards.action is not None and issubclass(cards.action, _PARTICIPLES[participle])


def _fits(mention: Mention, cards: Antecedent) -> bool:
    if mention.to == "revealed":
        return cards.was_revealed
    if mention.verb and not _were(cards, mention.verb):
        return False
    if mention.nouns is None:
        return True
    if cards.is_for_pronouns:
        return False
    if mention.nouns and not cards.categories:
        return cards.is_on_field is not False or bool(mention.verb)  # just any card from a hand is no "that Character"
    return not mention.nouns or bool(cards.categories & set(mention.nouns))
