"""Sentences: who acts, "may", "then", "choose one", and how far an "if" reaches."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, TypeAlias

import msgspec

from optcg.effects.analysis import target_of
from optcg.effects.atoms import (
    Action,
    Apply,
    Both,
    Cards,
    ChooseOne,
    Condition,
    Did,
    Duration,
    GainKeyword,
    If,
    Impose,
    Later,
    Look,
    May,
    NoBlocking,
    Player,
    Ref,
    Reveal,
    Target,
    Top,
    walk,
)
from optcg.effects.grammar.conditions import condition
from optcg.effects.grammar.deeds import THIRD_PERSON, deed, performed_by
from optcg.effects.grammar.errors import require
from optcg.effects.grammar.lexicon import comma, duration, then
from optcg.effects.grammar.mentions import Mention, Outcome
from optcg.effects.grammar.modifiers import about_cards, keyword_choice
from optcg.effects.grammar.notation import (
    as_tuple,
    before,
    choice,
    filler,
    flatten,
    optional,
    pattern,
    preceded,
    repeated,
    rule,
    series,
    words,
)
from optcg.effects.grammar.rules import about_a_player, under_the_rules
from optcg.effects.grammar.targets import subject

Actions: TypeAlias = tuple[Action, ...]


@dataclass(frozen=True)
class Guard:
    """An "if". What it governs is settled once all the sentences are known."""

    condition: Condition


@dataclass(frozen=True)
class _IfItAttacks:
    """ "If that card attacks during this turn" looks ahead, so it is no condition: it gives the card an effect."""

    cards: Target
    duration: Duration


_Moment = Literal["end_of_turn", "end_of_battle"]


@dataclass(frozen=True)
class _Delay:
    """An opening "at the end of this turn", which covers the rest of its sentence."""

    at: _Moment


Steps: TypeAlias = tuple[Action | Guard | _Delay, ...]


@dataclass(frozen=True)
class Sentence:
    continues: bool  # it opens with "Then"
    steps: Steps


_joint = choice(
    rule("and", comma, "and", filler(then)),
    rule("comma", ",", filler(then)),
    rule("semicolon", ";"),
)
_ORDER = rf"(?!{THIRD_PERSON})"
_own_deed = rule("own deed", before(_ORDER), deed, make=lambda actions: performed_by("self", actions))
own_deeds = rule("own deeds", series(_own_deed, comma, "and"), make=flatten)


def _may(actions: Actions) -> Actions:
    """ "Any number" already allows none, and without a `May` a later "for every" always has a count to read."""
    cards = target_of(actions[0])
    if len(actions) == 1 and isinstance(cards, Cards) and cards.up_to and cards.count is None:
        return actions
    return (May(actions),)


def _opponent_does(groups: tuple[Actions, ...]) -> Actions:
    return performed_by("opponent", flatten(groups))


_clause = choice(
    _own_deed,
    rule("you may", "you may", own_deeds, make=_may),
    preceded("you", _own_deed),
    rule(
        "your opponent may",
        "your opponent may",
        series(deed, "and"),
        make=lambda groups: (May(_opponent_does(groups), "opponent"),),
    ),
    rule("your opponent does", "your opponent", series(deed, _joint, before(THIRD_PERSON)), make=_opponent_does),
    rule("they do", "they", series(deed, "and"), make=_opponent_does),
    keyword_choice,
    rule("statement", choice(about_cards, about_a_player, under_the_rules), make=lambda action: (action,)),
)

_later = words("later", {"at the end of this turn": "end_of_turn"})


def _timed(early: _Moment | None, actions: Actions, late: _Moment | None) -> Steps:
    require(not (early and late), "one time")
    if early:
        return _Delay(early), *actions
    return (Later(late, actions),) if late else actions


_timed_clause = rule("clause", optional(_later, ","), _clause, optional(_later), make=_timed)
_if = rule("if", "if", condition, make=Guard)
guard = rule("opening if", _if, ",")
_proviso = choice(_if, rule("if it attacks", "if/whenever", subject, "attacks", duration, make=_IfItAttacks))


def _provided(proviso: Guard | _IfItAttacks | None, steps: Steps) -> Steps:
    if isinstance(proviso, _IfItAttacks):
        require(steps[-1] == Impose("opponent", NoBlocking()), "'your opponent cannot activate [Blocker]'")
        require(all(isinstance(step, Guard) for step in steps[:-1]), "one clause before a closing 'if'")
        return *steps[:-1], Apply(proviso.cards, (GainKeyword("unblockable"),), proviso.duration)
    return (proviso, *steps) if proviso else steps


_step = rule("step", optional(_proviso, ","), _timed_clause, make=_provided)


def _share_duration(steps: Steps) -> Steps:
    """In "A and B during this turn" the duration is A's as well."""
    shared: list[Action | Guard | _Delay] = []
    for step in reversed(steps):
        after = shared[-1] if shared else None
        if isinstance(step, Apply | Impose) and step.duration is None and isinstance(after, Apply | Impose):
            step = msgspec.structs.replace(step, duration=after.duration)
        shared.append(step)
    return tuple(reversed(shared))


def _delayed(steps: Steps) -> Steps:
    for index, step in enumerate(steps):
        if isinstance(step, _Delay):
            is_asked = any(isinstance(each, Guard) for each in steps[index:])
            require(not is_asked, "an opening 'if', to show when it is asked")
            return *steps[:index], Later(step.at, _nest(_delayed(steps[index + 1 :])))
    return steps


def _check_joints(steps: Steps) -> None:
    for step, after in pairwise(steps):
        # In "K.O. A and B and C gain +1000 power" the words do not say which clause B belongs to.
        is_list = isinstance(target_of(step), Both) and not isinstance(step, Apply)
        require(not (is_list and isinstance(after, Apply)), "a full stop between two lists of cards")
        asks_outcome = isinstance(after, Guard) and isinstance(after.condition, Outcome)
        require(not isinstance(step, May) or asks_outcome, "a full stop, to show where the 'may' ends")


def _check_closing_if(proviso: Guard, steps: Steps) -> None:
    """It is asked before its clause is carried out, so it cannot be about the cards of that clause."""
    refers_back = any(isinstance(atom, Mention) and atom.to == "it" for atom in walk(proviso.condition))
    names_cards = any(not isinstance(target_of(atom), Ref | None) for atom in walk(steps))
    require(not (refers_back and names_cards), "an opening 'if', to show which card it is about")


def _sentence(continues: bool, groups: tuple[Steps, ...], proviso: Guard | _IfItAttacks | None) -> Sentence:
    require(proviso is None or len(groups) == 1, "one clause before a closing 'if'")
    if isinstance(proviso, Guard):
        _check_closing_if(proviso, groups[0])
    steps = _provided(proviso, _delayed(_share_duration(flatten(groups))))
    require(proviso is None or not isinstance(steps[-1], Later), "an opening 'if', to show when it is asked")
    _check_joints(steps)
    return Sentence(continues, steps)


_then = optional(rule("opening then", then, ",", make=lambda: True), default=False)
_sentence_rule = rule(
    "sentence",
    _then,
    series(_step, _joint, comma),
    optional(rule("closing if", _proviso)),
    ".",
    make=_sentence,
)


def _nest(steps: Steps) -> Actions:
    for index, step in enumerate(steps):
        if isinstance(step, Guard):
            return (*_nest(steps[:index]), If(step.condition, _nest(steps[index + 1 :])))
    return tuple(step for step in steps if not isinstance(step, Guard | _Delay))


def _follows_from(steps: Steps, later: Guard) -> bool:
    """ "If A, ... If B, ..." may be two cases side by side, unless B asks about what was done under A."""
    guards = [index for index, step in enumerate(steps) if isinstance(step, Guard)]
    if not guards:
        return True
    asked = list(walk(later.condition))
    has_picked = any(isinstance(target_of(atom), Cards | Top) for atom in walk(steps[guards[-1] :]))
    has_shown = any(isinstance(step, Look | Reveal) for step in steps[guards[-1] :])
    return any(
        isinstance(atom, Did) or (isinstance(atom, Ref) and (has_picked if atom.to == "it" else has_shown))
        for atom in asked
    )


def in_sequence(sentences: tuple[Sentence, ...]) -> Actions:
    """A failed "if" cancels all that follows it, later sentences included (4-10-2)."""
    steps: Steps = ()
    for sentence in sentences:
        opening = sentence.steps[0]
        if isinstance(opening, Guard) and not sentence.continues:
            require(_follows_from(steps, opening), "'Then,' to show whether the earlier 'if' reaches this one")
        steps += sentence.steps
    return _nest(steps)


def side_by_side(sentences: tuple[Sentence, ...]) -> Actions:
    """The sentences of a permanent effect hold each on its own, unless "Then" ties one to the last."""
    groups: list[tuple[Sentence, ...]] = []
    for sentence in sentences:
        guards = sum(isinstance(step, Guard) for step in sentence.steps)
        require(guards <= 1, "one 'if' in a sentence, to show how far it reaches")
        groups.append((*groups.pop(), sentence) if sentence.continues and groups else (sentence,))
    return flatten(map(in_sequence, groups))


def _choose_one(
    continues: bool,
    earlier: tuple[Steps, ...],
    first: Guard | None,
    player: Player,
    modes: tuple[tuple[bool, tuple[Sentence, ...]], ...],
) -> Sentence:
    require(len(modes) > 1, "two or more modes")
    on_own_line, last = modes[-1]
    require(on_own_line or len(last) == 1, "each mode on its own line, to show where the last one ends")
    action = ChooseOne(tuple(in_sequence(mode) for _, mode in modes), player)
    return Sentence(continues, _delayed(flatten(earlier) + _provided(first, (action,))))


_mode = rule(
    "mode",
    optional(pattern("a new line", r"\n", bool), default=False),
    "•",
    series(_sentence_rule),
    make=as_tuple,
)
_modal_sentence = rule(
    "choose one",
    _then,
    repeated(_step, _joint),
    optional(guard),
    words("chooser", {"choose one :": "self", "your opponent chooses one :": "opponent"}),
    series(_mode),
    filler(pattern("a new line", r"\n")),
    make=_choose_one,
)
sentences = series(choice(_sentence_rule, _modal_sentence))
