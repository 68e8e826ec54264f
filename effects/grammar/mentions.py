"""Back-references as printed, with what their words claim. `coherence` replaces each with a plain atom."""

from optcg.effects.atoms import Affected, Category, Did, IsThis, Player, Ref, Side, This


class Mention(Ref, frozen=True):
    """A back-reference as printed, with what its words claim about the cards. A pronoun has no `nouns`."""

    verb: str | None = None
    side: Side | None = None
    nouns: tuple[Category, ...] | None = None
    is_singular: bool = False


class Tally(Affected, frozen=True):
    """ "For every Character returned", as printed."""

    verb: str
    nouns: tuple[Category, ...] = ()


class Outcome(Did, frozen=True):
    """ "If you do" or "if they do not", as printed."""

    player: Player
    is_negated: bool


class ThisInTrash(This, frozen=True):
    """ "This card from your trash", as printed."""


class ImpliedThis(IsThis, frozen=True):
    """What "your other Characters" are other than, as printed."""
