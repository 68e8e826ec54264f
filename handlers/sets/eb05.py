"""Handlers for EB05."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import THIS, ability, instead_of, may


@define("EB05-052", "1")
def gloriosa() -> a.Ability:
    """Trashing this Character spares you one dealing of damage, however many points it is.

    No other card replaces damage.
    """
    return ability(instead_of("takes_damage"), do=may(a.Trash(THIS)))
