"""New abilities, composed from the parts of existing ones."""

from optcg.effects.generate.compose import Composer, Identity
from optcg.effects.generate.habits import Habits
from optcg.effects.generate.sense import nonsense_in

__all__ = ["Composer", "Habits", "Identity", "nonsense_in"]
